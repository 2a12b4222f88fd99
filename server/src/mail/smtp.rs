//! One conversation with the mail server. lettre's transport would hide which step failed, and whether the
//! mail had been handed over by then, so this drives lettre's connection itself.

use std::cell::Cell;
use std::time::Duration;

use lettre::Message;
use lettre::transport::smtp::authentication::DEFAULT_MECHANISMS;
use lettre::transport::smtp::client::{AsyncSmtpConnection, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt};
use lettre::transport::smtp::extension::{ClientId, Extension, MailBodyParameter, MailParameter};
use tokio::time::timeout;

use super::error::MailError;
use super::smtp_url::{SmtpUrl, Tls};

/// For a whole conversation.
const SMTP_TIMEOUT: Duration = Duration::from_secs(30);
/// For the answer to `QUIT`, on which nothing depends.
const QUIT_TIMEOUT: Duration = Duration::from_millis(500);

pub struct SmtpClient {
    url: SmtpUrl,
    hello_name: ClientId,
    tls: TlsParameters,
}

impl SmtpClient {
    pub fn new(url: SmtpUrl, hello_name: ClientId) -> Result<Self, MailError> {
        Ok(Self { tls: TlsParameters::new(url.host.clone())?, url, hello_name })
    }

    /// Logs in, and sends `message` if there is one. `handed_over` is set while the server has the whole
    /// mail and has not refused it.
    pub async fn converse(
        &self,
        message: Option<&Message>,
        handed_over: &Cell<bool>,
    ) -> Result<(), MailError> {
        let conversation = async {
            let mut connection = self.connect().await?;
            let outcome = match message {
                Some(message) => transfer(&mut connection, message, handed_over).await,
                None => Ok(()),
            };
            Ok::<_, MailError>((connection, outcome))
        };
        let Ok(ended) = timeout(SMTP_TIMEOUT, conversation).await else {
            return Err(if handed_over.get() { MailError::Unconfirmed } else { MailError::Silent });
        };
        let (mut connection, outcome) = ended?;
        drop(timeout(QUIT_TIMEOUT, connection.abort()).await);
        outcome
    }

    async fn connect(&self) -> Result<AsyncSmtpConnection, MailError> {
        let SmtpUrl { host, port, tls, login } = &self.url;
        let implicit = (*tls == Tls::Implicit).then(|| self.tls.clone());
        let address = (host.as_str(), *port);
        let mut connection =
            AsyncSmtpConnection::connect_tokio1(address, None, &self.hello_name, implicit, None).await?;
        match (tls, connection.can_starttls()) {
            (Tls::Required | Tls::Opportunistic, true) => {
                connection.starttls(self.tls.clone(), &self.hello_name).await?;
            }
            (Tls::Required, false) => {
                return Err(MailError::Failed(
                    "the mail server offers no STARTTLS, so nothing was sent to it".into(),
                ));
            }
            _ => {}
        }
        if let Some(login) = login {
            connection.auth(DEFAULT_MECHANISMS, login).await?;
        }
        Ok(connection)
    }
}

async fn transfer(
    connection: &mut AsyncSmtpConnection,
    message: &Message,
    handed_over: &Cell<bool>,
) -> Result<(), MailError> {
    let envelope = message.envelope();
    let body = message.formatted();
    let mut parameters = Vec::new();
    // Bodies and display names are encoded, so only an address can be other than ASCII.
    if !body.is_ascii() {
        if !connection.server_info().supports_feature(Extension::SmtpUtfEight) {
            let is_sender = envelope.from().is_some_and(|from| !from.user().is_ascii());
            let cause = "the mail server takes only ASCII in the address of --mail-from";
            return Err(if is_sender { MailError::Failed(cause.into()) } else { MailError::Rejected });
        }
        parameters = vec![MailParameter::SmtpUtfEight, MailParameter::Body(MailBodyParameter::EightBitMime)];
    }
    connection.command(Mail::new(envelope.from().cloned(), parameters)).await?;
    for recipient in envelope.to() {
        connection
            .command(Rcpt::new(recipient.clone(), Vec::new()))
            .await
            .map_err(MailError::at_recipient)?;
    }
    connection.command(Data).await?;
    handed_over.set(true);
    match connection.message(&body).await {
        Ok(_) => Ok(()),
        Err(error) if error.status().is_none() => Err(MailError::Unconfirmed),
        Err(error) => {
            handed_over.set(false);
            Err(error.into())
        }
    }
}
