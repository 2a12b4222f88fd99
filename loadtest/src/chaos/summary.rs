//! The figures of a run, and its verdict.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::schedule::Kind;

#[derive(Default, Serialize)]
pub struct Summary {
    pub(super) seed: u64,
    pub(super) faults: usize,
    pub(super) acknowledged: usize,
    pub(super) lost: usize,
    pub(super) doubled: usize,
    pub(super) stuck: usize,
    pub(super) unfenced: usize,
    pub(super) misanswered: usize,
    pub(super) skipped: usize,
    pub(super) bad_exits: usize,
    pub(super) out_of_time: bool,
    pub(super) longest_stall_ms: u128,
    pub(super) longest_recovery_ms: u128,
    pub(super) lease_ms: u128,
    pub(super) takeovers: u64,
    pub(super) faults_by_kind: BTreeMap<Kind, usize>,
    pub(super) acknowledged_by_kind: BTreeMap<&'static str, usize>,
}

impl Summary {
    fn checks(&self) -> [(usize, &'static str); 7] {
        [
            (self.lost, "lost"),
            (self.doubled, "doubled"),
            (self.stuck, "stuck"),
            (self.unfenced, "unfenced"),
            (self.misanswered, "misanswered"),
            (self.skipped, "skipped"),
            (self.bad_exits, "bad exits"),
        ]
    }

    /// An error unless the whole schedule was run and every check passed.
    pub fn verdict(&self) -> crate::Result<()> {
        let failed = self.checks().into_iter().filter(|(count, _)| *count > 0);
        let failed: Vec<_> = failed.map(|(count, name)| format!("{count} {name}")).collect();
        if !failed.is_empty() {
            return Err(crate::Error::Violation(failed.join(", ")));
        }
        if self.out_of_time { Err(crate::Error::OutOfTime) } else { Ok(()) }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} faults, {} takeovers, {} acknowledged",
            self.faults, self.takeovers, self.acknowledged
        )?;
        for (count, name) in self.checks() {
            write!(f, ", {count} {name}")?;
        }
        write!(
            f,
            "\nLongest stall: {} ms. Longest recovery: {} ms.",
            self.longest_stall_ms, self.longest_recovery_ms
        )
    }
}
