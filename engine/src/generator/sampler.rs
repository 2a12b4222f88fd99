//! Samples random statements that are true of a solution and natural to say.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::truth::Truth;
use crate::cells::{Cell, Cells, State};
use crate::clue::{Amount, Family, Form, Relation, Selector, Statement};
use crate::grid::Direction;

/// The most squares whose neighbours a player is ever asked to count for one clue.
const MAX_NEIGHBOURHOODS: u8 = 20;

/// One side of a comparison: the number of squares of `set` in `state`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Counted {
    set: Selector,
    state: State,
}

pub(super) struct Sampler<'a, R> {
    pub truth: &'a Truth,
    /// Statements should mention at least one of these squares.
    pub focus: Cells,
    pub rng: &'a mut R,
}

impl<R: Rng> Sampler<'_, R> {
    /// A true statement of `form`, or `None` if the random choices gave nothing worth saying.
    pub fn statement(&mut self, form: Form) -> Option<Statement> {
        let state = *State::BOTH.choose(self.rng)?;
        match form {
            Form::Count if self.rng.random_ratio(1, 12) => {
                let (cell, state) = self.square(self.focus)?;
                Some(Statement::Count { set: Selector::Square { cell }, state, amount: Amount::All })
            }
            Form::Count => {
                let set = self.set()?;
                Some(Statement::Count { set, state, amount: self.amount(self.truth.cells(set), state) })
            }
            Form::Overlap => {
                let (a, b, both) = self.crossing()?;
                (both.len() >= 2).then(|| Statement::Overlap {
                    a,
                    b,
                    state,
                    amount: self.amount(both, state),
                })
            }
            Form::Share => {
                let (a, b, both) = self.crossing()?;
                let n = self.truth.number(both, state);
                let m = self.truth.number(self.truth.cells(a), state);
                (n >= 1).then_some(Statement::Share { a, b, state, n, m })
            }
            Form::OneOf => {
                let set = self.set()?;
                let (cell, state) = self.square(self.truth.cells(set))?;
                let n = self.truth.number(self.truth.cells(set), state);
                (n >= 2).then(|| Statement::OneOf {
                    cell,
                    set,
                    state,
                    n: self.rng.random_ratio(3, 4).then_some(n),
                })
            }
            Form::Beside => self.beside(state),
            Form::Compare => self.comparison(state),
            Form::Implies | Form::ExactlyOne | Form::Alike | Form::Different => self.pair(form, state),
            Form::Nearest => {
                let grid = self.truth.layout.grid;
                let (cell, _) = self.square(grid.all())?;
                let steps =
                    (1..=4).find(|&steps| self.truth.number(grid.within(cell, steps) - cell, state) > 0)?;
                Some(Statement::Nearest { cell, state, steps })
            }
            Form::Connected => self.connection(state),
            Form::Most | Form::Only => self.about_one_of_family(form, state),
            Form::OnlyOne | Form::Each => self.about_whole_family(form, state),
        }
    }

    fn square(&mut self, cells: Cells) -> Option<(Cell, State)> {
        cells.into_iter().choose(self.rng).map(|cell| (cell, State::of(cell, self.truth.solution)))
    }

    fn set_that(&mut self, suits: impl Fn(Selector, Cells) -> bool) -> Option<Selector> {
        let truth = self.truth;
        (0..16)
            .filter_map(|_| truth.kind(self.rng).choose(self.rng).copied())
            .find_map(|(set, cells)| suits(set, cells).then_some(set))
    }

    fn set(&mut self) -> Option<Selector> {
        let focus = self.focus;
        self.set_that(|_, cells| cells.meets(focus))
    }

    /// Two sets that overlap without either containing the other, and their intersection.
    fn crossing(&mut self) -> Option<(Selector, Selector, Cells)> {
        let a = self.set()?;
        let first = self.truth.cells(a);
        let b = self
            .set_that(|_, cells| cells.meets(first) && !cells.is_within(first) && !first.is_within(cells))?;
        Some((a, b, first & self.truth.cells(b)))
    }

    fn amount(&mut self, cells: Cells, state: State) -> Amount {
        let n = self.truth.number(cells, state);
        let slack = u8::from(self.rng.random_ratio(1, 3));
        match self.rng.random_range(0..10_u8) {
            0..=2 if cells.len() >= 3 && n % 2 == 1 => Amount::Odd,
            0 if cells.len() >= 3 => Amount::Even,
            3 if n > slack && n - slack < cells.len() => Amount::AtLeast { n: n - slack },
            4 if n + slack >= 1 && n + slack < cells.len() => Amount::AtMost { n: n + slack },
            _ if n == 0 => Amount::None,
            _ if n == cells.len() => Amount::All,
            _ => Amount::Exactly { n },
        }
    }

    fn beside(&mut self, state: State) -> Option<Statement> {
        let direction = *Direction::ALL.choose(self.rng)?;
        let sideways = matches!(direction, Direction::Left | Direction::Right);
        // A row moved up or down is only another row.
        let set = self.set_that(|set, _| match set {
            Selector::Row { .. } => sideways,
            Selector::Column { .. } => !sideways,
            _ => {
                matches!(set, Selector::Tag { .. } | Selector::Edge | Selector::Corners | Selector::Interior)
            }
        })?;
        let cells = self.truth.layout.grid.shift(self.truth.cells(set), direction);
        let amount = self.amount(cells, state);
        let plain = matches!(amount, Amount::Exactly { .. } | Amount::AtLeast { .. } | Amount::None);
        (plain && cells.len() >= 2).then_some(Statement::Beside { set, direction, state, amount })
    }

    fn comparison(&mut self, state: State) -> Option<Statement> {
        let kind = self.truth.kind(self.rng);
        let one = Counted { set: kind.choose(self.rng)?.0, state };
        let other = if self.rng.random_ratio(1, 4) {
            Counted { set: one.set, state: state.other() }
        } else {
            Counted { set: kind.choose(self.rng)?.0, state }
        };
        let first = self.truth.cells(one.set);
        let second = self.truth.cells(other.set);
        let is_nested = one.set != other.set && (first.is_within(second) || second.is_within(first));
        if is_nested || one == other {
            return None;
        }
        let order = self.truth.number(first, one.state).cmp(&self.truth.number(second, other.state));
        let [a, b] = if order.is_lt() { [other, one] } else { [one, other] };
        let relation = if order.is_eq() { Relation::AsMany } else { Relation::More };
        Some(Statement::Compare { a: a.set, a_state: a.state, relation, b: b.set, b_state: b.state })
    }

    fn pair(&mut self, form: Form, state: State) -> Option<Statement> {
        let (one, one_state) = self.square(self.focus)?;
        let (other, other_state) = self.square(self.truth.layout.grid.within(one, 3) - one)?;
        let a = one.min(other);
        let b = one.max(other);
        match (form, one_state == other_state) {
            (Form::Alike, true) => Some(Statement::Alike { a, b }),
            (Form::Different, false) => Some(Statement::Different { a, b }),
            (Form::ExactlyOne, false) => Some(Statement::ExactlyOne { a, b, state }),
            (Form::Implies, _) => {
                let b_state = if state == one_state { other_state } else { *State::BOTH.choose(self.rng)? };
                Some(Statement::Implies { a: one, a_state: state, b: other, b_state })
            }
            _ => None,
        }
    }

    fn connection(&mut self, state: State) -> Option<Statement> {
        let set = self.set_that(|set, _| {
            matches!(set, Selector::Row { .. } | Selector::Column { .. } | Selector::Board)
        })?;
        let members = self.truth.cells(set).in_state(state, self.truth.solution);
        let both = members.len() == 2 && self.rng.random_ratio(2, 3);
        (members.len() >= 2 && self.truth.layout.grid.is_joined(members)).then_some(Statement::Connected {
            set,
            state,
            both,
        })
    }

    /// Each set of `family` with its number of squares in `state`. `None` if a player would have too many
    /// sets to count.
    fn numbers(&self, family: Family, state: State) -> Option<Vec<(Selector, u8)>> {
        let members = family.members(&self.truth.layout);
        let numbered = members.iter().map(|&set| (set, self.truth.number(self.truth.cells(set), state)));
        (members.len() <= MAX_NEIGHBOURHOODS.into()).then(|| numbered.collect())
    }

    /// A statement that singles out one member of a family.
    fn about_one_of_family(&mut self, form: Form, state: State) -> Option<Statement> {
        let numbers = self
            .set_that(|set, _| set.family().is_some())?
            .family()
            .and_then(|family| self.numbers(family, state))?;
        let is_most = form == Form::Most;
        let chosen = if is_most { numbers.iter().max_by_key(|(_, n)| n) } else { numbers.choose(self.rng) };
        let &(set, n) = chosen?;
        let is_unique = numbers.iter().filter(|(_, other)| *other == n).count() == 1;
        let statement =
            if is_most { Statement::Most { set, state } } else { Statement::Only { set, state, n } };
        is_unique.then_some(statement)
    }

    /// A statement about a whole family that names no member.
    fn about_whole_family(&mut self, form: Form, state: State) -> Option<Statement> {
        let few = self.set_that(|set, cells| {
            cells.len() <= 5
                && matches!(
                    set,
                    Selector::Row { .. } | Selector::Column { .. } | Selector::Tag { .. } | Selector::Corners
                )
        })?;
        let family = *[Family::Rows, Family::Columns, Family::Tags, Family::Neighbourhoods { of: few }]
            .choose(self.rng)?;
        let numbers: Vec<u8> = self.numbers(family, state)?.into_iter().map(|(_, n)| n).collect();
        if form == Form::OnlyOne {
            let n = *numbers.choose(self.rng)?;
            return (numbers.iter().filter(|other| **other == n).count() == 1)
                .then_some(Statement::OnlyOne { family, state, n });
        }
        let least = *numbers.iter().min()?;
        let most = *numbers.iter().max()?;
        let amount = if least >= 1 && self.rng.random() {
            Amount::AtLeast { n: least }
        } else {
            Amount::AtMost { n: most }
        };
        (most >= 1).then_some(Statement::Each { family, state, amount })
    }
}
