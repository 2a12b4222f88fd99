//! The plan of a round: its plays, its board and its clock.

use serde::{Deserialize, Serialize};

use super::format::Game;
use super::pacer::Pacer;
use super::plays::{Plays, Team};
use crate::cells::Cells;
use crate::country::Country;
use crate::ids::Millis;
use crate::level::{Level, Size};
use crate::play::{Hand, PlayOptions};

/// What is fixed when a round starts. It is stored in the room's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub plays: Plays,
    /// `None` in a log from when a room kept to one game.
    #[serde(default)]
    pub game: Option<Game>,
    pub size: Size,
    pub level: Level,
    /// The id of the board's theme. `None` in Mystery.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    /// When play begins. For a race, that is the end of the countdown.
    pub starts: Millis,
    pub deadline: Option<Millis>,
    /// The hidden country of a Mystery. Show clients only `Round::answer`.
    #[serde(default)]
    pub answer: Option<Country>,
    /// `None` if the board was made for this round, and for it alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
    /// In a race with hints, what each step of one adds to the time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint_cost_ms: Option<u64>,
    /// What fills the empty lanes of a public race.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pacers: Vec<Pacer>,
}

/// Where a round's board comes from, if it can be played outside the round too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Source {
    /// A board's link. Only the host is told which.
    Shared,
    /// The daily of the day on which the round began. Solving it keeps a streak, and seeing it forfeits a ranking.
    Daily { day: String },
    /// A board of the week in which the round began, by its link. Seeing it forfeits its place in the weekly ranking.
    Weekly { day: String },
    /// A daily of an earlier day.
    Archive { day: String },
    /// One of the boards that public races share, so that earlier plays of it can be ghosts.
    Public,
}

impl Plan {
    /// A plan for a new board of the default size and level, with no time limit.
    pub fn new(game: Game, plays: Plays, now: Millis) -> Self {
        Self {
            starts: now.plus(plays.format().countdown_ms()),
            plays,
            game: Some(game),
            size: Size::default(),
            level: Level::default(),
            theme: None,
            deadline: None,
            answer: None,
            source: None,
            hint_cost_ms: None,
            pacers: Vec::new(),
        }
    }

    /// The options of one team's play. In split clues `hands` and `head_start` come from the generator, and otherwise
    /// they are empty.
    pub fn play_options(&self, team: &Team, hands: &[Cells], head_start: Cells) -> PlayOptions {
        let dealt = hands.iter().zip(&team.holders);
        PlayOptions {
            race: self.plays.format().is_race(),
            race_hints: self.hint_cost_ms.is_some(),
            deadline: self.deadline,
            hands: dealt.map(|(&cells, &holder)| Hand { cells, holder }).collect(),
            head_start,
        }
    }
}
