//! Reads the CPU time, memory and disk writes of processes on this machine. It works only on Linux.

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu_seconds: f64,
    pub resident_bytes: u64,
    /// The bytes sent to storage. It is 0 where the kernel does not tell, as for another user's process.
    pub written_bytes: u64,
}

/// The total usage of `processes`. `None` if the list is empty, or a process cannot be read.
#[cfg(target_os = "linux")]
pub fn of(processes: &[u32]) -> Option<Usage> {
    let add = |sum: Usage, &id: &u32| {
        let process = procfs::process::Process::new(id.try_into().ok()?).ok()?;
        let stat = process.stat().ok()?;
        Some(Usage {
            cpu_seconds: sum.cpu_seconds
                + (stat.utime + stat.stime) as f64 / procfs::ticks_per_second() as f64,
            resident_bytes: sum.resident_bytes + stat.rss * procfs::page_size(),
            written_bytes: sum.written_bytes + process.io().map_or(0, |io| io.write_bytes),
        })
    };
    processes.iter().try_fold(Usage::default(), add).filter(|_| !processes.is_empty())
}

#[cfg(not(target_os = "linux"))]
pub fn of(_: &[u32]) -> Option<Usage> {
    None
}
