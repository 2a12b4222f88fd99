//! The rounds that a match is to have. They suit any number of players.

use serde::{Deserialize, Serialize};

use super::format::{Format, Game, Mode, TeamCount, USUAL_TEAM_SIZE};
use super::setup::TimeLimit;
use crate::level::{Level, Size};

const MAX_ROUNDS: usize = 20;

/// One round of a playlist.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
#[serde(default)]
pub struct RoundSpec {
    pub game: Game,
    pub mode: Mode,
    /// Whether teams race each other, with the mode `coop` or `split`.
    pub in_teams: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<Size>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_limit: Option<TimeLimit>,
}

impl RoundSpec {
    /// Every round of a public room: a race that is short enough for strangers to wait for each other.
    pub fn public(game: Game) -> Self {
        let seconds = if game == Game::Mystery { 120 } else { 300 };
        Self {
            game,
            mode: Mode::Race,
            in_teams: false,
            level: 2.try_into().ok(),
            size: "4x4".parse().ok(),
            time_limit: seconds.try_into().ok(),
        }
    }

    /// The nearest format that so many players can play, in the room's `teams` if those fit.
    ///
    /// Fewer than four race alone instead of in teams. Split clues becomes co-op for one player, and a team race for
    /// more than eight.
    pub fn format_for(&self, players: usize, teams: Option<TeamCount>) -> Format {
        let Self { game, mode, in_teams, .. } = *self;
        let fits = |format: &Format| format.check(game, players).is_ok();
        let in_one_team = Format::from(mode);
        let usual = TeamCount::for_players(players);
        let mut team_races =
            teams.into_iter().chain([usual]).map(|count| Format { mode, teams: Some(count) });
        match players {
            _ if !in_teams && fits(&in_one_team) => in_one_team,
            0..=1 if !in_teams => Mode::Coop.into(),
            0..4 => Mode::Race.into(),
            _ => team_races.find(fits).unwrap_or(in_one_team),
        }
    }
}

/// From 1 to 20 rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(try_from = "Vec<RoundSpec>")]
pub struct Playlist(Vec<RoundSpec>);

impl Playlist {
    pub fn rounds(&self) -> &[RoundSpec] {
        &self.0
    }
}

impl TryFrom<Vec<RoundSpec>> for Playlist {
    type Error = String;

    fn try_from(rounds: Vec<RoundSpec>) -> Result<Self, String> {
        if !(1..=MAX_ROUNDS).contains(&rounds.len()) {
            return Err(format!("a match has from 1 to {MAX_ROUNDS} rounds"));
        }
        for (number, round) in (1..).zip(&rounds) {
            let teams = round.in_teams.then(|| TeamCount::for_players(USUAL_TEAM_SIZE));
            let playable = Format { mode: round.mode, teams }.check(round.game, USUAL_TEAM_SIZE);
            playable.map_err(|refusal| format!("round {number}: {refusal}"))?;
        }
        Ok(Self(rounds))
    }
}
