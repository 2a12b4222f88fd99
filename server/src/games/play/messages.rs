//! Every message that a play actor handles.

use std::time::Instant;

use hunchless_engine::play::Command;
use hunchless_engine::solver::Budget;
use hunchless_engine::{Millis, Seat, Seq};
use hunchless_schema::wire::CommandId;

use super::roster::{ProgressCallback, Roster};
use crate::admission::ChargedTo;
use crate::games::actor::{Anchor, Follower};
use crate::outbox::Outbox;
use crate::store::{AccountId, IdempotencyKey};

/// A tap, a guess, the sharing of a clue, or a request for a hint. Handled in `moves.rs`.
pub struct Move {
    pub charged_to: ChargedTo,
    pub id: CommandId,
    pub command: Command,
    pub budget: Budget,
    /// When it reached this node, for the latency metric.
    pub arrived: Instant,
}

impl Move {
    pub(super) fn key(&self, seat: Seat) -> IdempotencyKey {
        IdempotencyKey { seat, command: self.id.clone() }
    }
}

/// The player of a solo play follows it, from a snapshot or from after a `seq`. Handled in `followers.rs`.
pub struct Resume {
    pub account: AccountId,
    pub outbox: Outbox,
    pub after: Option<Seq>,
}

/// From the room: these sockets may follow. The room has confirmed its ownership, so that no move waits for
/// that. Handled in `followers.rs`.
pub struct Subscribe {
    pub followers: Vec<Follower>,
    pub after: Option<Seq>,
}

/// From the room: this seat may no longer follow. The next roster says so too. Handled in `followers.rs`.
pub struct Unsubscribe(pub Seat);

/// From the room: who may move and follow. The message and its reply also bring the two clocks to the same
/// time. Handled in `moves.rs`.
pub struct SetRoster {
    pub roster: Roster,
    /// For a round with a countdown or a time limit: the server's time up to which the roster allows for outages.
    pub timed_as_of: Option<Millis>,
    pub on_progress: ProgressCallback,
    pub clock: Anchor,
}

/// An operator looks at the play. Handled in `followers.rs`.
pub struct ReadProgress;
