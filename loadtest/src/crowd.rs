//! All the parties of a run. They go through each phase together, and a phase can be measured as a `Stage`.

use std::f64::consts::{GOLDEN_RATIO, SQRT_2};
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::{FutureExt, StreamExt, TryStreamExt, stream};
use indicatif::ProgressBar;
use tokio::sync::Barrier;
use tokio::task::JoinSet;
use tokio::time::Instant;

use crate::bots::{Conduct, Connector, Party, PartySpec, Schedule};
use crate::metrics::Metrics;
use crate::report::{ServerUse, Stage};
use crate::usage::{self, Usage};
use crate::{Error, Result};

/// How many parties register at once. A Colyseus seat reservation expires after a few seconds.
const CONCURRENT_REGISTRATIONS: usize = 16;
const PAGE_BYTES: f64 = 4096.0;

/// What a party does when its time to play is up.
#[derive(Clone, Copy)]
pub enum AfterPlay {
    Settle,
    /// Drops its sockets with its last moves still in flight.
    HangUp,
}

pub struct Crowd {
    pub connector: Arc<Connector>,
    pub conduct: Conduct,
    parties: Vec<Party>,
    /// The process ids of the server, if it runs on this machine.
    processes: Vec<u32>,
    bar: ProgressBar,
}

impl Crowd {
    pub fn new(connector: Arc<Connector>, processes: Vec<u32>, bar: ProgressBar) -> Self {
        Self { connector, conduct: Conduct::default(), parties: Vec::new(), processes, bar }
    }

    pub fn sockets(&self) -> usize {
        self.parties.iter().map(|party| party.spec.sockets()).sum()
    }

    pub fn server_usage(&self) -> Option<Usage> {
        usage::of(&self.processes)
    }

    fn show(&self, doing: &str, length: usize) {
        self.bar.reset();
        self.bar.set_length(length as u64);
        self.bar.set_message(doing.to_owned());
    }

    /// Adds parties, creating their guests and rooms, and opening their sockets if `connect` is true.
    pub async fn register(&mut self, specs: Vec<PartySpec>, connect: bool) -> Result<()> {
        let wanted = (self.sockets() + specs.iter().map(PartySpec::sockets).sum::<usize>() + 100) as u64;
        let allowed = rlimit::increase_nofile_limit(wanted)?;
        if allowed < wanted {
            let cause =
                format!("this run needs {wanted} open files and may have {allowed}; raise ulimit -Hn");
            return Err(Error::Setup(cause));
        }
        self.show("enrolling", specs.len());
        let connector = &self.connector;
        let bar = &self.bar;
        let register = |spec| async move {
            let mut party = Party::register(Arc::clone(connector), spec).await?;
            if connect {
                party.connect().await?;
            }
            bar.inc(1);
            Ok::<_, Error>(party)
        };
        let mut arriving = stream::iter(specs).map(register).buffer_unordered(CONCURRENT_REGISTRATIONS);
        // Parties that are ready keep answering pings until the last has arrived, when `over` is dropped.
        let over = tokio::sync::watch::Sender::new(());
        let mut waiting = Vec::new();
        let mut wait = |mut party: Party| {
            let mut over = over.subscribe();
            waiting.push(tokio::spawn(async move { party.idle_until(over.changed()).await.map(|_| party) }));
        };
        for party in self.parties.drain(..) {
            wait(party);
        }
        while let Some(party) = arriving.try_next().await? {
            wait(party);
        }
        drop(over);
        for party in waiting {
            self.parties.push(party.await.expect("a party does not panic")?);
        }
        Ok(())
    }

    /// Removes the `count` oldest parties, and returns their specs.
    pub fn dismiss(&mut self, count: usize) -> Vec<PartySpec> {
        self.parties.drain(..count).map(|party| party.spec).collect()
    }

