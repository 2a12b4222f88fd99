//! Whose play it is.

use hunchless_engine::{PlayId, RoomCode};

use crate::store::accounts::AccountId;
use crate::store::node::Unit;

/// What a play belongs to: one player, or a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Parent {
    Player(AccountId),
    Room(RoomCode),
}

impl Parent {
    /// What a node must own in order to run `play`, which has this parent.
    pub const fn unit(self, play: PlayId) -> Unit {
        match self {
            Self::Room(code) => Unit::Room(code),
            Self::Player(_) => Unit::Play(play),
        }
    }
}
