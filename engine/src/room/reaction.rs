//! What a member can show of themselves without words.

use serde::{Deserialize, Serialize};

/// A quick reaction. It is sent to the room and not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Cheer,
    Clap,
    Laugh,
    Wow,
    Think,
    Heart,
}

/// A member's picture, as a number from 0 to 255. Clients count round their list of the themes' art.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct AvatarId(pub u8);