    /// Runs `work` on every party concurrently, passing the party's index, and waits for all of them.
    pub async fn each<T: Send + 'static>(
        &mut self,
        doing: &str,
        work: impl Fn(usize, &mut Party) -> BoxFuture<'_, Result<T>> + Copy + Send + 'static,
    ) -> Result<Vec<T>> {
        self.show(doing, self.parties.len());
        self.together(self.bar.clone(), work).await
    }

    async fn together<T: Send + 'static>(
        &mut self,
        bar: ProgressBar,
        work: impl Fn(usize, &mut Party) -> BoxFuture<'_, Result<T>> + Copy + Send + 'static,
    ) -> Result<Vec<T>> {
        let all_done = Arc::new(Barrier::new(self.parties.len()));
        let mut tasks = JoinSet::new();
        for (index, mut party) in self.parties.drain(..).enumerate() {
            let all_done = Arc::clone(&all_done);
            let bar = bar.clone();
            tasks.spawn(async move {
                let outcome = work(index, &mut party).await?;
                bar.inc(1);
                party.idle_until(all_done.wait()).await.map(|_| (index, party, outcome))
            });
        }
        let mut done = Vec::new();
        while let Some(task) = tasks.join_next().await {
            done.push(task.expect("a party does not panic")?);
        }
        done.sort_by_key(|(index, ..)| *index);
        let mut outcomes = Vec::new();
        for (_, party, outcome) in done {
            self.parties.push(party);
            outcomes.push(outcome);
        }
        Ok(outcomes)
    }

    /// Gives every party a new board or riddle.
    pub async fn deal(&mut self) -> Result<()> {
        self.each("dealing", |_, party| party.begin_in_turn().boxed()).await.map(drop)
    }

    /// Advances each party a different distance into its board, as on a server that has been running for a
    /// while.
    pub async fn stagger(&mut self) -> Result<()> {
        self.each("getting under way", |index, party| party.get_ahead(spread(index, SQRT_2)).boxed())
            .await
            .map(drop)
    }

    /// How many moves the crowd can make at an even rate before any board is finished. `None` if no party has
    /// a board.
    pub fn moves_left(&self) -> Option<usize> {
        self.parties
            .iter()
            .filter_map(Party::hidden)
            .min()
            .map(|hidden| hidden.saturating_sub(1) * self.parties.len())
    }

    /// Makes a total of `rate` moves per second, for `length`.
    pub async fn make_moves(&mut self, rate: f64, length: Duration, after_play: AfterPlay) -> Result<()> {
        let players: usize = self.parties.iter().map(|party| party.spec.players).sum();
        let begin = Instant::now();
        let each_player = Duration::from_secs_f64(players as f64 / rate);
        self.show(&format!("{rate:.0} moves a second"), length.as_secs_f64().ceil() as usize);
        let bar = self.bar.clone();
        let conduct = self.conduct;
        let playing = self.together(ProgressBar::hidden(), move |index, party| {
            let period = each_player / party.spec.players as u32;
            let first = begin + period.mul_f64(spread(index, GOLDEN_RATIO));
            let playing = async move {
                party.play(Schedule { first, period, end: begin + length, conduct }).await?;
                match after_play {
                    AfterPlay::Settle => party.settle().await?,
                    AfterPlay::HangUp => party.hang_up(),
                }
                Ok(())
            };
            playing.boxed()
        });
        each_second(playing, || bar.set_position(begin.elapsed().as_secs())).await.map(drop)
    }

    /// One stage of play at an even rate.
    pub async fn play(&mut self, name: &str, rate: f64, length: Duration) -> Result<Stage> {
        self.measure(name, Some(rate), async |crowd| crowd.make_moves(rate, length, AfterPlay::Settle).await)
            .await
    }

    /// Like `play`, but gives up once more than 1% of all the stage's moves are late, since its p99 can then
    /// no longer be within the bound.
    pub async fn play_while_held(&mut self, name: &str, rate: f64, length: Duration) -> Result<Stage> {
        // Rounding gives each party at most one move more than its share.
        let most_moves = (rate * length.as_secs_f64()) as u64 + self.parties.len() as u64;
        let play = async |crowd: &mut Self| {
            crowd.connector.metrics.lock().max_late = most_moves / 100;
            crowd.make_moves(rate, length, AfterPlay::Settle).await
        };
        self.measure(name, Some(rate), play).await
    }

    /// Runs `work`, and reports what the bots and the server did meanwhile as one stage.
    pub async fn measure(
        &mut self,
        name: &str,
        offered_per_second: Option<f64>,
        work: impl AsyncFnOnce(&mut Self) -> Result<()>,
    ) -> Result<Stage> {
        let processes = self.processes.clone();
        let own = [std::process::id()];
        let server_before = usage::of(&processes);
        let bots_before = usage::of(&own);
        let mut resident = Vec::new();
        *self.connector.metrics.lock() = Metrics::new();
        let sample = || resident.extend(usage::of(&processes).map(|usage| usage.resident_bytes));
        each_second(work(self), sample).await?;

        let metrics = std::mem::replace(&mut *self.connector.metrics.lock(), Metrics::new());
        let seconds = metrics.began.elapsed().as_secs_f64();
        let moves = metrics.moves.percentiles();
        let delivered = (moves.count - metrics.unsent) as f64;
        let server = server_before.zip(usage::of(&processes)).map(|(before, after)| {
            let written = after.written_bytes.saturating_sub(before.written_bytes);
            let written_bytes_per_tap = (written > 0).then(|| written as f64 / delivered.max(1.0));
            ServerUse {
                cores: (after.cpu_seconds - before.cpu_seconds) / seconds,
                cpu_us_per_tap: 1e6 * (after.cpu_seconds - before.cpu_seconds) / delivered.max(1.0),
                resident_bytes: resident.iter().copied().fold(after.resident_bytes, u64::max),
                written_bytes_per_tap,
                written_pages_per_tap: written_bytes_per_tap.map(|bytes| bytes / PAGE_BYTES),
            }
        });
        let threads = tokio::runtime::Handle::current().metrics().num_workers() as f64;
        let busy =
            |(before, after): (Usage, Usage)| (after.cpu_seconds - before.cpu_seconds) / seconds / threads;
        Ok(Stage {
            name: name.into(),
            sockets: self.sockets(),
            seconds,
            offered_per_second,
            taps_per_second: delivered / seconds,
            moves,
            starts: metrics.starts.percentiles(),
            answers: metrics.answers.percentiles(),
            chat: metrics.chat.percentiles(),
            arrivals: metrics.arrivals.percentiles(),
            unsent: metrics.unsent,
            put_off: metrics.put_off,
            starts_put_off: metrics.starts_put_off,
            skipped: metrics.skipped,
            mistakes: metrics.mistakes,
            games_finished: metrics.games,
            given_up: metrics.is_given_up(),
            bots_busy: bots_before.zip(usage::of(&own)).map(busy),
            bots_lateness: metrics.lateness.percentiles(),
            server,
            timeline: metrics.timeline(&resident),
            curve: metrics.moves.curve(),
        })
    }
}

/// A number from 0 to 1 for `index`, from a low-discrepancy sequence: the multiples of an irrational number
/// spread evenly for any count.
fn spread(index: usize, irrational: f64) -> f64 {
    (index as f64 * irrational).fract()
}

/// Calls `tick` at once and then every second, until `work` is done.
async fn each_second<T>(work: impl Future<Output = T>, mut tick: impl FnMut()) -> T {
    let mut work = std::pin::pin!(work);
    let mut clock = tokio::time::interval(Duration::from_secs(1));
    loop {
        tokio::select! {
            outcome = &mut work => return outcome,
            _ = clock.tick() => tick(),
        }
    }
}
