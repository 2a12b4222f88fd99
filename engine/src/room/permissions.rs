//! What a member may do and see in a room.

use super::format::{Mode, TeamId};
use super::member::Role;
use super::refusal::{Refusal, require};
use super::round::Round;
use super::state::Room;
use crate::cells::Cell;
use crate::ids::{PlayId, Seat};

impl Room {
    /// Checks that `seat` may see the game and the chat.
    pub fn check_inside(&self, seat: Seat) -> Result<(), Refusal> {
        match self.role(seat) {
            role if role.is_inside() => Ok(()),
            Role::Kicked => Err(Refusal::Kicked),
            _ => Err(Refusal::NotInside),
        }
    }

    /// Checks that `seat` is in the room and not muted, as chatting, pointing and renaming oneself require.
    pub fn check_can_speak(&self, seat: Seat) -> Result<(), Refusal> {
        let member = self.member(seat).filter(|member| member.role.is_inside()).ok_or(Refusal::NotInside)?;
        require(!member.muted, Refusal::Muted)
    }

    pub fn check_host(&self, seat: Seat) -> Result<(), Refusal> {
        require(self.host == Some(seat) && self.role(seat).is_inside(), Refusal::NotHost)
    }

    pub fn check_react(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_can_speak(seat)?;
        require(!self.settings.reactions_off, Refusal::ReactionsOff)
    }

    /// Checks that `seat` may download the results: the host may, and the owner while someone stands in.
    pub fn check_results(&self, seat: Seat) -> Result<(), Refusal> {
        require(self.runs_the_room(seat), Refusal::NotHost)
    }

    /// Whether `seat` is told who is behind a class's generated names. A stand-in host may be a pupil, and is not.
    pub fn sees_own_names(&self, seat: Seat) -> bool {
        self.is_class() && self.owner == Some(seat)
    }

    /// Checks that `seat` is the host of a class, and returns the round whose plays they may look in on. It is `None`
    /// between rounds, and while they race themselves.
    pub fn check_overview(&self, seat: Seat) -> Result<Option<&Round>, Refusal> {
        self.check_host(seat)?;
        require(self.is_class(), Refusal::NotAClass)?;
        Ok(self.playing().filter(|round| !round.plan.plays.is_racer(seat)))
    }

    /// The team whose chat, pointing and focus `seat` shares, if the latest round is a team race.
    pub fn private_team(&self, seat: Seat) -> Option<TeamId> {
        self.round()?.plan.plays.team_number(seat)
    }

    /// Checks that `seat` may point everyone on their board to `cell`. The host may, and so may the players who have not
    /// given up, unless they are muted.
    pub fn check_point(&self, seat: Seat, cell: Cell) -> Result<(), Refusal> {
        self.check_can_speak(seat)?;
        self.check_shared_square(seat, cell)?;
        require(self.host == Some(seat) || self.is_mover(seat), Refusal::NotPlaying)
    }

    /// The square to show others that `seat` is looking at, when its client reports `focus`. Anyone inside
    /// may report one, but only that of a player who may move is shown.
    pub fn shown_focus(&self, seat: Seat, focus: Option<Cell>) -> Result<Option<Cell>, Refusal> {
        self.check_inside(seat)?;
        let Some(cell) = focus else { return Ok(None) };
        self.check_shared_square(seat, cell)?;
        Ok(self.is_mover(seat).then_some(cell))
    }

    /// Checks that `cell` is on a board that `seat` shares with others. A lone racer's square would be a hint to rivals.
    fn check_shared_square(&self, seat: Seat, cell: Cell) -> Result<(), Refusal> {
        let shares = |round: &&Round| {
            round.plan.plays.format().mode != Mode::Race && round.plan.plays.of(seat).is_some()
        };
        let round = self.round().filter(shares).ok_or(Refusal::NoSharedBoard)?;
        require(round.plan.size.grid().all().contains(cell), Refusal::OffBoard(cell))
    }

    /// Checks that `seat` may see the replay of one of this room's plays. A replay shows the hidden squares
    /// and every hand, so it must wait for the end of its round.
    pub fn check_replay(&self, seat: Seat, play: PlayId) -> Result<(), Refusal> {
        self.check_inside(seat)?;
        let is_in_progress = self.playing().is_some_and(|round| round.plan.plays.contains(play));
        require(!is_in_progress, Refusal::RoundInProgress)
    }
}
