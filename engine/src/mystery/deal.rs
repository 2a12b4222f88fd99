//! Drawing a country, and ordering its hints.

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::choice::{self, choose};
use super::hint::FlagHint;
use crate::country::Country;

/// The number of guesses that a riddle allows: one for each of its hints.
pub const HINTS: usize = choice::COUNT;

/// A hidden country and its hints. Only the server ever holds one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Riddle {
    pub target: Country,
    /// In the order that they are shown.
    pub hints: Vec<FlagHint>,
}

impl Riddle {
    /// The riddle for `target`. A country always has the same hints; only their order within each tier is
    /// random.
    pub fn about(target: Country, rng: &mut impl Rng) -> Self {
        let mut hints = choose(target);
        hints.shuffle(rng);
        // The sort is stable, so each tier keeps the order that the shuffle gave it.
        hints.sort_by_key(FlagHint::tier);
        Self { target, hints }
    }
}

/// The countries most recently drawn for a player or a room, latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recent(Vec<Country>);

impl Recent {
    /// A country is not drawn again until this many others have been.
    const GAMES: usize = 50;

    /// Draws uniformly from the countries that are not recent, and records the draw.
    pub fn draw(&mut self, rng: &mut impl Rng) -> Country {
        let fresh = Country::all().filter(|country| !self.0.contains(country));
        let drawn = fresh.choose(rng).expect("there are more countries than are remembered");
        self.0.insert(0, drawn);
        self.0.truncate(Self::GAMES);
        drawn
    }

    /// Merges two histories, keeping the latest of each. It is used when two accounts are merged.
    #[must_use]
    pub fn merged(self, other: Self) -> Self {
        let mut both: Vec<_> =
            self.0.into_iter().enumerate().chain(other.0.into_iter().enumerate()).collect();
        both.sort_by_key(|&(age, _)| age);
        Self(both.into_iter().map(|(_, country)| country).take(Self::GAMES).collect())
    }
}
