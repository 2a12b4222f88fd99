//! Balances the mix of clue forms on a board.

use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;

use super::phrasing::Phrasing;
use crate::clue::Form;

/// The sampling weight of each form, in plain phrasing and in full. Forms that seldom fit have more weight than
/// their intended share of clues, and those that make long sentences have less.
const WEIGHTS: [(Form, u32, u32); 16] = [
    (Form::Count, 40, 36),
    (Form::Overlap, 0, 18),
    (Form::Beside, 0, 4),
    (Form::Share, 0, 14),
    (Form::OneOf, 14, 8),
    (Form::Compare, 26, 26),
    (Form::Implies, 0, 4),
    (Form::ExactlyOne, 2, 2),
    (Form::Alike, 2, 2),
    (Form::Different, 2, 2),
    (Form::Nearest, 0, 6),
    (Form::Connected, 14, 22),
    (Form::Most, 10, 10),
    (Form::Only, 0, 12),
    (Form::OnlyOne, 0, 10),
    (Form::Each, 8, 10),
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

    /// The odds of trying each form next. The more often the board already uses a form, the lower its weight,
    /// down to 0.
    pub fn odds(&self, phrasing: Phrasing) -> Option<impl Distribution<Form> + use<>> {
        let weights = WEIGHTS.map(|(form, plain, full)| {
            let weight = if phrasing == Phrasing::Plain { plain } else { full };
            let used = self.0[form as usize];
            if 3 * used > self.total() { 0 } else { 12 * weight / (1 + used) }
        });
        Some(WeightedIndex::new(weights).ok()?.map(|index| WEIGHTS[index].0))
    }

    /// Whether no form makes up more than a third of the clues.
    pub fn is_balanced(&self) -> bool {
        self.0.iter().all(|used| 3 * used <= self.total())
    }
}
