//! The interface between the play actor and a game.

use std::sync::Arc;

use hunchless_engine::play::{Event, Rules};
use hunchless_engine::studio::BoardText;
use hunchless_engine::{Millis, PlayId, Seat, Seq};
use hunchless_schema::wire::{Message, Origin, Snapshot};

/// A game in play: its rules, and all that a viewer may be told of it. The actor knows no more of any game.
pub(super) trait GameView {
    fn rules(&self) -> &dyn Rules;

    fn apply(&mut self, event: &Event);

    /// Takes a maker's latest words, in a game that has them.
    fn set_text(&mut self, _: Option<Arc<BoardText>>) {}

    /// What `viewer` is told of an event that has been applied. None if the event is of another game.
    fn message(
        &self,
        play: PlayId,
        seq: Seq,
        event: &Event,
        viewer: Option<Seat>,
        now: Millis,
    ) -> Option<Message>;

    fn snapshot(&self, play: PlayId, seq: Seq, origin: Origin, viewer: Option<Seat>, now: Millis)
    -> Snapshot;
}
