//! A room's state as an operator sees it.

use hunchless_engine::Seat;
use hunchless_engine::play::Progress;
use hunchless_engine::room::{Game, Member, Mode, Participation, Room, Round, Team};
use hunchless_schema::wire::{MemberState, PlayProgress, PlayState, RoomState, RoundState};

use super::messages::Inspect;
use super::state::RoomActor;
use crate::games::actor::Handles;
use crate::runtime::Refused;

/// What is played in the latest round of `room`, such as "a race on a 4×5 board of level 3".
pub fn round_title(room: &Room, Round { plan, .. }: &Round) -> String {
    let format = plan.plays.format();
    let mode = match (format.mode, format.teams.map(|teams| teams.get())) {
        (Mode::Race, _) => "a race".into(),
        (Mode::Coop, None) => "co-op".into(),
        (Mode::Split, None) => "split clues".into(),
        (Mode::Coop, Some(teams)) => format!("a race of {teams} teams"),
        (Mode::Split, Some(teams)) => format!("a race of {teams} teams with split clues"),
    };
    match room.setup().game {
        Game::Mystery => format!("{mode} in Mystery"),
        Game::Deduction => {
            format!("{mode} on a {} board of level {}", plan.size.to_string().replace('x', "×"), plan.level)
        }
    }
}

pub fn play_progress(progress: &Progress) -> PlayProgress {
    let total = progress.total();
    PlayProgress {
        done: total.revealed,
        total: progress.squares,
        mistakes: total.mistakes,
        over: progress.outcome.is_some(),
    }
}

/// All that the log alone can tell.
pub fn logged_state(room: &Room) -> RoomState {
    let member = |(seat, member): (Seat, &Member)| MemberState {
        seat,
        role: member.role,
        presence: None,
        muted: member.muted,
        score: member.score,
    };
    let round = |round: &Round| {
        let plays = &round.plan.plays;
        let play = |team: &Team| PlayState {
            play: team.play,
            team: plays.number_of(team.play),
            seats: team.members.clone(),
            progress: None,
        };
        RoundState {
            number: round.number,
            title: round_title(room, round),
            counting_down: round.counting_down,
            over: round.placings.is_some(),
            starts_at: round.plan.starts,
            ends_at: round.plan.deadline,
            plays: plays.teams().iter().map(play).collect(),
        }
    };
    RoomState {
        live: false,
        setup: room.setup(),
        host: room.host(),
        members: room.members().map(member).collect(),
        round: room.round().map(round),
    }
}

impl Handles<Inspect> for RoomActor {
    type Reply = RoomState;

    /// It waits for nothing, so that watching a room cannot hold it up.
    async fn handle(&mut self, _: Inspect) -> Result<RoomState, Refused> {
        let mut state = RoomState { live: true, ..logged_state(&self.room) };
        for member in
            state.members.iter_mut().filter(|member| member.role.is_inside() || member.role.is_waiting())
        {
            member.presence = Some(self.attendance.presence(member.seat, Participation::Connected));
        }
        for play in state.round.iter_mut().flat_map(|round| &mut round.plays) {
            play.progress = self.progress.get(&play.play).map(play_progress);
        }
        Ok(state)
    }
}
