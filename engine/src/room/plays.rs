//! A round as a list of teams, each on a play of its own. Co-op is one team, and a race is teams of one.

use serde::{Deserialize, Serialize};

use super::format::{Format, Mode, TeamCount, TeamId};
use crate::ids::{PlayId, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team {
    pub play: PlayId,
    /// Everyone who has been in it, whether or not they still play. Empty for the one team of a round that is not
    /// a race, since the whole room is in that.
    pub members: Vec<Seat>,
    /// In split clues, the seat that holds each hand.
    pub holders: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredPlays", into = "StoredPlays")]
pub struct Plays {
    format: Format,
    pub(super) teams: Vec<Team>,
}

impl Plays {
    /// The plays of a new round for `teams`, as `Room::arrange` made them, each with an id from `new_id`.
    ///
    /// In split clues every team has the hands of the largest, so in a smaller one some players hold two.
    pub fn new(format: Format, teams: Vec<Vec<Seat>>, mut new_id: impl FnMut() -> PlayId) -> Self {
        let largest = teams.iter().map(Vec::len).max().unwrap_or_default();
        let hands = if format.mode == Mode::Split { largest } else { 0 };
        let team = |members: Vec<Seat>| Team {
            play: new_id(),
            holders: members.iter().copied().cycle().take(hands).collect(),
            members: if format.is_race() { members } else { Vec::new() },
        };
        Self { format, teams: teams.into_iter().map(team).collect() }
    }

    pub const fn format(&self) -> Format {
        self.format
    }

    pub fn teams(&self) -> &[Team] {
        &self.teams
    }

    /// The teams of a team race, with their numbers. Nothing in any other round.
    pub fn numbered(&self) -> impl Iterator<Item = (TeamId, &Team)> + Clone {
        self.format.teams.into_iter().flat_map(TeamCount::ids).zip(&self.teams)
    }

    /// The number of the team that `seat` is in, in a team race.
    pub fn team_number(&self, seat: Seat) -> Option<TeamId> {
        self.numbered().find(|(_, team)| team.members.contains(&seat)).map(|(number, _)| number)
    }

    /// The number of the team whose play this is, in a team race.
    pub fn number_of(&self, play: PlayId) -> Option<TeamId> {
        self.numbered().find(|(_, team)| team.play == play).map(|(number, _)| number)
    }

    /// How many hands each team's clues are dealt into, in split clues.
    pub fn hands(&self) -> Option<usize> {
        self.teams.first().map(|team| team.holders.len()).filter(|&hands| hands > 0)
    }

    /// The one team of a round that is not a race.
    pub fn everyone(&self) -> Option<&Team> {
        self.teams.first().filter(|_| !self.format.is_race())
    }

    /// The play that everyone shares, unless this is a race.
    pub fn shared(&self) -> Option<PlayId> {
        self.everyone().map(|team| team.play)
    }

    /// In a race, each member of each team with their play.
    pub fn racers(&self) -> impl Iterator<Item = (Seat, PlayId)> + Clone {
        self.teams.iter().flat_map(|team| team.members.iter().map(|&seat| (seat, team.play)))
    }

    pub(super) fn is_racer(&self, seat: Seat) -> bool {
        self.racers().any(|(racer, _)| racer == seat)
    }

    /// The team whose play this is. `None` for a play of another round.
    pub fn on(&self, play: PlayId) -> Option<&Team> {
        self.teams.iter().find(|team| team.play == play)
    }

    pub fn contains(&self, play: PlayId) -> bool {
        self.on(play).is_some()
    }

    pub fn all(&self) -> impl Iterator<Item = PlayId> {
        self.teams.iter().map(|team| team.play)
    }

    pub(super) fn index_of(&self, seat: Seat) -> Option<usize> {
        self.teams.iter().position(|team| !self.format.is_race() || team.members.contains(&seat))
    }

    /// The team that `seat` plays in or watches.
    pub fn team_of(&self, seat: Seat) -> Option<&Team> {
        self.index_of(seat).map(|index| &self.teams[index])
    }

    /// The play that `seat` plays on or watches.
    pub fn of(&self, seat: Seat) -> Option<PlayId> {
        self.team_of(seat).map(|team| team.play)
    }

    /// Whether `play` is one of this round's, and not the one that `seat` plays on or watches.
    pub fn is_rivals(&self, seat: Seat, play: PlayId) -> bool {
        self.contains(play) && self.of(seat) != Some(play)
    }
}

/// How a room's log holds `Plays`.
#[derive(Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "snake_case")]
enum StoredPlays {
    Coop { play: PlayId },
    Race { racers: Vec<(Seat, PlayId)> },
    Split { play: PlayId, holders: Vec<Seat> },
    Teams { each: Mode, teams: Vec<Team> },
}

impl TryFrom<StoredPlays> for Plays {
    type Error = &'static str;

    fn try_from(stored: StoredPlays) -> Result<Self, Self::Error> {
        let everyone = |play, holders| vec![Team { play, members: Vec::new(), holders }];
        let alone = |(seat, play)| Team { play, members: vec![seat], holders: Vec::new() };
        let (format, teams) = match stored {
            StoredPlays::Coop { play } => (Mode::Coop.into(), everyone(play, Vec::new())),
            StoredPlays::Split { play, holders } => (Mode::Split.into(), everyone(play, holders)),
            StoredPlays::Race { racers } => (Mode::Race.into(), racers.into_iter().map(alone).collect()),
            StoredPlays::Teams { each, teams } => {
                (Format { mode: each, teams: Some((teams.len() as i64).try_into()?) }, teams)
            }
        };
        Ok(Self { format, teams })
    }
}

impl From<Plays> for StoredPlays {
    fn from(plays: Plays) -> Self {
        match (plays.everyone(), plays.format.mode) {
            (Some(team), Mode::Split) => Self::Split { play: team.play, holders: team.holders.clone() },
            (Some(team), _) => Self::Coop { play: team.play },
            (None, Mode::Race) => Self::Race { racers: plays.racers().collect() },
            (None, each) => Self::Teams { each, teams: plays.teams },
        }
    }
}
