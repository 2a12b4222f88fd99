//! Admission control for new games, so that those in progress stay quick however many want to play.
//!
//! The signal is how many moves are waiting for their commit, and for how long, measured twenty times a second.
//!
//! | The node is | When | Then |
//! |---|---|---|
//! | Busy | Many moves are waiting | Starts are paced, and wait only briefly for the generator |
//! | Congested | More are, and for long | Starts wait in line, and their pace is halved (AIMD, as in TCP). Rounds are ended a little later |
//! | Overloaded | A start has waited in line in vain | That start is refused, and so are new guests and rooms (load shedding) |
//!
//! A burst would be a tenth of a second old before it showed there. So starts and the ends of rounds also give way
//! whenever their thread has no permit to spare for a move (`commit_limit.rs`).

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::time::sleep;

use super::commit_limit::is_thread_full;
use crate::runtime::{Refused, cores};

const WINDOW: Duration = Duration::from_millis(50);
/// A node is busy if this many plays were waiting at a time, on average over a window.
const BUSY: u32 = 20;
/// It is congested if this many were, and their moves took `SLOW` on average. A slow disk alone is no reason.
const CROWDED: u32 = 100;
const SLOW: Duration = Duration::from_millis(25);
/// For how long each state outlasts its last sign.
const BUSY_FOR: Duration = Duration::from_millis(500);
const CONGESTED_FOR: Duration = Duration::from_millis(100);
const OVERLOADED_FOR: Duration = Duration::from_secs(2);
/// The starts in one window of a busy node, for each core. It bounds how much load is added before its effect shows.
const PACE: RangeInclusive<usize> = 4..=50;
/// The pace falls below this only in an overload. A brief stall must not leave a line of starts behind it.
const PACE_AFTER_A_STALL: usize = 25;
/// With so many moves for each start, moves are the load. With fewer, the starts are a wave, which will pass.
const MOVES_PER_START: f64 = 8.0;
/// The time constant with which both stop counting. A wave goes on congesting a node after its starts have passed.
const DECAY: Duration = Duration::from_millis(700);
/// How long a start waits in line, and then for the generator. Together they leave time to answer within a second.
const LINE_TIMEOUT: Duration = Duration::from_millis(400);
const GENERATOR_TIMEOUT: Duration = Duration::from_millis(200);
/// For how long a congested node puts off ending a round. It is just less than a play that has ended stays loaded.
const POSTPONEMENT: Duration = Duration::from_millis(900);

/// The time is an argument, so that this can be tested without waiting.
#[derive(Clone, Copy)]
struct Load {
    window_began: Instant,
    moves: u32,
    waited: Duration,
    starts: usize,
    pace: usize,
    /// Exponentially weighted counts.
    recent_moves: f64,
    recent_starts: f64,
    busy_until: Instant,
    congested_until: Instant,
    overloaded_until: Instant,
}

impl Load {
    const fn new(now: Instant) -> Self {
        Self {
            window_began: now,
            moves: 0,
            waited: Duration::ZERO,
            starts: 0,
            pace: *PACE.end(),
            recent_moves: 0.0,
            recent_starts: 0.0,
            busy_until: now,
            congested_until: now,
            overloaded_until: now,
        }
    }

    fn record(&mut self, waited: Duration, now: Instant) {
        self.moves += 1;
        self.waited += waited;
        self.close_window(now);
    }

    fn close_window(&mut self, now: Instant) {
        let length = now.saturating_duration_since(self.window_began);
        if length < WINDOW {
            return;
        }
        // By Little's law, the total wait over the window's length is how many were waiting.
        if self.waited > length * BUSY {
            self.busy_until = now + BUSY_FOR;
        }
        if self.waited > length * CROWDED && self.waited > SLOW * self.moves {
            self.congested_until = now + CONGESTED_FOR;
            let least =
                if now < self.overloaded_until { *PACE.start() } else { PACE_AFTER_A_STALL.min(self.pace) };
            self.pace = (self.pace / 2).max(least);
        } else {
            self.pace = (self.pace + length.div_duration_f64(WINDOW) as usize).min(*PACE.end());
        }
        let kept = (-length.div_duration_f64(DECAY)).exp();
        self.recent_moves = self.recent_moves * kept + f64::from(self.moves);
        self.recent_starts = self.recent_starts * kept + self.starts as f64;
        *self = Self { window_began: now, moves: 0, waited: Duration::ZERO, starts: 0, ..*self };
    }

