//! Becoming an account: by a code that is mailed, or by one that is read from another device.

use std::time::Duration;

use hunchless_schema::wire::{self, MailDelivery, Reason, RefusalCode, Switch};

use super::code::{self, LongCode};
use super::limits::Requester;
use crate::accounts::history;
use crate::app::App;
use crate::mail::Email;
use crate::runtime::{Refused, clock};
use crate::store::{
    Account, AccountId, CODE_LIFETIME_MS, CodeAttempt, Confirmation, OpenedSession, SignInDenial, Token,
};

/// How long a new session is held back while its code is used up. A client that gave up meanwhile would have neither.
const SPEND_CODE_TIMEOUT: Duration = Duration::from_secs(3);

pub(super) fn read_email(app: &App, typed: &str) -> Result<Email, Refused> {
    if app.mailer.delivery() == MailDelivery::Off {
        let cause = "signing in by email is off, because this server has no mail server set";
        return Err(Refused::new(RefusalCode::SwitchedOff, cause).because(Reason::MailOff));
    }
    typed.parse().map_err(|cause| Refused::bad_request(cause).because(Reason::BadEmail))
}

fn read_attempt(app: &App, requester: Requester, email: &str, typed: &str) -> Result<CodeAttempt, Refused> {
    Ok(CodeAttempt {
        mailbox: code::mailbox_hash(&app.secret, email),
        network: requester.network(app, email),
        code: code::read_mailed(&app.secret, email, typed)?,
        guesser_limits: requester.wrong_code_limits(app),
        mailbox_limits: requester.guess_limits(app, email),
    })
}

impl From<SignInDenial> for Refused {
    fn from(denial: SignInDenial) -> Self {
        match denial {
            SignInDenial::BadCode => {
                Self::bad_request("that code is wrong, used or too old; check it, or ask for a new one")
                    .because(Reason::BadCode)
            }
            SignInDenial::NoNewAccounts => {
                Self::switched_off(Switch::NewAccounts).because(Reason::NoNewAccounts)
            }
            SignInDenial::Banned => {
                Self::forbidden("the operator has banned this account").because(Reason::Banned)
            }
            SignInDenial::TooMany(limit) => Self::rate_limited(limit.what, limit.wait),
            SignInDenial::AlreadyMailed(limit) => {
                Self::rate_limited(limit.what, limit.wait).because(Reason::AlreadyMailed)
            }
        }
    }
}

/// Uses up the code of a session that has been opened, and ends the session that it `replaces`.
/// Only losing a race for the code undoes the sign-in. A failure of the store does not.
async fn finish_sign_in(
    app: &'static App,
    opened_session: OpenedSession,
    replaces: Option<Token>,
) -> Result<(Account, Token), Refused> {
    let OpenedSession { account, token, change, unspent } = opened_session;
    app.account_changes.apply(app, change).await;
    let opened = token.key();
    let using_up = actix::spawn(async move {
        match app.store.spend_code(unspent, opened, replaces.as_ref().map(Token::key), clock::now()).await {
            Ok(outcome) => app.account_changes.apply(app, outcome?).await,
            Err(error) => tracing::warn!(error = ?error.to_string(), "cannot use up a code"),
        }
        Ok::<_, SignInDenial>(())
    });
    match tokio::time::timeout(SPEND_CODE_TIMEOUT, using_up).await {
        Ok(Ok(Err(denial))) => Err(denial.into()),
        _ => Ok((account, token)),
    }
}

pub async fn verify(
    app: &'static App,
    requester: Requester,
    typed: &wire::Verify,
    replaces: Option<Token>,
) -> Result<(Account, Token), Refused> {
    let email = read_email(app, &typed.email)?.as_str().to_owned();
    let guess = read_attempt(app, requester, &email, &typed.code)?;
    let may_create = app.switches.check(Switch::NewAccounts).is_ok();
    let sign_in = app.store.sign_in(email, guess, requester.account, may_create, clock::now());
    finish_sign_in(app, requester.in_turn(app, sign_in).await?, replaces).await
}

pub async fn offer_link(app: &App, account: AccountId) -> Result<wire::LinkCode, Refused> {
    let code = LongCode::draw();
    app.store.issue_link(code.link_hash(&app.secret), account, clock::now()).await?;
    Ok(wire::LinkCode { code: code.to_string(), expires_in_ms: Some(CODE_LIFETIME_MS) })
}

pub async fn claim_link(
    app: &'static App,
    requester: Requester,
    typed: &str,
    replaces: Option<Token>,
) -> Result<(Account, Token), Refused> {
    let hash = code::read_link(typed)?.link_hash(&app.secret);
    let limits = requester.wrong_code_limits(app);
    let claim = app.store.claim_link(hash, limits, requester.account, clock::now());
    finish_sign_in(app, requester.in_turn(app, claim).await?, replaces).await
}

pub async fn delete_account(
    app: &'static App,
    requester: Requester,
    account: &Account,
    typed: Option<&str>,
) -> Result<(), Refused> {
    let confirmation = match &account.email {
        None => Confirmation::None,
        Some(_) if app.mailer.delivery() == MailDelivery::Off => Confirmation::Waived,
        Some(email) => Confirmation::Code(read_attempt(app, requester, email, typed.unwrap_or_default())?),
    };
    let change =
        requester.in_turn(app, app.store.delete_account(account.id, confirmation, clock::now())).await?;
    app.account_changes.apply(app, change).await;
    history::erase(app, account.id).await;
    Ok(())
}
