//! The limit on the solver's work.

/// The work that the solver may still do, in evaluations of one count. Unlike a timeout, it is the same on
/// every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub u64);

impl Budget {
    /// For judging one tap, on a thread that other plays share.
    pub const TAP: Self = Self(2_000_000);
    /// For finding a hint, or for explaining one.
    pub const HINT: Self = Self(4_000_000);
    /// For a whole puzzle from a file, which may be far harder than any generated board.
    pub const FILE: Self = Self(2_000_000_000);

    pub(super) fn spend(&mut self, steps: u64) -> Result<(), OutOfBudget> {
        self.0 = self.0.checked_sub(steps).ok_or(OutOfBudget)?;
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solver ran out of its work budget")]
pub struct OutOfBudget;
