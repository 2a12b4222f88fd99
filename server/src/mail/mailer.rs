//! Where mail goes: to an SMTP server, to the terminal, or nowhere.

use futures_util::FutureExt;
use futures_util::future::ready;
use hunchless_schema::wire::MailDelivery;
use lettre::message::Mailbox;
use lettre::transport::smtp::extension::ClientId;
use tokio::time::Instant;
use url::Host;

use super::email::Email;
use super::error::MailError;
use super::letter::Letter;
use super::relay::{Delivery, Relay};
use super::smtp::SmtpClient;
use super::smtp_url::is_loopback;

pub enum Mailer {
    Smtp { relay: Box<Relay>, from: Mailbox },
    Terminal,
    Off,
}

/// What this server calls itself in `EHLO`. Strict relays refuse a loopback address there.
fn hello_name(public_host: Option<Host<&str>>) -> ClientId {
    match public_host.filter(|host| !is_loopback(host)) {
        Some(Host::Domain(name)) => ClientId::Domain(name.into()),
        Some(Host::Ipv4(address)) => ClientId::Ipv4(address),
        Some(Host::Ipv6(address)) => ClientId::Ipv6(address),
        None => match Host::parse(&gethostname::gethostname().to_string_lossy()) {
            Ok(Host::Domain(name)) => ClientId::Domain(name),
            _ => ClientId::Domain("localhost".into()),
        },
    }
}

fn print(to: &Email, letter: &Letter) {
    eprintln!(
        "\n--- Mail, shown here because no --smtp-url is set ---\nTo: {}\nSubject: {}\n\n{}---",
        to.as_str(),
        letter.subject,
        letter.text
    );
}

impl Mailer {
    /// Errors leave out the URL, which may hold a password.
    pub fn smtp(url: &str, from: Mailbox, public_host: Option<Host<&str>>) -> Result<Self, String> {
        let url = url.parse().map_err(|cause| format!("--smtp-url: {cause}"))?;
        let client =
            SmtpClient::new(url, hello_name(public_host)).map_err(|cause| format!("--smtp-url: {cause}"))?;
        Ok(Self::Smtp { relay: Box::new(Relay::new(client)), from })
    }

    pub const fn delivery(&self) -> MailDelivery {
        match self {
            Self::Smtp { .. } => MailDelivery::Smtp,
            Self::Terminal => MailDelivery::Terminal,
            Self::Off => MailDelivery::Off,
        }
    }

    /// Returns by `answer_by`, with what is left of the sending.
    pub async fn send(
        &'static self,
        to: &Email,
        letter: Letter,
        answer_by: Instant,
    ) -> Result<Delivery, MailError> {
        match self {
            Self::Smtp { relay, from } => relay.send(letter.address(from, to)?, answer_by).await,
            Self::Terminal => {
                print(to, &letter);
                Ok(ready(Ok(())).boxed_local())
            }
            Self::Off => Err(MailError::Failed("this server sends no mail".into())),
        }
    }

    /// Sends a mail that nobody is waiting to hear of.
    pub async fn send_unwatched(&self, to: &Email, letter: Letter) {
        match self {
            Self::Smtp { relay, from } => match letter.address(from, to) {
                Ok(message) => relay.send_unwatched(message).await,
                Err(error) => error.report(),
            },
            Self::Terminal => print(to, &letter),
            Self::Off => {}
        }
    }

    /// Logs in once, for an operator who tries the settings, and sends them a mail if there is an address.
    pub async fn test(&self, to: Option<&Email>) -> Result<(), MailError> {
        let Self::Smtp { relay, from } = self else { return Ok(()) };
        relay.try_once(to.map(|to| Letter::test().address(from, to)).transpose()?.as_ref()).await
    }

    /// Whether the mail server answers, without sending anything.
    pub async fn probe(&self, answer_by: Instant) -> Result<(), MailError> {
        let Self::Smtp { relay, .. } = self else { return Ok(()) };
        relay.probe(answer_by).await
    }
}
