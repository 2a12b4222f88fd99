//! How near a guess is to the hidden country.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::flag::Flag;
use super::{Color, Country, Pattern, Region};

/// It describes the guess, and says of the hidden country only where the two agree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Feedback {
    pub country: Country,
    pub correct: bool,
    /// The main colours of the guess that the hidden flag has too.
    pub shared_colors: Vec<Color>,
    /// Those that it lacks.
    pub other_colors: Vec<Color>,
    pub pattern: Pattern,
    pub same_pattern: bool,
    pub region: Region,
    pub same_region: bool,
    pub subregion: Region,
    pub same_subregion: bool,
    /// From 0 to 100, which only the right guess reaches.
    pub similarity: u8,
}

/// So many `points`, times the share of all items that are in both sets, rounded down.
fn overlap<T: Ord>(points: usize, one: &BTreeSet<T>, other: &BTreeSet<T>) -> usize {
    (points * one.intersection(other).count()).checked_div(one.union(other).count()).unwrap_or(points)
}

impl Feedback {
    pub fn on(country: Country, target: Country) -> Self {
        let (guessed, hidden, correct) = (Flag::of(country), Flag::of(target), country == target);
        let (region, subregion) = (country.region(), country.subregion());
        let (same_region, same_subregion) = (region == target.region(), subregion == target.subregion());
        let same_pattern = guessed.pattern == hidden.pattern;
        let points = overlap(40, &guessed.colors, &hidden.colors)
            + overlap(20, &guessed.features, &hidden.features)
            + 20 * usize::from(same_pattern)
            + 10 * usize::from(same_region)
            + 10 * usize::from(same_subregion);
        let (shared_colors, other_colors) =
            guessed.colors.iter().partition(|color| hidden.colors.contains(color));
        Self {
            country,
            correct,
            shared_colors,
            other_colors,
            pattern: guessed.pattern,
            same_pattern,
            region,
            same_region,
            subregion,
            same_subregion,
            similarity: points.min(if correct { 100 } else { 99 }) as u8,
        }
    }
}
