//! Drawing a country, and choosing and ordering its hints.

use std::collections::BTreeSet;

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::flag::{Feature, Flag};
use super::hint::{FlagHint, Preference};
use crate::country::Country;

/// The number of hints in a riddle, which is also the number of guesses that it allows.
pub const HINTS: usize = 8;
/// When one hint's flags are a subset of another's, it takes this many flags to count as implication rather
/// than coincidence.
const MIN_IMPLYING_FLAGS: usize = 5;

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

struct Candidate {
    hint: FlagHint,
    fits: BTreeSet<Country>,
}

impl Candidate {
    /// Whether this hint makes `other` redundant for a player who has read it.
    fn makes_redundant(&self, other: &Self) -> bool {
        // No Nordic cross has a star, but only someone who knows them all could tell that from the cross.
        let is_plain_to_see = matches!(
            (&self.hint, &other.hint),
            (FlagHint::Has { .. }, FlagHint::Has { .. } | FlagHint::Proportion { .. })
                | (FlagHint::Has { feature: Feature::NoSymbols }, FlagHint::Absent { .. })
        );
        let implies = self.fits == other.fits
            || self.fits.len() >= MIN_IMPLYING_FLAGS && self.fits.is_subset(&other.fits);
        is_plain_to_see && implies && self.hint.tier() <= other.hint.tier()
    }
}

/// Whether a hint would only repeat what this flag's other hints say, or leave them nothing to say.
fn is_redundant(hint: &FlagHint, flag: &Flag) -> bool {
    let counted = [Feature::HorizontalTricolor, Feature::VerticalTricolor, Feature::BicolorVertical];
    match hint {
        FlagHint::ColorCount { .. } => counted.into_iter().any(|feature| flag.has(feature)),
        // Beside the palette, these would give away the order of the bands.
        FlagHint::OuterBand { .. } => flag.bands.len() == 2,
        FlagHint::HoistColor { .. } => flag.vertical && flag.bands.len() == 2,
        _ => false,
    }
}

/// Chooses hints greedily: the palette, then whichever hint leaves the fewest countries until one is left,
/// then the rarest of the rest. At each step, more obvious kinds of hint go first.
fn choose(target: Country) -> Vec<FlagHint> {
    let mut left: Vec<Candidate> = FlagHint::all_of(target)
        .into_iter()
        .filter(|hint| !is_redundant(hint, Flag::of(target)))
        .map(|hint| Candidate { fits: hint.fits(), hint })
        .collect();
    let mut chosen = Vec::<Candidate>::new();
    let mut field = Country::all().collect::<BTreeSet<_>>();
    while chosen.len() < HINTS {
        let rank = |&index: &usize| {
            let Candidate { hint, fits } = &left[index];
            let remaining = fits.intersection(&field).count();
            let is_palette = matches!(hint, FlagHint::Colors { .. });
            let is_last_resort = hint.preference() == Preference::Geography && chosen.len() + 1 < HINTS;
            let is_idle = remaining == field.len();
            let is_echo = chosen.iter().any(|earlier| earlier.fits == *fits);
            let is_filler = is_idle && hint.preference() == Preference::Geography;
            (
                !is_palette,
                is_last_resort || is_filler,
                is_idle,
                is_echo,
                hint.preference(),
                remaining,
                fits.len(),
            )
        };
        let best = left.remove((0..left.len()).min_by_key(rank).expect("every flag has enough hints"));
        left.retain(|other| !best.makes_redundant(other));
        field.retain(|country| best.fits.contains(country));
        chosen.push(best);
    }
    chosen.into_iter().map(|candidate| candidate.hint).collect()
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
