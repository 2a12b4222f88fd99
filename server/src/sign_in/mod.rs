//! Becoming an account: by a code that is mailed, or by one that is read from another device.

mod allowance;
mod code;
mod request;

use std::time::Duration;

pub use allowance::Asker;
use code::LongCode;
use hunchless_schema::wire::{self, MailDelivery, Reason, RefusalCode, Switch};
pub use request::request;

use crate::app::App;
use crate::mail::Email;
use crate::refused::Refused;
use crate::store::{Account, AccountId, Admission, CODE_LIFETIME_MS, Confirmation, Denial, Guess, Token};
use crate::{clock, history};

/// How long a new session is held back while its code is used up. A client that gave up meanwhile would have neither.
const USE_UP_PATIENCE: Duration = Duration::from_secs(3);

fn read_email(app: &App, typed: &str) -> Result<Email, Refused> {
    if app.mailer.delivery() == MailDelivery::Off {
        let cause = "signing in by email is off, because this server has no mail server set";
        return Err(Refused::new(RefusalCode::SwitchedOff, cause).because(Reason::MailOff));
    }
    typed.parse().map_err(|cause| Refused::bad_request(cause).because(Reason::BadEmail))
}

fn read_guess(app: &App, asker: Asker, email: &str, typed: &str) -> Result<Guess, Refused> {
    Ok(Guess {
        mailbox: code::mailbox_hash(&app.secret, email),
        network: asker.network(app, email),
        code: code::read_mailed(&app.secret, email, typed)?,
        guesser_quotas: asker.wrong_code_quotas(app),
        mailbox_quotas: asker.guess_quotas(app, email),
    })
}

impl From<Denial> for Refused {
    fn from(denial: Denial) -> Self {
        match denial {
            Denial::BadCode => {
                Self::bad_request("that code is wrong, used or too old; check it, or ask for a new one")
                    .because(Reason::BadCode)
            }
            Denial::NoNewAccounts => Self::switched_off(Switch::NewAccounts).because(Reason::NoNewAccounts),
            Denial::Banned => Self::forbidden("the operator has banned this account").because(Reason::Banned),
            Denial::TooMany(quota) => Self::rate_limited(quota.what, quota.wait),
            Denial::AlreadyMailed(quota) => {
                Self::rate_limited(quota.what, quota.wait).because(Reason::AlreadyMailed)
            }
        }
    }
}

/// Uses up the code of a session that has been opened, and ends the session that it `replaces`.
/// Only losing a race for the code undoes the sign-in. A failure of the store does not.
async fn welcome(
    app: &'static App,
    admission: Admission,
    replaces: Option<Token>,
) -> Result<(Account, Token), Refused> {
    let Admission { account, token, bulletin, ticket } = admission;
    app.bulletins.obey(app, bulletin).await;
    let opened = token.key();
    let using_up = actix::spawn(async move {
        match app.store.use_up(ticket, opened, replaces.as_ref().map(Token::key), clock::now()).await {
            Ok(outcome) => app.bulletins.obey(app, outcome?).await,
            Err(error) => tracing::warn!(error = ?error.to_string(), "cannot use up a code"),
        }
        Ok::<_, Denial>(())
    });
    match tokio::time::timeout(USE_UP_PATIENCE, using_up).await {
        Ok(Ok(Err(denial))) => Err(denial.into()),
        _ => Ok((account, token)),
    }
}

pub async fn verify(
    app: &'static App,
    asker: Asker,
    typed: &wire::Verify,
    replaces: Option<Token>,
) -> Result<(Account, Token), Refused> {
    let email = read_email(app, &typed.email)?.as_str().to_owned();
    let guess = read_guess(app, asker, &email, &typed.code)?;
    let may_create = app.switches.check(Switch::NewAccounts).is_ok();
    let admission = app.store.sign_in(email, guess, asker.account, may_create, clock::now()).await??;
    welcome(app, admission, replaces).await
}

pub async fn offer_link(app: &App, account: AccountId) -> Result<wire::LinkCode, Refused> {
    let code = LongCode::draw();
    app.store.issue_link(code.link_hash(&app.secret), account, clock::now()).await?;
    Ok(wire::LinkCode { code: code.to_string(), expires_in_ms: Some(CODE_LIFETIME_MS) })
}

pub async fn claim_link(
    app: &'static App,
    asker: Asker,
    typed: &str,
    replaces: Option<Token>,
) -> Result<(Account, Token), Refused> {
    let hash = code::read_link(typed)?.link_hash(&app.secret);
    let quotas = asker.wrong_code_quotas(app);
    let admission = app.store.claim_link(hash, quotas, asker.account, clock::now()).await??;
    welcome(app, admission, replaces).await
}

pub async fn delete_account(
    app: &'static App,
    asker: Asker,
    account: &Account,
    typed: Option<&str>,
) -> Result<(), Refused> {
    let confirmation = match &account.email {
        None => Confirmation::None,
        Some(_) if app.mailer.delivery() == MailDelivery::Off => Confirmation::Waived,
        Some(email) => Confirmation::Code(read_guess(app, asker, email, typed.unwrap_or_default())?),
    };
    let bulletin = app.store.delete_account(account.id, confirmation, clock::now()).await??;
    app.bulletins.obey(app, bulletin).await;
    history::erase(app, account.id).await;
    Ok(())
}
