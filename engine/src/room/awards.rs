//! The awards at the end of a match, drawn from the results in the room's log.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::format::Game;
use super::match_table::MatchStanding;
use super::matches::Match;
use super::placing::Placing;
use super::state::Room;
use crate::ids::Seat;

/// An award that more players than this would share is not given, unless they played as one team.
const MAX_SHARERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum AwardKind {
    /// The most squares revealed.
    MostSquares,
    /// The most squares revealed by someone who made no mistake on any board.
    Flawless,
    /// The shortest time for a board in a race, in milliseconds, before any penalty.
    Fastest,
    /// The most countries named.
    MostCountries,
    /// The most clues shared.
    MostShared,
    /// The most places gained since the first round.
    Comeback,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Award {
    pub kind: AwardKind,
    pub seats: Vec<Seat>,
    /// The figure that won it.
    pub value: u64,
}

type Figures = BTreeMap<Seat, u64>;

impl Match {
    fn totals(&self, game: Game, figure: impl Fn(&Placing) -> u64) -> Figures {
        let mut totals = Figures::new();
        for placing in
            self.results.iter().filter(|result| result.game == game).flat_map(|result| &result.placings)
        {
            *totals.entry(placing.seat).or_default() += figure(placing);
        }
        totals
    }

    /// Whether these players were all in one team in any round.
    fn were_one_team(&self, seats: &[Seat]) -> bool {
        self.results.iter().any(|result| {
            let team_of = |seat: &Seat| result.placings.iter().find(|placing| placing.seat == *seat)?.team;
            seats
                .first()
                .and_then(team_of)
                .is_some_and(|team| seats.iter().all(|seat| team_of(seat) == Some(team)))
        })
    }

    fn best_times(&self) -> Figures {
        let races =
            self.results.iter().filter(|result| result.game == Game::Deduction && result.format.is_race());
        let mut best = Figures::new();
        for placing in races.flat_map(|result| &result.placings).filter(|placing| placing.points > 0) {
            if let Some(time) = placing.solved_ms.map(|counted| counted - placing.penalty_ms) {
                best.entry(placing.seat).and_modify(|best| *best = time.min(*best)).or_insert(time);
            }
        }
        best
    }
}

impl Room {
    /// The awards of the latest match. There are none until it is over.
    pub fn awards(&self) -> Vec<Award> {
        let Some(held) = self.latest_match().filter(|held| held.is_over) else { return Vec::new() };
        let squares = held.totals(Game::Deduction, |placing| placing.revealed.into());
        let mistakes = held.totals(Game::Deduction, |placing| placing.mistakes.into());
        let mut flawless = squares.clone();
        flawless.retain(|seat, _| mistakes.get(seat) == Some(&0));

        let places: BTreeMap<_, _> = self.match_table().iter().map(|row| (row.seat, row.place)).collect();
        let gained =
            |row: &MatchStanding| Some((row.seat, row.place.checked_sub(*places.get(&row.seat)?)?.into()));
        let comebacks = self.match_table_after(1).iter().filter_map(gained).collect();
        [
            (AwardKind::Fastest, held.best_times()),
            (AwardKind::MostSquares, squares),
            (AwardKind::Flawless, flawless),
            (AwardKind::MostCountries, held.totals(Game::Mystery, |placing| placing.revealed.into())),
            (AwardKind::MostShared, held.totals(Game::Deduction, |placing| placing.shared.into())),
            (AwardKind::Comeback, comebacks),
        ]
        .into_iter()
        .filter_map(|(kind, figures)| self.award(held, kind, figures, places.len()))
        .collect()
    }

    /// Gives it to whoever has the best figure, unless that singles nobody out of `players`.
    fn award(&self, held: &Match, kind: AwardKind, mut figures: Figures, players: usize) -> Option<Award> {
        figures.retain(|&seat, &mut figure| figure > 0 && !self.is_removed(seat));
        let value =
            *if kind == AwardKind::Fastest { figures.values().min() } else { figures.values().max() }?;
        let seats: Vec<Seat> =
            figures.into_iter().filter(|&(_, figure)| figure == value).map(|(seat, _)| seat).collect();
        let is_telling = (seats.len() <= MAX_SHARERS || held.were_one_team(&seats))
            && (seats.len() < players || players == 1);
        is_telling.then_some(Award { kind, seats, value })
    }
}
