//! `hunchless backup`: copies a SQLite database, also while a server is using it.

use std::path::PathBuf;

use super::database_flag::DatabaseFlag;
use super::output::Failure;
use crate::store::back_up_to;

#[derive(clap::Args)]
pub struct Options {
    /// The file to write, which must not exist
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseFlag,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let database = options.database.parse()?;
    let file = std::path::absolute(&options.file)?;
    back_up_to(&database, &file)
        .map_err(|cause| format!("cannot copy {database} to {}: {cause}", file.display()))?;
    eprintln!("Copied {database} to {}.", file.display());
    Ok(())
}
