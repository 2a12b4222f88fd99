//! The result of propagating a rule.

/// The status of a rule on a partly known board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    /// It fails however the open squares turn out.
    Broken,
    /// It holds however the open squares turn out.
    Holds,
    /// It depends on the open squares.
    Open,
}
