//! The easiest next step: the fewest clues that, taken together, force something.
//!
//! A board's *effort* comes from playing it easiest step first. A step that needs k clues at once
//! costs k - 1, and reveals all that any k clues force.

use crate::cells::Cells;
use crate::known::Known;
use crate::solver::{self, Budget, Rule, SolveError};

/// The most clues that any step of a generated board needs at once.
pub const MAX_CLUES: u8 = 4;

/// A subset of a list of clues, as a bitset of their indices. A board has far fewer than 128 clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group(u128);

impl Group {
    pub fn members(self) -> impl Iterator<Item = usize> {
        let rest = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        rest.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize)
    }
}

/// The smallest groups that force anything, each with what it forces.
#[derive(Clone, Debug)]
pub struct Step {
    /// How many clues each of the groups has.
    pub clues: u8,
    pub groups: Vec<(Group, Known)>,
}

impl Step {
    pub fn forced(&self) -> Known {
        self.groups.iter().fold(Known::NOTHING, |all, (_, forced)| all.and(*forced))
    }
}

/// The easiest step among groups of at most `most` clues, each clue given as its rules. If `through` is
/// given, only groups that include the clue at that index are considered.
pub fn easiest(
    known: Known,
    clues: &[&[Rule]],
    through: Option<usize>,
    most: u8,
    budget: &mut Budget,
) -> Result<Option<Step>, SolveError> {
    // No group forces more than all the clues do, and usually they force nothing.
    let candidates = solver::forced(known, clues.iter().copied().flatten(), budget)?.cells();
    easiest_within(candidates, known, clues, through, most, budget)
}

/// As `easiest`, for a caller who knows that the clues force no square outside `candidates`.
pub fn easiest_within(
    candidates: Cells,
    known: Known,
    clues: &[&[Rule]],
    through: Option<usize>,
    most: u8,
    budget: &mut Budget,
) -> Result<Option<Step>, SolveError> {
    if candidates.is_empty() {
        return Ok(None);
    }
    let reach: Vec<Cells> = clues.iter().map(|rules| solver::in_question(known, rules)).collect();
    let starts = (0..clues.len()).filter(|&clue| through.is_none_or(|only| only == clue));
    let mut groups: Vec<Group> = starts.map(|clue| Group(1 << clue)).collect();
    for size in 1..=most {
        if size > 1 {
            groups = grown(&groups, &reach);
        }
        let mut forcing = Vec::new();
        for &group in groups.iter().filter(|group| group.members().any(|clue| reach[clue].meets(candidates)))
        {
            let rules = group.members().flat_map(|clue| clues[clue]);
            let forced = solver::forced_within(candidates, known, rules, budget)?;
            if forced != Known::NOTHING {
                forcing.push((group, forced));
            }
        }
        if !forcing.is_empty() {
            return Ok(Some(Step { clues: size, groups: forcing }));
        }
    }
    Ok(None)
}

/// Every way to extend one of `groups` by a clue that shares a hidden square with it. Clues that share none
/// force nothing together that they do not force apart.
fn grown(groups: &[Group], reach: &[Cells]) -> Vec<Group> {
    let mut larger = Vec::new();
    for &group in groups {
        let cells: Cells = group.members().map(|clue| reach[clue]).collect();
        let joining = (0..reach.len()).filter(|&clue| group.0 >> clue & 1 == 0 && reach[clue].meets(cells));
        larger.extend(joining.map(|clue| Group(group.0 | 1 << clue)));
    }
    larger.sort_unstable();
    larger.dedup();
    larger
}
