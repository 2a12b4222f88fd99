//! Backtracking search with constraint propagation (DPLL), for one world that satisfies a set of rules.

use super::budget::{Budget, OutOfBudget};
use super::rule::Rule;
use super::status::Status;
use crate::cells::{Cell, Cells, State};
use crate::known::Known;

/// A rule in a search. Rules that hold are swapped to the back of their slice, so a prefix of it is
/// always the rules still open, and backing out of a guess needs no undoing.
pub(super) struct Entry<'a> {
    rule: &'a Rule,
    /// How often the rule has refuted a guess. Branching prefers rules that fail often, as in dom/wdeg.
    failures: u32,
}

impl<'a> From<&'a Rule> for Entry<'a> {
    fn from(rule: &'a Rule) -> Self {
        Self { rule, failures: 0 }
    }
}

pub(super) struct Search<'b> {
    pub budget: &'b mut Budget,
    /// The world whose states are guessed first.
    pub preferred: Cells,
}

impl Search<'_> {
    /// Propagates to a fixed point, starting from the squares in `changed`, or from all rules for `None`.
    /// Returns how many rules are still open, or `None` if one is broken.
    pub fn propagate(
        &mut self,
        rules: &mut [Entry<'_>],
        known: &mut Known,
        changed: Option<Cells>,
    ) -> Result<Option<usize>, OutOfBudget> {
        let mut open = rules.len();
        // The changed squares not yet propagated, for the cheap rules and for the connectivity rules. The
        // cheap rules go first.
        let mut unseen = [changed; 2];
        while let Some(pass) = unseen.iter().position(|cells| *cells != Some(Cells::NONE)) {
            let changed = unseen[pass].replace(Cells::NONE);
            let before = known.cells();
            let mut index = 0;
            while index < open {
                let rule = rules[index].rule;
                if rule.is_connectivity() == (pass == 1)
                    && changed.is_none_or(|cells| cells.meets(rule.cells()))
                {
                    self.budget.spend(rule.cost())?;
                    match rule.propagate(known) {
                        Status::Broken => {
                            rules[index].failures = rules[index].failures.saturating_add(1);
                            return Ok(None);
                        }
                        Status::Holds => {
                            open -= 1;
                            rules.swap(index, open);
                            continue;
                        }
                        Status::Open => {}
                    }
                }
                index += 1;
            }
            for cells in unseen.iter_mut().flatten() {
                *cells |= known.cells() - before;
            }
        }
        Ok(Some(open))
    }

    /// Extends `known`, in which `changed` are new, until every rule holds. The squares that the
    /// result leaves out may be in either state.
    pub fn solve(
        &mut self,
        rules: &mut [Entry<'_>],
        mut known: Known,
        changed: Cells,
    ) -> Result<Option<Known>, OutOfBudget> {
        let Some(open) = self.propagate(rules, &mut known, Some(changed))? else { return Ok(None) };
        let mut rules = &mut rules[..open];
        // Components that share no open square are independent, so a failure in one is final.
        while let Some(cell) = self.choose(rules, known)? {
            let (group, rest) = split_off(rules, cell, known);
            let state = State::of(cell, self.preferred);
            let mut found = self.solve(group, known.with(cell, state), cell.into())?;
            if found.is_none() {
                // Symmetry breaking: no square that is interchangeable with this one can be in that state
                // either.
                let interchangeable = interchangeable(group, cell, known);
                found = self.solve(group, known.with(interchangeable, state.other()), interchangeable)?;
            }
            let Some(found) = found else { return Ok(None) };
            known = found;
            rules = rest;
        }
        Ok(Some(known))
    }

    /// The square to branch on: one from the rule with the lowest ratio of open squares to failures.
    fn choose(&mut self, rules: &[Entry<'_>], known: Known) -> Result<Option<Cell>, OutOfBudget> {
        self.budget.spend(rules.len() as u64)?;
        let slack = |entry: &&Entry<'_>| {
            (u64::from((entry.rule.cells() - known.cells()).len()) << 32) / (u64::from(entry.failures) + 1)
        };
        let Some(tightest) = rules.iter().min_by_key(slack) else { return Ok(None) };
        // Among that rule's squares, prefer those that other rules mention too.
        let shared = |cells: Cells, entry: &Entry<'_>| match cells & entry.rule.cells() {
            Cells::NONE => cells,
            both => both,
        };
        Ok(rules.iter().fold(tightest.rule.frontier(known), shared).first())
    }
}

/// The open squares that could trade states with `cell` under all of `rules`, `cell` included.
pub(super) fn interchangeable(rules: &[Entry<'_>], cell: Cell, known: Known) -> Cells {
    rules
        .iter()
        .fold(open_cells(rules, known) | cell, |cells, entry| entry.rule.symmetric_with(cell, cells, known))
}

pub(super) fn open_cells(rules: &[Entry<'_>], known: Known) -> Cells {
    rules.iter().map(|entry| entry.rule.cells()).collect::<Cells>() - known.cells()
}

/// Partitions `rules` into the connected component of `cell`, linked through open squares, and the rest.
pub(super) fn split_off<'s, 'a>(
    rules: &'s mut [Entry<'a>],
    cell: Cell,
    known: Known,
) -> (&'s mut [Entry<'a>], &'s mut [Entry<'a>]) {
    let mut linked = Cells::from(cell);
    let mut taken = 0;
    loop {
        let before = taken;
        for index in before..rules.len() {
            if rules[index].rule.cells().meets(linked) {
                linked |= rules[index].rule.cells() - known.cells();
                rules.swap(index, taken);
                taken += 1;
            }
        }
        if taken == before {
            return rules.split_at_mut(taken);
        }
    }
}
