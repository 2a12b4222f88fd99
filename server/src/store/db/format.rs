//! The JSON in which boards, events and settings are stored.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::{StoreError, unreadable};

/// The version that is stored beside each board and event.
pub const FORMAT: i32 = 1;

pub fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have no maps and no floats")
}

pub fn decode<T: DeserializeOwned>(version: i32, body: &str) -> Result<T, StoreError> {
    if version > FORMAT {
        return Err(StoreError::Unreadable(format!("its format is {version}, from a newer server")));
    }
    serde_json::from_str(body).map_err(unreadable)
}
