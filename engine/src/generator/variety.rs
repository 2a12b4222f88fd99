//! Keeps a board's clues from all sounding alike.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::clue::Form;

/// How often each form is tried. Forms that seldom fit are tried more than they are meant to appear.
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

    /// The form to try next. One that the board already leans on comes up less, or not at all.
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
