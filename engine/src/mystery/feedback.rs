//! How near a guess is to the hidden country.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::flag::{Color, Flag, Pattern};
use crate::country::{Country, Region};

/// The feedback on a guess. It describes the guessed country, and says only whether the hidden country
/// matches each property.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Feedback {
    pub country: Country,
    pub correct: bool,
    /// The main colours of the guess that the hidden flag has too.
    pub shared_colors: Vec<Color>,
    /// The main colours of the guess that the hidden flag lacks.
    pub other_colors: Vec<Color>,
    /// The patterns of the guess that the hidden flag has too.
    pub shared_patterns: Vec<Pattern>,
    /// The patterns of the guess that the hidden flag lacks. One that it arguably has is in neither list.
    pub other_patterns: Vec<Pattern>,
    /// The first of `shared_patterns`, or else of `other_patterns`, or else the guess's most striking.
    pub pattern: Pattern,
    /// Whether the two flags have any pattern in common.
    pub same_pattern: bool,
    pub region: Region,
    pub same_region: bool,
    pub subregion: Region,
    pub same_subregion: bool,
    /// A similarity score from 0 to 100. Only the correct guess scores 100.
    pub similarity: u8,
}

/// `points` times the Jaccard similarity of the two sets (intersection over union), rounded down.
fn overlap<T: Ord>(points: usize, one: &BTreeSet<T>, other: &BTreeSet<T>) -> usize {
    (points * one.intersection(other).count()).checked_div(one.union(other).count()).unwrap_or(points)
}

impl Feedback {
    pub fn on(country: Country, target: Country) -> Self {
        let guessed = Flag::of(country);
        let hidden = Flag::of(target);
        let correct = country == target;
        let region = country.region();
        let subregion = country.subregion();
        let same_region = region == target.region();
        let same_subregion = subregion == target.subregion();
        let (shared_patterns, mut other_patterns): (Vec<_>, Vec<_>) =
            guessed.patterns.iter().partition(|pattern| hidden.patterns.contains(pattern));
        other_patterns.retain(|pattern| !hidden.unclear.patterns.contains(pattern));
        let pattern = *shared_patterns.first().or(other_patterns.first()).unwrap_or(&guessed.patterns[0]);
        let same_pattern = !shared_patterns.is_empty();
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
            shared_patterns,
            other_patterns,
            pattern,
            same_pattern,
            region,
            same_region,
            subregion,
            same_subregion,
            similarity: points.min(if correct { 100 } else { 99 }) as u8,
        }
    }
}
