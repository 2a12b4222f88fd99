//! `hunchless copy`: moves everything from one database to another, of either kind.

use indicatif::{ProgressBar, ProgressStyle};

use super::output::Failure;
use crate::store::{Copied, CopyError, CopyPhase, CopyProgress, Database, copy_database};

/// Both are kept as text until they are used, since clap's own errors would quote a password.
#[derive(clap::Args)]
pub struct Options {
    /// The database to copy, which no server may be using: the path of a SQLite file, or a postgres:// URL
    #[arg(long, env = "HUNCHLESS_FROM", value_name = "DATABASE", hide_env_values = true)]
    from: String,
    /// Where to copy it: a new SQLite file, or a Postgres database or schema with no tables
    #[arg(long, env = "HUNCHLESS_TO", value_name = "DATABASE", hide_env_values = true)]
    to: String,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let from = Database::parse(&options.from, "--from")?;
    let to = Database::parse(&options.to, "--to")?;
    // It is drawn only if standard error is a terminal.
    let style = ProgressStyle::with_template("{msg:26} {wide_bar} {percent:>3}%, {elapsed}")?;
    let bar = ProgressBar::no_length().with_style(style);
    let outcome = copy_database(&from, &to, |CopyProgress { phase, table, done, total }| {
        bar.set_message(match phase {
            CopyPhase::Copying => format!("Copying {table}"),
            CopyPhase::Comparing => format!("Comparing {table}"),
        });
        bar.update(|state| {
            state.set_len(total);
            state.set_pos(done);
        });
    });
    bar.finish_and_clear();
    let Copied { tables, rows } = outcome.map_err(|error| match error {
        CopyError::Source(cause) => format!("cannot copy {from} (--from): {cause}"),
        CopyError::Target(cause) => format!("cannot copy into {to} (--to): {cause}"),
    })?;
    eprintln!("Copied {rows} rows in {tables} tables from {from} to {to}. Both sides compare equal.");
    Ok(())
}
