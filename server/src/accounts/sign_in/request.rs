//! Mails a code. Neither the answer nor the time that it takes depends on whether the address has an account.

use std::time::Duration;

use hunchless_schema::wire::CodeSent;
use tokio::time::Instant;

use super::address::read_email;
use super::code::{LongCode, ShortCode, mailbox_hash};
use super::limits::Requester;
use crate::accounts::service::Accounts;
use crate::mail::{Email, Letter, MailError};
use crate::runtime::{Refused, clock};
use crate::store::{CODE_LIFETIME_MS, Issued, MailRequest};

/// How long a request waits for the mail server. The browser client gives up after 15 seconds.
const MAIL_WAIT: Duration = Duration::from_secs(11);

/// A stored code on its way to a mailbox.
struct Outgoing {
    accounts: &'static Accounts,
    email: Email,
    letter: Letter,
    issued: Issued,
    answer_by: Instant,
}

/// Withdraws a code, unless its mail may have gone out in spite of `error`.
async fn withdraw(accounts: &Accounts, issued: Issued, error: &MailError) {
    if error.may_have_gone() {
        return;
    }
    if let Err(error) = accounts.store.withdraw_code(issued).await {
        tracing::warn!(error = ?error.to_string(), "cannot take back a code that was not mailed");
    }
}

impl Outgoing {
    async fn mail(self) -> Result<(), MailError> {
        let Self { accounts, email, letter, issued, answer_by } = self;
        match accounts.mailer.send(&email, letter, answer_by).await {
            Ok(delivery) => {
                actix::spawn(async move {
                    if let Err(error) = delivery.await {
                        withdraw(accounts, issued, &error).await;
                    }
                });
                Ok(())
            }
            Err(error) => {
                withdraw(accounts, issued, &error).await;
                Err(error)
            }
        }
    }

    /// Answers once the mail server is known to be there, and only then looks for the account. The code stays
    /// stored whatever comes of that, since taking it back would show.
    async fn mail_if_account(self) -> Result<(), MailError> {
        let Self { accounts, email, letter, issued, answer_by } = self;
        if let Err(error) = accounts.mailer.probe(answer_by).await {
            withdraw(accounts, issued, &error).await;
            return Err(error);
        }
        actix::spawn(async move {
            match accounts.store.has_account(email.as_str()).await {
                Ok(true) => accounts.mailer.send_unwatched(&email, letter).await,
                Ok(false) => {}
                Err(error) => {
                    tracing::warn!(error = ?error.to_string(), "cannot tell whether to mail a code")
                }
            }
        });
        Ok(())
    }
}

pub async fn request_code(
    accounts: &'static Accounts,
    requester: Requester,
    typed: &str,
    languages: &[String],
) -> Result<CodeSent, Refused> {
    let email = read_email(accounts, typed)?;
    let short = ShortCode::draw();
    let long = LongCode::draw();
    let request = MailRequest {
        mailbox: mailbox_hash(&accounts.secret, email.as_str()),
        network: requester.network(accounts, email.as_str()),
        short_hash: short.mailed_hash(&accounts.secret, email.as_str()),
        long_hash: long.mailed_hash(&accounts.secret, email.as_str()),
        limits: requester.mail_limits(accounts, email.as_str()),
    };
    let letter = Letter::with_codes(short.as_str(), &long.to_string(), languages);
    // A task of its own, so that hanging up cannot leave a code counted but never mailed.
    let task = actix::spawn(async move {
        let issue = requester.in_turn(accounts, accounts.store.issue_code(request, clock::now())).await?;
        let reply = CodeSent {
            expires_in_ms: CODE_LIFETIME_MS,
            existing_only: issue.existing_only,
            already_mailed: issue.is_renewal,
        };
        let Some(issued) = issue.fresh else { return Ok(reply) };
        let outgoing = Outgoing { accounts, email, letter, issued, answer_by: Instant::now() + MAIL_WAIT };
        if issue.is_renewal {
            actix::spawn(
                async move { accounts.mailer.send_unwatched(&outgoing.email, outgoing.letter).await },
            );
        } else if issue.existing_only {
            outgoing.mail_if_account().await?;
        } else {
            outgoing.mail().await?;
        }
        Ok(reply)
    });
    task.await.map_err(|_| Refused::unavailable("the code could not be sent; try again shortly"))?
}
