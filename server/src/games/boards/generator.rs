//! The threads that make boards. Small, large and dated boards each have their own, and players take turns.

use hunchless_engine::Size;
use hunchless_engine::generator::GenerationFailed;

use super::recipe::is_small;
use crate::admission::LoadShedder;
use crate::runtime::{FairQueue, METRICS, QueueLimits, Refused, ThreadPool, ThreadPoolError, cores};
use crate::store::AccountId;

/// Boards that may wait for one set of workers: enough for a school that starts at once.
const QUEUE: usize = 512;

struct Workers {
    queue: FairQueue<AccountId>,
    thread_pool: ThreadPool,
}

impl Workers {
    fn new(name: &str, threads: usize, prepare: fn()) -> Self {
        let limits = QueueLimits { running: threads, per_player: 64, total: QUEUE };
        Self { queue: FairQueue::new(limits), thread_pool: ThreadPool::new(name, threads, QUEUE, prepare) }
    }
}

pub(super) struct Generator {
    small: Workers,
    large: Workers,
    dated: ThreadPool,
    overload: &'static LoadShedder,
}

/// Lets live rooms go first when cores are short. Only on Linux is niceness a thread's own.
pub(super) fn lower_priority<const NICENESS: i32>() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(NICENESS) {
        tracing::warn!(%error, "cannot lower the priority of board generation");
    }
}

fn busy() -> Refused {
    Refused::overloaded("the server is busy making boards")
}

async fn make<T: Send + 'static>(
    thread_pool: &ThreadPool,
    work: impl FnOnce() -> Result<T, GenerationFailed> + Send + 'static,
) -> Result<T, Refused> {
    let made = thread_pool.run(|| METRICS.generation.observe_closure_duration(work)).await;
    made.map_err(|cause| match cause {
        ThreadPoolError::Busy => busy(),
        ThreadPoolError::Panicked => Refused::unavailable("the board could not be made; try again shortly"),
    })?
    .map_err(Refused::unavailable)
}

impl Generator {
    pub fn new(overload: &'static LoadShedder) -> Self {
        // A player has one board made at a time, so with two threads there is always one for the others.
        let threads = cores().div_ceil(2).max(2);
        Self {
            small: Workers::new("small boards", threads, lower_priority::<10>),
            large: Workers::new("large boards", threads, lower_priority::<19>),
            dated: ThreadPool::new("editions", 1, QUEUE, lower_priority::<10>),
            overload,
        }
    }

    /// The boards that wait to be made.
    pub fn waiting(&self) -> usize {
        self.small.queue.waiting() + self.large.queue.waiting() + self.dated.waiting()
    }

    pub async fn make_for<T: Send + 'static>(
        &self,
        player: AccountId,
        size: Size,
        work: impl FnOnce() -> Result<T, GenerationFailed> + Send + 'static,
    ) -> Result<T, Refused> {
        let workers = if is_small(size) { &self.small } else { &self.large };
        let turn = self.overload.wait_for_generator(workers.queue.take(player)).await?.map_err(|_| busy())?;
        // The work holds the turn, so that a player who hangs up does not get another while it runs.
        make(&workers.thread_pool, move || {
            let _turn = turn;
            work()
        })
        .await
    }

    pub async fn make_dated<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, GenerationFailed> + Send + 'static,
    ) -> Result<T, Refused> {
        make(&self.dated, work).await
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    /// Has each of `hogs` ask for a board of 8×8 that is not done until another player has had one of `size`.
    async fn is_made_in_spite_of(hogs: impl Iterator<Item = usize>, size: &str) {
        let generator = Generator::new(Box::leak(LoadShedder::new(std::time::Instant::now()).into()));
        let player = |number: usize| number.to_string().parse().unwrap();
        let (release, held) = crossbeam_channel::bounded::<()>(0);
        let endless = hogs.map(|hog| {
            let held = held.clone();
            generator.make_for(player(hog), "8x8".parse().unwrap(), move || Ok(held.recv()))
        });
        let other = async {
            let made = generator.make_for(player(0), size.parse().unwrap(), || Ok("made")).await;
            drop(release);
            made
        };
        let (endless, other) = tokio::join!(join_all(endless), other);
        assert_eq!(other, Ok("made"));
        assert!(endless.iter().all(Result::is_ok));
    }

    #[tokio::test]
    async fn nobody_waits_for_one_players_six_large_boards() {
        for size in ["4x5", "8x8"] {
            is_made_in_spite_of([1; 6].into_iter(), size).await;
        }
    }

    #[tokio::test]
    async fn a_small_board_waits_for_no_large_one_however_many_have_asked() {
        is_made_in_spite_of(1..300, "4x5").await;
    }
}
