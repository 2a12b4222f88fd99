//! A constraint compiled for the solver, and its propagator.

use super::status::Status;
use super::sum::{Numbers, WeightedSum, passing, up_to};
use crate::cells::{Cell, Cells, State};
use crate::constraint::Constraint;
use crate::grid::Grid;
use crate::known::Known;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    cells: Cells,
    kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    WeightedSum(WeightedSum),
    Among { parts: Box<[WeightedSum]>, allowed: Numbers },
    Connected { grid: Grid, state: State },
}

impl Rule {
    pub fn new(grid: Grid, constraint: &Constraint) -> Self {
        let sum = |sum: WeightedSum| Self { cells: sum.cells, kind: Kind::WeightedSum(sum) };
        match constraint {
            Constraint::Count(count) => sum(WeightedSum::counting(count)),
            Constraint::Compare(compare) => sum(WeightedSum::comparing(compare)),
            &Constraint::Connected { cells, state } => Self { cells, kind: Kind::Connected { grid, state } },
            Constraint::Among { of, test } => {
                let parts: Box<[WeightedSum]> = of.iter().map(WeightedSum::of).collect();
                let cells = parts.iter().map(|part| part.cells).collect();
                Self { cells, kind: Kind::Among { parts, allowed: passing(*test) } }
            }
        }
    }

    pub fn compile<'a>(grid: Grid, constraints: impl IntoIterator<Item = &'a Constraint>) -> Vec<Self> {
        constraints.into_iter().map(|constraint| Self::new(grid, constraint)).collect()
    }

    /// The squares that can make a difference to this rule.
    pub const fn cells(&self) -> Cells {
        self.cells
    }

    /// The budget that one propagation of this rule costs.
    pub(super) fn cost(&self) -> u64 {
        match &self.kind {
            Kind::WeightedSum(_) => 1,
            Kind::Among { parts, .. } => 1 + parts.len() as u64,
            Kind::Connected { .. } => 4,
        }
    }

    pub(super) const fn is_connectivity(&self) -> bool {
        matches!(self.kind, Kind::Connected { .. })
    }

    /// Adds to `known` the squares that this rule alone forces. If all its squares are known, the result is
    /// never `Open`.
    pub(super) fn propagate(&self, known: &mut Known) -> Status {
        match &self.kind {
            Kind::WeightedSum(sum) => sum.propagate(known),
            Kind::Among { parts, allowed } => among(parts, *allowed, known),
            &Kind::Connected { grid, state } => connected(grid, self.cells, state, known),
        }
    }

    /// The open squares to branch on first, in order to decide this rule soon.
    pub(super) fn frontier(&self, known: Known) -> Cells {
        let open = self.cells - known.cells();
        match &self.kind {
            Kind::WeightedSum(_) => open,
            Kind::Among { parts, .. } => undecided(parts, known)
                .map(|part| part.cells & open)
                .min_by_key(|cells| cells.len())
                .unwrap_or(open),
            &Kind::Connected { grid, state } => {
                // Branch beside the group with the fewest open neighbours, which is the likeliest to be cut
                // off.
                let mut members = self.cells & known.in_state(state);
                let mut tightest = open;
                while let Some(start) = members.first() {
                    let group = grid.flood(start, members);
                    let exits = grid.spread(group) & open;
                    if !exits.is_empty() && exits.len() < tightest.len() {
                        tightest = exits;
                    }
                    members -= group;
                }
                tightest
            }
        }
    }

    /// The squares of `cells` that are symmetric with `cell` under this rule: swapping their states changes
    /// nothing.
    pub(super) fn symmetric_with(&self, cell: Cell, cells: Cells, known: Known) -> Cells {
        match &self.kind {
            _ if !self.cells.contains(cell) && !self.cells.meets(cells) => cells,
            Kind::WeightedSum(sum) => sum.symmetric_with(cell, cells),
            Kind::Among { parts, .. } => {
                undecided(parts, known).fold(cells, |cells, part| part.symmetric_with(cell, cells))
            }
            Kind::Connected { .. } if self.cells.contains(cell) => cell.into(),
            Kind::Connected { .. } => cells - self.cells,
        }
    }
}

fn undecided(parts: &[WeightedSum], known: Known) -> impl Iterator<Item = &WeightedSum> {
    parts.iter().filter(move |part| part.verdict(known).is_none())
}

fn among(parts: &[WeightedSum], allowed: Numbers, known: &mut Known) -> Status {
    let before = *known;
    let mut holding = 0;
    let mut open = 0;
    for part in parts {
        match part.verdict(before) {
            Some(holds) => holding += u8::from(holds),
            None => open += 1,
        }
    }
    let must_hold = match allowed >> holding & up_to(open) {
        0 => return Status::Broken,
        wanted if wanted == up_to(open) => return Status::Holds,
        wanted if wanted == 1 << open => true,
        1 => false,
        _ => return Status::Open,
    };
    let broken = undecided(parts, before)
        .map(|&part| if must_hold { part } else { part.negated() })
        .any(|part| part.propagate(known) == Status::Broken);
    if broken { Status::Broken } else { Status::Open }
}

fn connected(grid: Grid, cells: Cells, state: State, known: &mut Known) -> Status {
    let members = cells & known.in_state(state);
    let open = cells - known.cells();
    let Some(start) = members.first() else {
        return if open.len() <= 1 { Status::Holds } else { Status::Open };
    };
    let reachable = grid.flood(start, members | open);
    if !members.is_within(reachable) {
        return Status::Broken;
    }
    *known = known.with(open - reachable, state.other());
    let joined = grid.flood(start, members) == members && reachable.is_within(grid.spread(members));
    if joined { Status::Holds } else { Status::Open }
}
