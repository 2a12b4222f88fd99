//! Which statements the generator may make. The engine has no words, so these rules judge a statement by its
//! structure: they leave out what no language can say in one short sentence.

use std::mem::discriminant;

use crate::clue::{Amount, Family, Selector, Statement};

/// How much of the clue language a board uses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phrasing {
    /// Only what a newcomer can read without the glossary.
    Plain,
    Full,
}

impl Phrasing {
    pub fn allows(self, statement: Statement) -> bool {
        is_concise(statement) && (self == Self::Full || is_plain(statement))
    }
}

/// Whether `set` takes a whole phrase to name, such as "above Sofia in column C".
const fn is_long(set: Selector) -> bool {
    matches!(set, Selector::Side { .. } | Selector::Between { .. } | Selector::Adjacent { .. })
}

/// A long selector must be all that a sentence is about, and a comparison must change only one thing: the
/// state, or which member of a family it counts.
fn is_concise(statement: Statement) -> bool {
    match statement {
        Statement::Overlap { a, b, .. } | Statement::Share { a, b, .. } => !is_long(a) && !is_long(b),
        Statement::Compare { a, b, .. } if a == b => !is_long(a),
        Statement::Compare { a, a_state, b, b_state, .. } => {
            a_state == b_state && a.family().is_some() && discriminant(&a) == discriminant(&b)
        }
        Statement::OneOf { set, .. } | Statement::Connected { set, .. } => !is_long(set),
        // A row is "the only row with", but the squares of a tag have no such name.
        Statement::Most { set, .. } | Statement::Only { set, .. } => !matches!(set, Selector::Tag { .. }),
        _ => true,
    }
}

/// A count of one set, a comparison, a fact about two squares, or one about the rows or the columns.
fn is_plain(statement: Statement) -> bool {
    let is_familiar = |set| !matches!(set, Selector::Adjacent { .. } | Selector::Interior);
    let is_line = |set| matches!(set, Selector::Row { .. } | Selector::Column { .. });
    match statement {
        Statement::Count { set, amount, .. } => {
            is_familiar(set) && !matches!(amount, Amount::Odd | Amount::Even)
        }
        Statement::OneOf { set, n, .. } => is_familiar(set) && n.is_some(),
        Statement::Compare { a, .. } => is_familiar(a),
        Statement::ExactlyOne { .. } | Statement::Alike { .. } | Statement::Different { .. } => true,
        Statement::Connected { set, .. } | Statement::Most { set, .. } => is_line(set),
        Statement::Each { family, .. } => matches!(family, Family::Rows | Family::Columns),
        Statement::Overlap { .. }
        | Statement::Share { .. }
        | Statement::Beside { .. }
        | Statement::Implies { .. }
        | Statement::Nearest { .. }
        | Statement::Only { .. }
        | Statement::OnlyOne { .. } => false,
    }
}
