//! Who runs this server, and for how long it keeps things.

use serde::{Deserialize, Serialize};

/// The reply to `GET /api/site`, which the privacy page shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Site {
    /// The operator's name for this site. Null if they have set none, as are the next two.
    pub name: Option<String>,
    /// An email address, or an `https://` URL.
    pub contact: Option<String>,
    /// The operator's own terms, as plain text. An empty line separates paragraphs.
    pub terms: Option<String>,
    /// For how many days chat and idle rooms are kept.
    pub retention_days: u32,
    /// For how many days a report and its evidence are kept.
    pub report_days: u32,
    /// For how many days a deleted account can remain in the backups that this server takes. Null if it takes
    /// none, as on Postgres.
    pub backup_days: Option<u32>,
}
