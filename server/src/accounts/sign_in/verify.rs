//! Signing in with a code, and confirming a deletion with one.

use std::time::Duration;

use hunchless_schema::wire::{self, MailDelivery, Switch};

use super::address::read_email;
use super::code::{self, LongCode};
use super::limits::Requester;
use super::retry;
use crate::accounts::history;
use crate::accounts::service::Accounts;
use crate::runtime::{Refused, clock};
use crate::store::{
    Account, AccountId, CODE_LIFETIME_MS, CodeAttempt, CodeHash, Confirmation, OpenedSession, SessionRequest,
    SessionToken, SignInDenial,
};

/// How long the reply waits for the code to be marked as used. It is short, since a client that timed out
/// would lose both its code and its session.
const SPEND_CODE_TIMEOUT: Duration = Duration::from_secs(3);

/// The tokens that came with a sign-in, whether or not their sessions are open.
pub struct CarriedTokens {
    /// The one that says who is asking.
    pub own: Option<SessionToken>,
    /// A browser is about to lose this cookie and could then never end its session, so the sign-in ends it.
    pub cookie: Option<SessionToken>,
}

impl CarriedTokens {
    fn request(&self, requester: Requester, wanted: &SessionToken) -> SessionRequest {
        let current = self.own.as_ref().map(SessionToken::key).zip(requester.account);
        SessionRequest { wanted: wanted.key(), current }
    }
}

fn read_attempt(
    accounts: &Accounts,
    requester: Requester,
    email: &str,
    typed: &str,
) -> Result<CodeAttempt, Refused> {
    Ok(CodeAttempt {
        mailbox: code::mailbox_hash(&accounts.secret, email),
        network: requester.network(accounts, email),
        code: code::read_mailed(&accounts.secret, email, typed)?,
        guesser_limits: requester.wrong_code_limits(accounts),
        mailbox_limits: requester.guess_limits(accounts, email),
    })
}

/// Spends the code of a session that has been opened, and ends the session that it `replaces`.
/// Only losing a race for the code undoes the sign-in. A failure of the store does not.
async fn finish_sign_in(
    accounts: &'static Accounts,
    opened_session: OpenedSession,
    token: SessionToken,
    replaces: Option<SessionToken>,
) -> Result<(Account, SessionToken), Refused> {
    let OpenedSession { account, change, unspent } = opened_session;
    accounts.changes.apply(change).await;
    let opened = token.key();
    let spending = actix::spawn(async move {
        match accounts
            .store
            .spend_code(unspent, opened, replaces.as_ref().map(SessionToken::key), clock::now())
            .await
        {
            Ok(outcome) => accounts.changes.apply(outcome?).await,
            Err(error) => tracing::warn!(error = ?error.to_string(), "cannot use up a code"),
        }
        Ok::<_, SignInDenial>(())
    });
    match tokio::time::timeout(SPEND_CODE_TIMEOUT, spending).await {
        Ok(Ok(Err(denial))) => Err(denial.into()),
        _ => Ok((account, token)),
    }
}

pub async fn verify(
    accounts: &'static Accounts,
    requester: Requester,
    typed: &wire::Verify,
    carried: CarriedTokens,
) -> Result<(Account, SessionToken), Refused> {
    let email = read_email(accounts, &typed.email)?.as_str().to_owned();
    let guess = read_attempt(accounts, requester, &email, &typed.code)?;
    let may_create = accounts.switches.check(Switch::NewAccounts).is_ok();
    let (CodeHash::Short(hash) | CodeHash::Long(hash)) = &guess.code;
    let token =
        retry::session_token(&accounts.secret, hash, typed.retry_key.as_deref(), carried.own.as_ref())?;
    let request = carried.request(requester, &token);
    let sign_in = accounts.store.sign_in(email, guess, request, may_create, clock::now());
    finish_sign_in(accounts, requester.in_turn(accounts, sign_in).await?, token, carried.cookie).await
}

pub async fn offer_link(accounts: &Accounts, account: AccountId) -> Result<wire::LinkCode, Refused> {
    let code = LongCode::draw();
    accounts.store.issue_link(code.link_hash(&accounts.secret), account, clock::now()).await?;
    Ok(wire::LinkCode { code: code.to_string(), expires_in_ms: Some(CODE_LIFETIME_MS) })
}

pub async fn claim_link(
    accounts: &'static Accounts,
    requester: Requester,
    typed: &wire::LinkClaim,
    carried: CarriedTokens,
) -> Result<(Account, SessionToken), Refused> {
    let hash = code::read_link(&typed.code)?.link_hash(&accounts.secret);
    let limits = requester.wrong_code_limits(accounts);
    let token =
        retry::session_token(&accounts.secret, &hash, typed.retry_key.as_deref(), carried.own.as_ref())?;
    let claim = accounts.store.claim_link(hash, limits, carried.request(requester, &token), clock::now());
    finish_sign_in(accounts, requester.in_turn(accounts, claim).await?, token, carried.cookie).await
}

pub async fn delete_account(
    accounts: &'static Accounts,
    requester: Requester,
    account: &Account,
    typed: Option<&str>,
) -> Result<(), Refused> {
    let confirmation = match &account.email {
        None => Confirmation::None,
        Some(_) if accounts.mailer.delivery() == MailDelivery::Off => Confirmation::Waived,
        Some(email) => {
            Confirmation::Code(read_attempt(accounts, requester, email, typed.unwrap_or_default())?)
        }
    };
    let change = requester
        .in_turn(accounts, accounts.store.delete_account(account.id, confirmation, clock::now()))
        .await?;
    accounts.changes.apply(change).await;
    history::erase(accounts, account.id).await;
    Ok(())
}
