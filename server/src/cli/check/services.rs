//! The checks of the mail server and of NATS.

use std::net::Ipv4Addr;
use std::time::Duration;

use hunchless_schema::wire::MailDelivery;

use super::finding::Finding;
use super::listeners::resolve;
use crate::cli::serve_options::Options;
use crate::cluster::Nats;
use crate::mail::{Email, MailError};
use crate::store::Database;

const MAIL_TIMEOUT: Duration = Duration::from_secs(10);

fn mail_advice(error: &MailError) -> &'static str {
    match error {
        MailError::Refused(status) if matches!((*status).into(), 530 | 534 | 535) => {
            "Check the user and the password in --smtp-url"
        }
        MailError::Refused(_) => "Check that this login may send from the address in --mail-from",
        MailError::Rejected => "Check the address in --send-to",
        MailError::Deferred(_) | MailError::Unconfirmed => "Try again in a few minutes",
        MailError::Silent | MailError::Failed(_) => {
            "Check the scheme, the host and the port in --smtp-url. Many hosts block port 25, and some 465 and 587"
        }
    }
}

pub async fn mail(options: &Options, send_to: Option<&Email>) -> Finding {
    let listening = resolve(options.listen_address());
    let mailer = match options.mailer(listening.unwrap_or((Ipv4Addr::UNSPECIFIED, 0).into())) {
        Ok(mailer) => mailer,
        Err(cause) => return Finding::refusal(cause),
    };
    let unsent = match mailer.delivery() {
        MailDelivery::Smtp => None,
        MailDelivery::Terminal => Some("None is sent, so sign-in codes show in the server's terminal"),
        MailDelivery::Off => Some("None is sent, so players can only be guests"),
    };
    match (unsent, send_to) {
        (Some(found), None) => return Finding::warning(found, "Set --smtp-url to let them sign in by email"),
        (Some(found), Some(_)) => return Finding::failure(found, "Set --smtp-url"),
        (None, _) => {}
    }
    match (
        tokio::time::timeout(MAIL_TIMEOUT, mailer.test(send_to)).await.unwrap_or(Err(MailError::Silent)),
        send_to,
    ) {
        (Ok(()), None) => {
            Finding::ok("The mail server lets this one in. Add --send-to ADDRESS to send a test mail")
        }
        (Ok(()), Some(to)) => Finding::ok(format!(
            "The mail server took a test mail for {}. If it lands in spam, set up SPF and DKIM for --mail-from's domain",
            to.as_str()
        )),
        (Err(error), _) => Finding::failure(format!("Cannot send: {error}"), mail_advice(&error)),
    }
}

pub async fn nats(options: &Options) -> Finding {
    let Some(urls) = &options.nats_url else { return Finding::ok("Not set, so this is the only node") };
    if let Ok(Database::Sqlite(_)) = options.database.parse() {
        return Finding::failure(
            "Nodes cannot share a SQLite file",
            "Give --database a postgres:// URL, or leave out --nats-url",
        );
    }
    let nats = match Nats::connect(urls).await {
        Ok(nats) => nats,
        Err(cause) => return Finding::failure(cause, "Check --nats-url, and that NATS runs"),
    };
    match nats.round_trip().await {
        Some(time) => Finding::ok(format!("A message came back in {:.1} ms", time.as_secs_f64() * 1000.0)),
        None => Finding::failure(
            "No message came back",
            "Let this NATS user publish and subscribe to hunchless.>",
        ),
    }
}
