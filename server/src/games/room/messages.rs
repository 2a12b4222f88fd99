//! Every message that a room actor handles.

use hunchless_engine::room::{Format, Mode, RoundSpec};
use hunchless_engine::{PlayId, Seq};
use hunchless_schema::wire::{CommandId, Order, Start};

use crate::games::boards::{Generated, PublicBoard};
use crate::games::caller::Caller;
use crate::games::play::PlayStatus;
use crate::outbox::Outbox;
use crate::store::AccountId;

/// Someone enters the room, or comes back to it. Handled in `join.rs`.
pub struct Join {
    pub caller: Caller,
    pub command: CommandId,
    pub options: JoinOptions,
}

#[derive(Clone, Copy, Default)]
pub struct JoinOptions {
    pub spectate: bool,
    /// Whether to be sent the snapshot of a round that is already over.
    pub recap: bool,
}

/// A socket that followed this room on another node, or before messages were lost, follows it again. Handled in `join.rs`.
pub struct Refollow {
    pub caller: Caller,
    pub watching: bool,
    /// The play that it last asked for, which may be a rival's.
    pub play: Option<PlayId>,
}

/// A member chats, points, leaves, or acts as host. Handled in `orders.rs`.
pub struct GiveOrder {
    pub caller: Caller,
    pub id: CommandId,
    pub order: Order,
}

/// The host starts a round. It is sent twice: to learn what board is needed, and then with that board. Handled in `rounds.rs`.
pub struct StartRound {
    pub caller: Caller,
    pub command: CommandId,
    pub mode: Option<Mode>,
    pub start: Start,
    pub board: Option<Generated>,
}

/// The reply to `StartRound`.
pub enum Readiness {
    NeedsBoard(BoardOrder),
    Started,
}

pub struct BoardOrder {
    pub spec: RoundSpec,
    pub format: Format,
    /// In split clues, how many hands its clues are dealt into.
    pub hands: Option<usize>,
    pub plays: usize,
}

/// The board of a public room's next round has been found. Handled in `public.rs`.
pub struct StartPublicRound(pub PublicBoard);

/// Someone asks to follow a play of this room, from a snapshot or from after a `seq`. Handled in `plays.rs`.
pub struct FollowPlay {
    pub account: AccountId,
    pub outbox: Outbox,
    pub play: PlayId,
    pub after: Option<Seq>,
}

/// A play of this room is in use on this node, and has no roster or one from before an outage. Handled in `plays.rs`.
pub struct RequestRoster(pub PlayId);

/// A play says how far it has come. If this is lost, the room still asks when it loads or starts a round. Handled in `plays.rs`.
pub struct PlayProgressed(pub PlayId, pub PlayStatus);

/// Something outside the log has changed: a member's account was merged, deleted or banned, or the operator closed
/// the room. Handled in `reload.rs`.
pub struct Reload;

/// An operator looks at the room. Handled in `inspection.rs`.
pub struct Inspect;

/// A socket that followed the room has closed. Handled in `reconcile.rs`.
pub struct Disconnected;

/// A socket stops following the room, and stays open. Handled in `reconcile.rs`.
pub struct Unfollow(pub Caller);

/// The room's timer has fired. Handled in `reconcile.rs`.
pub struct Tick;
