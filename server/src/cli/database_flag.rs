//! The `--database` flag, which several commands share.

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
