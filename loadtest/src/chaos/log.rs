//! One log for the whole run, in which the faults, the bots and every process appear in order of time.

use std::fmt::Display;
use std::fs::File;
use std::io::Write;
use std::sync::Arc;
use std::time::Instant;

#[derive(Clone)]
pub struct Log {
    file: Arc<File>,
    began: Instant,
}

impl Log {
    pub fn new(file: File) -> Self {
        Self { file: Arc::new(file), began: Instant::now() }
    }

    pub fn write(&self, source: &str, text: impl Display) {
        // One write for each line, so that those of different threads do not mix.
        let line = format!("{:8.3} {source}: {text}\n", self.began.elapsed().as_secs_f64());
        drop((&*self.file).write_all(line.as_bytes()));
    }

    /// Writes to standard error too.
    pub fn announce(&self, text: impl Display) {
        self.write("chaos", &text);
        drop(writeln!(std::io::stderr(), "{:8.3} {text}", self.began.elapsed().as_secs_f64()));
    }
}
