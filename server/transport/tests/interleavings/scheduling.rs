//! Runs a scenario under many seeded schedules. When one fails, shuttle prints a string that replays it.

use std::ops::Range;
use std::sync::Arc;
use std::task::{Context, Poll, Wake, Waker};

use shuttle::rand::{Rng, thread_rng};
use shuttle::scheduler::{PctScheduler, RandomScheduler};
use shuttle::sync::{Condvar, Mutex};
use shuttle::{Config, Runner};

const SEED: u64 = 1;
/// For each of the two schedulers.
const SCHEDULES: usize = 500;

/// A random walk switches threads all the time. PCT lets one run far ahead, which a walk seldom does.
pub fn explore(scenario: impl Fn() + Copy + Send + Sync + 'static) {
    Runner::new(RandomScheduler::new_from_seed(SEED, SCHEDULES), Config::new()).run(scenario);
    Runner::new(PctScheduler::new_from_seed(SEED, 4, SCHEDULES), Config::new()).run(scenario);
}

/// A number that is part of the schedule, so a replay draws it again.
pub fn draw(range: Range<usize>) -> usize {
    thread_rng().gen_range(range)
}

/// An executor of one task, which is polled again only if its own waker is called. So a lost wake-up is a deadlock.
#[derive(Default)]
pub struct Task {
    is_woken: Mutex<bool>,
    changed: Condvar,
}

impl Wake for Task {
    fn wake(self: Arc<Self>) {
        *self.is_woken.lock().unwrap() = true;
        self.changed.notify_one();
    }
}

impl Task {
    pub fn run<T>(self: &Arc<Self>, mut poll: impl FnMut(&mut Context<'_>) -> Poll<T>) -> T {
        let waker = Waker::from(Arc::clone(self));
        loop {
            if let Poll::Ready(output) = poll(&mut Context::from_waker(&waker)) {
                return output;
            }
            *self.changed.wait_while(self.is_woken.lock().unwrap(), |is_woken| !*is_woken).unwrap() = false;
        }
    }
}
