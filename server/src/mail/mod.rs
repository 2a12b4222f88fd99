//! Sending mail: through an SMTP server, or to the terminal of a server that only its owner can reach.

mod email;
mod letter;

use std::time::Duration;

pub use email::Email;
use hunchless_schema::wire::MailDelivery;
pub use letter::Letter;
use lettre::message::{Mailbox, MultiPart};
use lettre::transport::smtp;
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use tokio::sync::Semaphore;

use crate::metrics::METERS;
use crate::secret::random_hex;

/// For a whole conversation with the mail server. lettre's own timeout covers only the connecting.
const PATIENCE: Duration = Duration::from_secs(8);
const MAX_AT_ONCE: usize = 32;

pub enum Mailer {
    Smtp(Box<Relay>),
    Terminal,
    Off,
}

pub struct Relay {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    turns: Semaphore,
}

/// It never holds the mail server's own words, which may quote the address.
#[derive(Debug, thiserror::Error)]
pub enum MailError {
    #[error("the mail server did not answer in time")]
    Silent,
    #[error("the mail server refused with status {0}")]
    Refused(String),
    #[error("{0}")]
    Failed(String),
}

impl From<smtp::Error> for MailError {
    fn from(error: smtp::Error) -> Self {
        match error.status() {
            Some(status) => Self::Refused(status.to_string()),
            None if error.is_response() => Self::Failed("the mail server's answer is not SMTP".into()),
            None => Self::Failed(error.to_string()),
        }
    }
}

impl Relay {
    async fn converse<T>(&self, talk: impl Future<Output = Result<T, smtp::Error>>) -> Result<(), MailError> {
        let in_turn = async {
            let _turn = self.turns.acquire().await;
            talk.await
        };
        tokio::time::timeout(PATIENCE, in_turn).await.map_err(|_| MailError::Silent)??;
        Ok(())
    }
}

impl Mailer {
    /// Errors leave out the URL, which may hold a password.
    pub fn smtp(url: &str, from: Mailbox) -> Result<Self, String> {
        let builder = AsyncSmtpTransport::<Tokio1Executor>::from_url(url.trim()).map_err(|cause| {
            format!("--smtp-url: {cause}. Give smtps://USER:PASSWORD@HOST, smtp://USER:PASSWORD@HOST?tls=required or smtp://HOST:PORT")
        })?;
        Ok(Self::Smtp(Box::new(Relay {
            transport: builder.build(),
            from,
            turns: Semaphore::new(MAX_AT_ONCE),
        })))
    }

    pub const fn delivery(&self) -> MailDelivery {
        match self {
            Self::Smtp(_) => MailDelivery::Smtp,
            Self::Terminal => MailDelivery::Terminal,
            Self::Off => MailDelivery::Off,
        }
    }

    /// Whether the mail server answers, without sending anything.
    pub async fn probe(&self) -> Result<(), MailError> {
        let Self::Smtp(relay) = self else { return Ok(()) };
        relay.converse(relay.transport.test_connection()).await
    }

    pub async fn send(&self, to: &Email, letter: Letter) -> Result<(), MailError> {
        match self {
            Self::Off => Err(MailError::Failed("this server sends no mail".into())),
            Self::Terminal => {
                eprintln!(
                    "\n--- Mail, shown here because no --smtp-url is set ---\nTo: {}\nSubject: {}\n\n{}---",
                    to.as_str(),
                    letter.subject,
                    letter.text
                );
                Ok(())
            }
            Self::Smtp(relay) => {
                let id = format!("<{}@{}>", random_hex::<12>(), relay.from.email.domain());
                let message = Message::builder()
                    .from(relay.from.clone())
                    .to(to.0.clone().into())
                    .subject(letter.subject)
                    .message_id(Some(id))
                    .multipart(MultiPart::alternative_plain_html(letter.text, letter.html))
                    .map_err(|cause| MailError::Failed(cause.to_string()))?;
                let sent = relay.converse(relay.transport.send(message)).await;
                let outcome = match sent {
                    Ok(()) => "sent",
                    Err(MailError::Silent) => "silent",
                    Err(_) => "failed",
                };
                METERS.mails.with_label_values(&[outcome]).inc();
                sent
            }
        }
    }
}
