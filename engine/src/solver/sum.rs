//! Weighted sums: the single form into which the solver compiles both counts and comparisons.

use super::status::Status;
use crate::cells::{Cell, Cells, State};
use crate::constraint::{Compare, Count, Part, Test};
use crate::known::Known;

/// A bitset of the numbers 0 to 127.
pub(super) type Numbers = u128;

/// The numbers from 0 to `last`.
pub(super) const fn up_to(last: u8) -> Numbers {
    Numbers::MAX >> (127 - last)
}

const EVEN: Numbers = Numbers::MAX / 3;

/// The numbers that pass `test`.
pub(super) fn passing(test: Test) -> Numbers {
    let from = |n: i32, above: i64| Numbers::MAX.unbounded_shl((i64::from(n) + above).clamp(0, 128) as u32);
    match test {
        Test::Eq { n } => from(n, 0) & !from(n, 1),
        Test::Ge { n } => from(n, 0),
        Test::Le { n } => !from(n, 1),
        Test::Gt { n } => from(n, 1),
        Test::Even => EVEN,
        Test::Odd => !EVEN,
    }
}

/// The sums that can be made from some ones and some twos.
const fn sums(ones: u8, twos: u8) -> Numbers {
    if ones == 0 { up_to(2 * twos) & EVEN } else { up_to(ones + 2 * twos) }
}

/// Each square of `cells` scores 1 in its scoring state, or 2 if it is in `double`, and the total
/// must be `allowed`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct WeightedSum {
    pub cells: Cells,
    double: Cells,
    /// The squares that score in state 0. The others score in state 1.
    flip: Cells,
    allowed: Numbers,
}

impl WeightedSum {
    pub fn of(part: &Part) -> Self {
        match part {
            Part::Count(count) => Self::counting(count),
            Part::Compare(compare) => Self::comparing(compare),
        }
    }

    pub fn counting(&Count { cells, state, test }: &Count) -> Self {
        let flip = if state == State::Zero { cells } else { Cells::NONE };
        Self { cells, double: Cells::NONE, flip, allowed: passing(test) }
    }

    /// Moves `b` to the left side: its squares score when they are *not* in `b_state`.
    pub fn comparing(&Compare { a, a_state, op, b, b_state }: &Compare) -> Self {
        let zeros = |cells, state| if state == State::Zero { cells } else { Cells::NONE };
        let flip = zeros(a, a_state) | zeros(b, b_state.other());
        if a_state == b_state {
            // A square in both sets counts for both sides or for neither.
            let allowed = passing(op.against((b - a).len().into()));
            return Self { cells: a ^ b, double: Cells::NONE, flip: flip & (a ^ b), allowed };
        }
        let allowed = passing(op.against(b.len().into()));
        if a != b {
            return Self { cells: a | b, double: a & b, flip, allowed };
        }
        // Every square would score 2, and 64 of them would pass 127: halve the scores.
        let halved = (0..=a.len()).filter(|&n| op.against((a.len() - n).into()).passes(n.into()));
        Self { cells: a, double: Cells::NONE, flip, allowed: halved.map(|n| 1 << n).sum() }
    }

    pub const fn negated(self) -> Self {
        Self { allowed: !self.allowed, ..self }
    }

    /// The totals that the open squares may still add, how many of them have weight 1, and how many weight 2.
    fn remainder(&self, known: Known) -> (Numbers, u8, u8) {
        let scored = (known.in_state(State::One) ^ self.flip) & self.cells & known.cells();
        let open = self.cells - known.cells();
        // Counting squares is most of the solver's work, and few sums have any of weight 2.
        if self.double.is_empty() {
            return (self.allowed >> scored.len(), open.len(), 0);
        }
        (
            self.allowed >> (scored.len() + (scored & self.double).len()),
            (open - self.double).len(),
            (open & self.double).len(),
        )
    }

    /// Whether the sum is allowed, or `None` if that still depends on the open squares.
    pub fn verdict(&self, known: Known) -> Option<bool> {
        let (wanted, singles, doubles) = self.remainder(known);
        let possible = sums(singles, doubles);
        match wanted & possible {
            0 => Some(false),
            fitting => (fitting == possible).then_some(true),
        }
    }

    /// Adds to `known` every open square that has only one possible state under this sum.
    pub fn propagate(&self, known: &mut Known) -> Status {
        let (wanted, singles, doubles) = self.remainder(*known);
        let possible = sums(singles, doubles);
        match wanted & possible {
            0 => return Status::Broken,
            fitting if fitting == possible => return Status::Holds,
            _ => {}
        }
        let open = self.cells - known.cells();
        let mut settle = |cells: Cells, score: u8, others: Numbers| {
            if wanted & others == 0 {
                *known = known.and(Known::showing(cells, cells - self.flip));
            } else if wanted >> score & others == 0 {
                *known = known.and(Known::showing(cells, self.flip));
            }
        };
        if singles > 0 {
            settle(open - self.double, 1, sums(singles - 1, doubles));
        }
        if doubles > 0 {
            settle(open & self.double, 2, sums(singles, doubles - 1));
        }
        Status::Open
    }

    /// The squares of `cells` that have the same weight and scoring state as `cell`.
    pub fn symmetric_with(&self, cell: Cell, cells: Cells) -> Cells {
        let same_side = |cells: Cells, set: Cells| cells.in_state(State::of(cell, set), set);
        [self.cells, self.double, self.flip].into_iter().fold(cells, same_side)
    }
}
