//! The commands of the binary. Results go to standard output, and messages to standard error.

use std::io::{ErrorKind, Write};

use crate::store::Database;

/// Kept as text until it is used, since clap's own errors would quote a password.
#[derive(clap::Args)]
pub(super) struct DatabaseFlag {
    /// The path of a SQLite file, or a postgres:// URL
    #[arg(long, env = "HUNCHLESS_DATABASE", hide_env_values = true, default_value = "hunchless.db")]
    pub(super) database: String,
}

impl DatabaseFlag {
    pub(super) fn parse(&self) -> Result<Database, String> {
        self.database.parse()
    }
}

/// Why a command stopped, in words for whoever ran it.
pub type Failure = Box<dyn std::error::Error>;

/// Prints one result as a line of JSON. False once nobody reads any more, as after `| head`.
pub(super) fn print(result: &impl serde::Serialize) -> Result<bool, Failure> {
    match writeln!(std::io::stdout(), "{}", serde_json::to_string(result)?) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => Ok(written.map(|()| true)?),
    }
}
