//! A public room has no host. It starts its own races, and does not let one player hold up the rest.

use std::collections::BTreeMap;

use super::attendance::{Attendance, Participation};
use super::event::Event;
use super::member::Role;
use super::round::Round;
use super::setup::Preset;
use super::state::{MAX_EVENTS, MAX_MEMBERS, Room};
use crate::ids::{Millis, PlayId, Seat};
use crate::play::Progress;

/// The wait before each round: for others to arrive, and to read the last result.
pub const BREAK_MS: u64 = 9000;
/// How long the others have once someone has finished.
const LAST_CALL_MS: u64 = 60_000;
/// A player who makes no move in so many rounds running loses their seat. So a forgotten tab starts no more rounds.
const IDLE_ROUNDS: u8 = 2;

impl Room {
    pub fn is_public(&self) -> bool {
        self.setup.preset == Some(Preset::Public)
    }

    /// When a public room's break ends. Its next round starts then, or as soon after as a player is here.
    pub fn next_start(&self) -> Option<Millis> {
        let is_waiting = self.is_public() && self.playing().is_none() && self.events < MAX_EVENTS;
        self.break_began.filter(|_| is_waiting).map(|began| began.plus(BREAK_MS))
    }

    /// Whether matchmaking should still send people here. A room that is half used up takes no more.
    pub fn wants_newcomers(&self) -> bool {
        self.events < MAX_EVENTS / 2 && usize::from(self.next_seat().0) < MAX_MEMBERS / 2
    }

    /// The players who are connected to play.
    pub fn players_here(&self, attendance: &Attendance) -> Vec<Seat> {
        self.players().filter(|&seat| attendance.is_here(seat, Participation::Playing)).collect()
    }

    /// Who would race, if a public room's next round is due. The caller then applies a `RoundStarted`.
    pub fn due_lineup(&self, attendance: &Attendance) -> Option<Vec<Seat>> {
        self.next_start().filter(|&start| start <= attendance.now())?;
        Some(self.players_here(attendance)).filter(|lineup| !lineup.is_empty())
    }

    pub(super) fn last_call(
        &self,
        round: &Round,
        progress: &BTreeMap<PlayId, Progress>,
        now: Millis,
    ) -> Option<Event> {
        let deadline = now.plus(LAST_CALL_MS);
        let is_sooner = round.plan.deadline.is_none_or(|planned| deadline < planned);
        let is_called = self.is_public() && is_sooner && progress.values().any(Progress::is_solved);
        is_called.then_some(Event::LastCall { deadline })
    }

    /// Frees the seat of a player in a public room who is gone or idle.
    pub(super) fn freed_seat(&self, attendance: &Attendance) -> Option<Event> {
        let mut players =
            self.members().filter(|(_, member)| self.is_public() && member.role == Role::Player);
        players.find_map(|(seat, member)| {
            let role = match member.idle_rounds {
                _ if attendance.is_gone(seat, Participation::Connected) => Role::Left,
                IDLE_ROUNDS.. => Role::Spectator,
                _ => return None,
            };
            Some(Event::RoleChanged { seat, role })
        })
    }
}
