//! Encodes what a play's followers have missed, once for each group that may see the same.

use bytestring::ByteString;
use hunchless_engine::play::Event;
use hunchless_engine::{Seat, Seq};
use hunchless_schema::wire::Message;

use super::state::PlayActor;
use crate::games::actor::Follower;
use crate::outbox::{Delivery, encode};

/// What brings followers up to date, encoded once for each hand and once for all who hold none.
pub(super) struct Frames<'a> {
    play: &'a PlayActor,
    after: Option<Seq>,
    delivery: Delivery,
    by_viewer: Vec<(Option<Seat>, Vec<ByteString>)>,
}

impl<'a> Frames<'a> {
    pub fn after(play: &'a PlayActor, after: Option<Seq>) -> Self {
        Self { play, after, delivery: play.audience.delivery(), by_viewer: Vec::new() }
    }

    /// False if the follower is gone.
    pub fn send_to(&mut self, follower: &Follower) -> bool {
        let viewer = follower
            .viewer()
            .filter(|&seat| self.play.rules().options().hands.iter().any(|hand| hand.holder == seat));
        let index = self.by_viewer.iter().position(|(other, _)| *other == viewer).unwrap_or_else(|| {
            self.by_viewer
                .push((viewer, self.play.messages(self.after, viewer).iter().map(encode).collect()));
            self.by_viewer.len() - 1
        });
        follower.outbox.deliver(&self.by_viewer[index].1, self.delivery)
    }
}

impl PlayActor {
    /// The events after `after` if they are all in `recent`. A snapshot takes their place if they are not,
    /// and follows them if a hand has been passed on.
    fn messages(&self, after: Option<Seq>, viewer: Option<Seat>) -> Vec<Message> {
        let missed = after.and_then(|after| self.journal.seq().0.checked_sub(after.0));
        let seen = missed.and_then(|missed| self.recent.len().checked_sub(missed as usize));
        let events = self.recent.range(seen.unwrap_or(self.recent.len())..);
        let needs_snapshot =
            seen.is_none() || events.clone().any(|(_, event)| matches!(event, Event::HandPassed { .. }));
        let now = self.now();
        let snapshot = needs_snapshot.then(|| {
            Message::Play(self.view.snapshot(self.id, self.journal.seq(), self.origin.clone(), viewer, now))
        });
        events
            .filter_map(|(seq, event)| self.view.message(self.id, *seq, event, viewer, now))
            .chain(snapshot)
            .collect()
    }
}
