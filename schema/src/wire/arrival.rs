//! How a request reached the server, for `hunchless check`.

use serde::{Deserialize, Serialize};

/// The reply to `GET /api/arrival`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Arrival {
    /// A tag that is the same for all nodes on one database, and for no others.
    pub installation: String,
    /// The last entry of `X-Forwarded-For`, if there was one.
    pub forwarded_for: Option<String>,
    /// The address that the connection came from. Null if that is a trusted proxy's.
    pub untrusted_peer: Option<String>,
}
