//! Work that is too large for one commit, and so is done in steps.

/// Whether another step is needed.
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remaining {
    More,
    Done,
}
