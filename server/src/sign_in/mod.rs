//! Becoming an account: by a code that is mailed, or by one that is read from another device.

mod allowance;
mod code;

use std::net::IpAddr;
use std::time::Duration;

use allowance::Allowance;
use code::{LinkCode, MailCode};
use hunchless_schema::wire::{self, CodeSent, MailDelivery, Reason, RefusalCode, Switch};

use crate::app::App;
use crate::mail::{Email, Letter, MailError};
use crate::refused::Refused;
use crate::store::{Account, AccountId, Admission, Denial, Token};
use crate::{clock, history};

const CODE_LIFETIME_MS: u64 = 10 * 60_000;

fn read_email(app: &App, typed: &str) -> Result<Email, Refused> {
    if app.mailer.delivery() == MailDelivery::Off {
        let cause = "signing in by email is off, because this server has no mail server set";
        return Err(Refused::new(RefusalCode::SwitchedOff, cause).because(Reason::MailOff));
    }
    typed.parse().map_err(|cause| Refused::bad_request(cause).because(Reason::BadEmail))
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
        }
    }
}

impl From<MailError> for Refused {
    fn from(error: MailError) -> Self {
        tracing::warn!(error = ?error.to_string(), "cannot send mail");
        let cause = "the mail could not be sent; check the address, or try again later";
        Self::for_now(RefusalCode::Unavailable, cause, Duration::from_secs(30)).because(Reason::MailFailed)
    }
}

/// The code is stored once it has gone out, so that a mail which fails leaves the last code working.
async fn mail_code(app: &App, asker: IpAddr, email: &Email, languages: &[String]) -> Result<(), Refused> {
    let code = MailCode::draw();
    if let Err(error) = app.mailer.send(email, Letter::with_code(code.as_str(), languages)).await {
        // After a silence, the mail may have gone all the same.
        if !matches!(error, MailError::Silent) {
            Allowance::Mailbox(email).refund(app, asker).await?;
            Allowance::MailForAccounts.refund(app, asker).await?;
        }
        return Err(error.into());
    }
    Ok(app
        .store
        .issue_code(code.proof(app, email.as_str()), None, clock::now().plus(CODE_LIFETIME_MS))
        .await?)
}

/// Mails a code. Neither the answer nor the time that it takes depends on whether the address has an account.
pub async fn request(
    app: &'static App,
    asker: IpAddr,
    typed: &str,
    languages: Vec<String>,
) -> Result<CodeSent, Refused> {
    let email = read_email(app, typed)?;
    Allowance::Requests(asker).spend(app, asker).await?;
    Allowance::Mailbox(&email).spend(app, asker).await?;
    let existing_only = match Allowance::MailForAnyone.spend(app, asker).await {
        Err(refused) if refused.is(RefusalCode::RateLimited) => true,
        spent => spent.map(|()| false)?,
    };
    if existing_only {
        // Even the end of the budget is not told, since only addresses that have an account use it up.
        app.mailer.probe().await?;
        actix::spawn(async move {
            if app.store.has_account(email.as_str()).await? {
                Allowance::MailForAccounts.spend(app, asker).await?;
                mail_code(app, asker, &email, &languages).await?;
            }
            Ok::<_, Refused>(())
        });
    } else {
        mail_code(app, asker, &email, &languages).await?;
    }
    Ok(CodeSent { expires_in_ms: CODE_LIFETIME_MS, existing_only })
}

async fn welcome(app: &'static App, admission: Admission) -> (Account, Token) {
    app.bulletins.obey(app, admission.bulletin).await;
    (admission.account, admission.token)
}

pub async fn verify(
    app: &'static App,
    asker: IpAddr,
    typed: &wire::Verify,
    visitor: Option<AccountId>,
) -> Result<(Account, Token), Refused> {
    let (email, code) = (read_email(app, &typed.email)?, typed.code.parse::<MailCode>()?);
    Allowance::Tries(asker).spend(app, asker).await?;
    let (shown, may_create) = (
        (email.as_str().into(), code.proof(app, email.as_str())),
        app.switches.check(Switch::NewAccounts).is_ok(),
    );
    Ok(welcome(app, app.store.sign_in(shown, visitor, may_create, clock::now()).await??).await)
}

pub async fn offer_link(app: &App, account: AccountId) -> Result<wire::LinkCode, Refused> {
    let code = LinkCode::draw();
    app.store.issue_code(code.proof(app), Some(account), clock::now().plus(CODE_LIFETIME_MS)).await?;
    Ok(wire::LinkCode { code: code.to_string(), expires_in_ms: Some(CODE_LIFETIME_MS) })
}

pub async fn claim_link(
    app: &'static App,
    asker: IpAddr,
    typed: &str,
    visitor: Option<AccountId>,
) -> Result<(Account, Token), Refused> {
    let code: LinkCode = typed.parse()?;
    Allowance::Tries(asker).spend(app, asker).await?;
    Ok(welcome(app, app.store.claim_link(code.proof(app), visitor, clock::now()).await??).await)
}

pub async fn delete_account(
    app: &'static App,
    account: &Account,
    typed: Option<&str>,
) -> Result<(), Refused> {
    let prove = |email: &str| typed.unwrap_or_default().parse().map(|code: MailCode| code.proof(app, email));
    let proof = account.email.as_deref().map(prove).transpose()?;
    app.bulletins.obey(app, app.store.delete_account(account.id, proof, clock::now()).await??).await;
    history::erase(app, account.id).await;
    Ok(())
}
