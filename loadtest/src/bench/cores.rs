//! Which core does what.

use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

use crate::Result;

#[derive(Clone, Copy)]
pub struct Cores {
    pub(super) server: usize,
    bots: usize,
}

/// Keeps this thread on `core`, with every thread and process that it goes on to start.
pub(super) fn pin(core: usize) -> std::io::Result<()> {
    let mut only = CpuSet::new();
    only.set(core);
    Ok(sched_setaffinity(None, &only)?)
}

impl Cores {
    /// The first and the last that this process may use.
    pub fn choose() -> Result<Self> {
        let allowed = sched_getaffinity(None).map_err(std::io::Error::from)?;
        let mut cores = (0..CpuSet::MAX_CPU).filter(|&core| allowed.is_set(core));
        let server = cores.next().expect("this thread is running somewhere");
        let bots = cores.next_back().unwrap_or(server);
        if bots == server {
            eprintln!("There is only one core, so the bots take their time from the server's.");
        }
        Ok(Self { server, bots })
    }

    pub fn pin_bots(self) -> Result<()> {
        Ok(pin(self.bots)?)
    }
}
