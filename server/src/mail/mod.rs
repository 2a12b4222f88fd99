//! Sending mail: through an SMTP server, or to the terminal of a server that only its owner can reach.

mod email;
mod error;
mod letter;
mod mailer;
mod relay;
mod smtp;
mod smtp_url;

pub use email::{Email, EmailError};
pub use error::MailError;
pub use letter::Letter;
pub use mailer::Mailer;
pub use smtp_url::is_loopback;
