//! Balances the mix of clue forms on a board.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::clue::Form;

/// The sampling weight of each form. Forms that seldom fit have more weight than their intended share of
/// clues.
const WEIGHTS: [(Form, u32); 16] = [
    (Form::Count, 30),
    (Form::Overlap, 16),
    (Form::Beside, 12),
    (Form::Share, 9),
    (Form::OneOf, 8),
    (Form::Compare, 26),
    (Form::Implies, 5),
    (Form::ExactlyOne, 2),
    (Form::Alike, 2),
    (Form::Different, 2),
    (Form::Nearest, 6),
    (Form::Connected, 20),
    (Form::Most, 10),
    (Form::Only, 12),
    (Form::OnlyOne, 14),
    (Form::Each, 10),
];

/// How many clues of each form a board has so far.
#[derive(Clone, Default)]
pub(super) struct Variety([u32; WEIGHTS.len()]);

impl Variety {
    pub fn add(&mut self, form: Form) {
        self.0[form as usize] += 1;
    }

    fn total(&self) -> u32 {
        self.0.iter().sum()
    }

    /// Samples the form to try next. The more often the board already uses a form, the lower its weight, down
    /// to 0.
    pub fn draw(&self, rng: &mut impl Rng) -> Option<Form> {
        let weight = |&(form, weight): &(Form, u32)| match self.0[form as usize] {
            used if 3 * used > self.total() => 0,
            used => 12 * weight / (1 + used),
        };
        WEIGHTS.choose_weighted(rng, weight).ok().map(|&(form, _)| form)
    }

    /// Whether no form makes up more than a third of the clues.
    pub fn is_balanced(&self) -> bool {
        self.0.iter().all(|used| 3 * used <= self.total())
    }
}
