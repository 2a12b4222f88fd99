//! CPU affinity: pins the server to one core and the bots to another.

use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

use crate::Result;

#[derive(Clone, Copy)]
pub struct Cores {
    pub(super) server: usize,
    bots: usize,
}

/// Pins this thread to `core`. The threads and processes that it starts later inherit that.
pub(super) fn pin(core: usize) -> std::io::Result<()> {
    let mut only = CpuSet::new();
    only.set(core);
    Ok(sched_setaffinity(None, &only)?)
}

impl Cores {
    /// Chooses the first core that this process may use for the server, and the last for the bots.
    pub fn choose() -> Result<Self> {
        let allowed = sched_getaffinity(None).map_err(std::io::Error::from)?;
        let mut cores = (0..CpuSet::MAX_CPU).filter(|&core| allowed.is_set(core));
        let server = cores.next().expect("this thread is running somewhere");
        let bots = cores.next_back().unwrap_or(server);
        if bots == server {
            eprintln!("Only one core is available, so the bots share it with the server.");
        }
        Ok(Self { server, bots })
    }

    pub fn pin_bots(self) -> Result<()> {
        Ok(pin(self.bots)?)
    }
}