    /// Counts a start, unless it must wait.
    fn try_start(&mut self, cores: usize, now: Instant) -> bool {
        self.close_window(now);
        let may_start =
            now >= self.congested_until && (now >= self.busy_until || self.starts < self.pace * cores);
        self.starts += usize::from(may_start);
        may_start
    }

    fn is_mostly_moves(&self) -> bool {
        self.recent_moves >= MOVES_PER_START * self.recent_starts
    }
}

thread_local! {
    /// The line of starts: first come, first served. Each waits for its thread to get round to it, so a thread that
    /// is full of moves lets few through, and holds up no other thread's.
    static LINE: Arc<tokio::sync::Mutex<()>> = Arc::default();
}

pub struct LoadShedder {
    load: Mutex<Load>,
    cores: usize,
}

fn too_busy() -> Refused {
    Refused::overloaded("the server is too busy to start anything new")
}

impl LoadShedder {
    pub fn new(now: Instant) -> Self {
        Self { load: Mutex::new(Load::new(now)), cores: cores() }
    }

    /// Records the time that a play took over one move. The wait in its own mailbox is left out, so that no one room
    /// can cause an overload. Leave out a move that ends its play too: a wave of those takes load off.
    pub fn record(&self, waited: Duration, now: Instant) {
        self.load.lock().record(waited, now);
    }

    /// Refuses a new guest, room or link during an overload.
    pub fn admit(&self) -> Result<(), Refused> {
        if Instant::now() < self.load.lock().overloaded_until { Err(too_busy()) } else { Ok(()) }
    }

    pub fn is_congested(&self) -> bool {
        is_thread_full() || Instant::now() < self.load.lock().congested_until
    }

    /// Lets moves go first on a congested node. The wait is fixed, so that what was put off does not all come at once.
    pub async fn postpone_if_congested(&self) {
        if self.is_congested() {
            sleep(POSTPONEMENT).await;
        }
    }

    /// Waits until a new round or play may start. It is refused if moves keep it waiting, but not if other starts do.
    pub async fn wait_to_start(&self) -> Result<(), Refused> {
        let turn = async {
            let _first_in_line = LINE.with(Arc::clone).lock_owned().await;
            while is_thread_full() || !self.load.lock().try_start(self.cores, Instant::now()) {
                sleep(WINDOW / 5).await;
            }
        };
        let waited = self.limit(turn, LINE_TIMEOUT, Load::is_mostly_moves).await;
        waited.inspect_err(|_| self.load.lock().overloaded_until = Instant::now() + OVERLOADED_FOR)
    }

    /// Waits for a `turn` at the generator. That runs in spare time, of which a busy node has little. A refusal
    /// here sheds nobody else, since one player can cause it by waiting behind their own board.
    pub async fn wait_for_generator<T>(&self, turn: impl Future<Output = T>) -> Result<T, Refused> {
        self.limit(turn, GENERATOR_TIMEOUT, |load| Instant::now() < load.busy_until).await
    }

