//! The seam between the play actor and a game, and the frames that come through it.

use bytestring::ByteString;
use hunchless_engine::play::{Event, Rules};
use hunchless_engine::{Millis, PlayId, Seat, Seq};
use hunchless_schema::wire::{Message, Origin, Snapshot};

use super::state::PlayActor;
use crate::games::actor::Follower;
use crate::outbox::encode;

/// The most followers to whom the actor writes by itself. For more, that would hold up its thread, and
/// their sockets' own tasks share the work.
const FEW: usize = 64;

/// A game in play: its rules, and all that a viewer may be told of it. The actor knows no more of any game.
pub(super) trait GameView {
    fn rules(&self) -> &dyn Rules;

    fn apply(&mut self, event: &Event);

    /// An event that has been applied, unless it is of another game.
    fn message(
        &self,
        place: (PlayId, Seq),
        event: &Event,
        viewer: Option<Seat>,
        now: Millis,
    ) -> Option<Message>;

    fn snapshot(&self, place: (PlayId, Seq), origin: Origin, viewer: Option<Seat>, now: Millis) -> Snapshot;
}

/// What brings followers up to date, encoded once for each hand and once for all who hold none.
pub(super) struct Frames<'a> {
    live: &'a PlayActor,
    after: Option<Seq>,
    is_for_few: bool,
    by_viewer: Vec<(Option<Seat>, Vec<ByteString>)>,
}

impl<'a> Frames<'a> {
    pub fn after(live: &'a PlayActor, after: Option<Seq>) -> Self {
        Self { live, after, is_for_few: live.audience.size() <= FEW, by_viewer: Vec::new() }
    }

    /// False if the follower is gone.
    pub fn send_to(&mut self, follower: &Follower) -> bool {
        let viewer = follower
            .viewer()
            .filter(|&seat| self.live.rules().terms().hands.iter().any(|hand| hand.holder == seat));
        let place = self.by_viewer.iter().position(|(other, _)| *other == viewer).unwrap_or_else(|| {
            self.by_viewer
                .push((viewer, self.live.messages(self.after, viewer).iter().map(encode).collect()));
            self.by_viewer.len() - 1
        });
        match &self.by_viewer[place].1[..] {
            [only] if self.is_for_few => follower.outbox.send_alone(only),
            frames => frames.iter().all(|frame| follower.outbox.send(frame.clone())),
        }
    }
}

impl PlayActor {
    /// The events after `after` if they are all at hand. A snapshot takes their place if they are not,
    /// and follows them if a hand has changed hands.
    fn messages(&self, after: Option<Seq>, viewer: Option<Seat>) -> Vec<Message> {
        let missed = after.and_then(|after| self.journal.seq().0.checked_sub(after.0));
        let seen = missed.and_then(|missed| self.recent.len().checked_sub(missed as usize));
        let events = self.recent.range(seen.unwrap_or(self.recent.len())..);
        let needs_snapshot =
            seen.is_none() || events.clone().any(|(_, event)| matches!(event, Event::HandPassed { .. }));
        let now = self.journal.clock.now();
        let snapshot = needs_snapshot.then(|| {
            Message::Play(self.view.snapshot((self.id, self.journal.seq()), self.origin.clone(), viewer, now))
        });
        events
            .filter_map(|(seq, event)| self.view.message((self.id, *seq), event, viewer, now))
            .chain(snapshot)
            .collect()
    }
}
