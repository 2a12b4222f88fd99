//! How a command prints its results, and how it fails.

use std::io::{ErrorKind, Write};

/// Why a command stopped, in words for whoever ran it.
pub type Failure = Box<dyn std::error::Error>;

/// Prints one result as a line of JSON. False once nobody reads any more, as after `| head`.
pub(super) fn print(result: &impl serde::Serialize) -> Result<bool, Failure> {
    match writeln!(std::io::stdout(), "{}", serde_json::to_string(result)?) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => Ok(written.map(|()| true)?),
    }
}
