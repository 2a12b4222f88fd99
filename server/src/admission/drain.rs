//! Draining: once the server is stopping, no command may begin, and those in flight are waited for.

use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

use crate::runtime::Refused;

#[derive(Default)]
pub struct Drain {
    commands: TaskTracker,
}

impl Drain {
    pub fn has_begun(&self) -> bool {
        self.commands.is_closed()
    }

    /// Refuses every later command, and waits for those in flight.
    pub async fn begin(&self) {
        self.commands.close();
        self.commands.wait().await;
    }

    /// Lets a command begin. A drain waits for it while the result lives.
    pub fn admit(&self) -> Result<TaskTrackerToken, Refused> {
        let token = self.commands.token();
        if self.has_begun() {
            Err(Refused::unavailable("the server is restarting; try again shortly"))
        } else {
            Ok(token)
        }
    }

    /// Runs a command unless a drain has begun. Keep the token until its answer is on its way.
    pub async fn run<T, F: Future<Output = Result<T, Refused>>>(
        &self,
        command: impl FnOnce() -> F,
    ) -> (Result<T, Refused>, Option<TaskTrackerToken>) {
        match self.admit() {
            Ok(token) => (command().await, Some(token)),
            Err(refused) => (Err(refused), None),
        }
    }
}
