//! Choosing a country's hints, from all that are plainly true of it.

use std::collections::BTreeSet;

use super::flag::Feature;
use super::hint::{FlagHint, Preference};
use crate::country::Country;

/// The number of hints in a riddle.
pub(super) const COUNT: usize = 8;
/// Past this many, hints of what a flag lacks give way to geography.
const MAX_ABSENCES: usize = 2;

struct Candidate {
    hint: FlagHint,
    leaves: BTreeSet<Country>,
}

/// Whether `hint` already says what `other` says, when both are true of one flag.
fn covers(hint: &FlagHint, other: &FlagHint) -> bool {
    use Feature::*;
    use FlagHint::*;
    match (hint, other) {
        (Has { feature }, Has { feature: other }) => matches!(
            (feature, other),
            (Eagles, Birds)
                | (Birds | Lions, Animals)
                | (UnionJack, Cross | Saltire | Edging)
                | (Sun, Disc)
                | (Edging, UnequalBands)
                | (BicolorVertical, HoistBand)
        ),
        (Has { feature: NoSymbols }, Absent { feature }) => *feature != Triangle,
        (Has { feature: HorizontalTricolor | VerticalTricolor | BicolorVertical }, ColorCount { .. })
        | (StarCount { .. } | StarColor { .. }, Has { feature: Stars })
        | (BandCount { .. }, Has { feature: Stripes })
        | (BandOrder { .. }, OuterBand { .. })
        | (BandOrder { vertical: true, .. }, HoistColor { .. }) => true,
        _ => false,
    }
}

/// Chooses greedily: the palette, then whichever hint leaves the fewest countries until one is left, then the
/// rarest of the rest. At each step, more obvious kinds of hint go first. At most `most_of_flag` of the hints
/// are about the flag, and the others are geography. `None` if they leave more than one country.
fn attempt(candidates: &[Candidate], most_of_flag: usize) -> Option<Vec<FlagHint>> {
    let mut left: Vec<&Candidate> = candidates.iter().collect();
    let mut chosen = Vec::<FlagHint>::new();
    let mut field = Country::all().collect::<BTreeSet<_>>();
    while chosen.len() < COUNT {
        if chosen.len() == most_of_flag {
            left.retain(|candidate| candidate.hint.preference() >= Preference::Subregion);
        }
        if chosen.iter().filter(|hint| hint.preference() == Preference::Absence).count() == MAX_ABSENCES {
            left.retain(|candidate| candidate.hint.preference() != Preference::Absence);
        }
        let rank = |&index: &usize| {
            let Candidate { hint, leaves } = left[index];
            let remaining = leaves.intersection(&field).count();
            let is_palette = matches!(hint, FlagHint::Colors { .. });
            let is_geography = hint.preference() >= Preference::Subregion;
            let is_idle = remaining == field.len();
            (!is_palette, is_geography, is_idle, hint.preference(), remaining, leaves.len())
        };
        let best = left.remove((0..left.len()).min_by_key(rank)?);
        field.retain(|country| best.leaves.contains(country));
        chosen.push(best.hint.clone());
    }
    (field.len() == 1).then_some(chosen)
}

/// The hints for `target`, with as little geography as will rule out every other country.
pub(super) fn choose(target: Country) -> Vec<FlagHint> {
    let all = FlagHint::all_of(target);
    let candidates: Vec<Candidate> = all
        .iter()
        .filter(|other| !all.iter().any(|hint| covers(hint, other)))
        .map(|hint| Candidate { hint: hint.clone(), leaves: hint.leaves() })
        .collect();
    let hints = (1..=COUNT).rev().find_map(|most_of_flag| attempt(&candidates, most_of_flag));
    hints.unwrap_or_else(|| panic!("{target} needs {COUNT} hints that fit it alone"))
}
