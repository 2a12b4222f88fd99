//! What all HTTP routes have in common. An error's body is a `Refusal`.

use serde::{Deserialize, Serialize};

/// The empty reply of a route that only reports success.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Done {}