    /// Gives `wait` up after `timeout` or later, once it is in vain.
    async fn limit<T>(
        &self,
        wait: impl Future<Output = T>,
        timeout: Duration,
        is_in_vain: impl Fn(&Load) -> bool,
    ) -> Result<T, Refused> {
        let in_vain = async {
            sleep(timeout).await;
            while !is_in_vain(&self.load.lock()) {
                sleep(WINDOW * 2).await;
            }
        };
        tokio::select! {
            biased;
            done = wait => Ok(done),
            () = in_vain => Err(too_busy()),
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::super::CommitPermit;
    use super::*;

    /// How many of 100 starts pass after each window, in which `moves` each took `milliseconds`.
    fn starts_after(windows: &[(u32, u64)]) -> Vec<usize> {
        starts_in_overload(Duration::ZERO, windows)
    }

    fn starts_in_overload(length: Duration, windows: &[(u32, u64)]) -> Vec<usize> {
        let mut now = Instant::now();
        let mut load = Load { overloaded_until: now + length, ..Load::new(now) };
        let window = |&(moves, milliseconds): &(u32, u64)| {
            (1..=moves)
                .for_each(|nth| load.record(Duration::from_millis(milliseconds), now + WINDOW * nth / moves));
            now += WINDOW;
            (0..100).filter(|_| load.try_start(1, now)).count()
        };
        windows.iter().map(window).collect()
    }

    #[test]
    fn starts_are_paced_on_a_busy_node_and_stop_at_once_on_a_congested_one() {
        let (few, many, slow) = ((20, 10), (200, 10), (200, 60));
        assert_eq!(starts_after(&[few, many, slow, many, many]), [100, 50, 0, 0, 27]);
        assert_eq!(starts_after(&[&[slow][..], &[(0, 0); 10]].concat())[8..], [33, 34, 100]);
    }

    #[test]
    fn only_an_overload_slows_starts_to_a_trickle() {
        let (many, slow) = ((200, 10), (200, 60));
        let stall = [slow, slow, slow, slow, many, many];
        assert_eq!(starts_after(&stall)[5], 27);
        assert_eq!(starts_in_overload(OVERLOADED_FOR, &stall)[5], 6);
    }

    #[test]
    fn neither_a_slow_disk_nor_a_great_many_quick_moves_stop_starts() {
        assert_eq!(starts_after(&[(2, 400); 3]), [100; 3]);
        assert_eq!(starts_after(&[(1500, 10); 3]), [50; 3]);
    }

    /// For how long a node is congested by `moves` in each window before they count as the load, if a second of
    /// `starts` in each window came first.
    fn time_to_blame_moves(starts: usize, moves: u32) -> Duration {
        let began = Instant::now();
        let mut load = Load::new(began);
        for window in 0..20 {
            (0..starts).for_each(|_| assert!(load.try_start(1, began + WINDOW * window)));
        }
        let blames_moves = |elapsed: &Duration| {
            load.record(SLOW * 4, began + WINDOW * 20 + *elapsed);
            load.is_mostly_moves()
        };
        (1..100 * moves).map(|nth| WINDOW * nth / moves).find(blames_moves).unwrap()
    }

    #[test]
    fn congestion_that_a_wave_leaves_behind_is_no_overload_unless_it_lasts() {
        assert!((LINE_TIMEOUT * 2..LINE_TIMEOUT * 4).contains(&time_to_blame_moves(60, 75)));
        assert!(time_to_blame_moves(12, 225) < LINE_TIMEOUT);
    }

    #[tokio::test]
    async fn a_wave_of_starts_on_a_busy_node_waits_its_turn_however_long_that_takes() {
        let shedder = LoadShedder { cores: 1, ..LoadShedder::new(Instant::now()) };
        shedder.load.lock().busy_until += Duration::from_secs(3600);
        let began = Instant::now();
        assert!(join_all((0..600).map(|_| shedder.wait_to_start())).await.iter().all(Result::is_ok));
        assert!(began.elapsed() > LINE_TIMEOUT && shedder.admit().is_ok());
    }

    #[tokio::test]
    async fn a_start_that_waits_for_the_generator_in_vain_is_refused_alone() {
        let shedder = LoadShedder::new(Instant::now());
        shedder.load.lock().busy_until += Duration::from_secs(3600);
        assert!(shedder.wait_for_generator(std::future::pending::<()>()).await.is_err());
        assert!(shedder.admit().is_ok());
    }

    #[tokio::test]
    async fn a_start_waits_only_for_as_long_as_its_thread_is_full() {
        let shedder = LoadShedder::new(Instant::now());
        let permits = CommitPermit::acquire_all();
        let mut start = Box::pin(shedder.wait_to_start());
        assert!(shedder.is_congested() && (&mut start).now_or_never().is_none());
        drop(permits);
        assert!(!shedder.is_congested() && start.await.is_ok());
    }

    #[tokio::test]
    async fn a_start_that_waits_on_a_full_thread_holds_up_none_on_another() {
        let shedder = LoadShedder::new(Instant::now());
        let _permits = CommitPermit::acquire_all();
        let mut start = Box::pin(shedder.wait_to_start());
        assert!((&mut start).now_or_never().is_none());
        let elsewhere = || actix::System::new().block_on(shedder.wait_to_start());
        assert!(std::thread::scope(|scope| scope.spawn(elsewhere).join().unwrap()).is_ok());
    }

    #[tokio::test]
    async fn a_start_that_moves_keep_waiting_sheds_newcomers_too() {
        let shedder = LoadShedder::new(Instant::now());
        shedder.load.lock().congested_until += Duration::from_secs(3600);
        assert!(shedder.wait_to_start().await.is_err() && shedder.admit().is_err());
    }
}
