//! All the parties of a run. They do each thing together, and a stage measures them while they do.

use std::f64::consts::{GOLDEN_RATIO, SQRT_2};
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::{FutureExt, StreamExt, TryStreamExt, stream};
use indicatif::ProgressBar;
use tokio::sync::Barrier;
use tokio::task::JoinSet;
use tokio::time::Instant;

use crate::bots::{Lineup, Pace, Party, Venue};
use crate::report::{ServerUse, Stage};
use crate::tally::Tally;
use crate::usage::{self, Usage};
use crate::{Error, Result};

/// Parties that enrol at once. A seat that Colyseus has reserved waits only a few seconds for its socket.
const ENROLLING: usize = 16;

/// What a party does when its time to play is up.
#[derive(Clone, Copy)]
pub enum Ending {
    Settle,
    /// With its last moves still under way.
    HangUp,
}

pub struct Crowd {
    pub venue: Arc<Venue>,
    parties: Vec<Party>,
    /// The server's own, where they are on this machine.
    processes: Vec<u32>,
    bar: ProgressBar,
}

impl Crowd {
    pub fn new(venue: Arc<Venue>, processes: Vec<u32>, bar: ProgressBar) -> Self {
        Self { venue, parties: Vec::new(), processes, bar }
    }

    pub fn sockets(&self) -> usize {
        self.parties.iter().map(|party| party.lineup.sockets()).sum()
    }

    pub fn server_usage(&self) -> Option<Usage> {
        usage::of(&self.processes)
    }

    fn show(&self, doing: &str, length: usize) {
        self.bar.reset();
        self.bar.set_length(length as u64);
        self.bar.set_message(doing.to_owned());
    }

    /// Adds parties who have their guests and rooms, and with `connect` their sockets.
    pub async fn enrol(&mut self, lineups: Vec<Lineup>, connect: bool) -> Result<()> {
        let wanted = (self.sockets() + lineups.iter().map(Lineup::sockets).sum::<usize>() + 100) as u64;
        let allowed = rlimit::increase_nofile_limit(wanted)?;
        if allowed < wanted {
            let cause =
                format!("this run needs {wanted} open files and may have {allowed}; raise ulimit -Hn");
            return Err(Error::Setup(cause));
        }
        self.show("enrolling", lineups.len());
        let (venue, bar) = (&self.venue, &self.bar);
        let enrol = |lineup| async move {
            let mut party = Party::enrol(Arc::clone(venue), lineup).await?;
            if connect {
                party.connect().await?;
            }
            bar.inc(1);
            Ok::<_, Error>(party)
        };
        let mut arriving = stream::iter(lineups).map(enrol).buffer_unordered(ENROLLING);
        let (over, mut waiting) = (tokio::sync::watch::Sender::new(()), Vec::new());
        let mut wait = |mut party: Party| {
            let mut over = over.subscribe();
            waiting.push(tokio::spawn(async move { party.idle_until(over.changed()).await.map(|_| party) }));
        };
        self.parties.drain(..).for_each(&mut wait);
        while let Some(party) = arriving.try_next().await? {
            wait(party);
        }
        drop(over);
        for party in waiting {
            self.parties.push(party.await.expect("a party does not panic")?);
        }
        Ok(())
    }

    /// Sends away the parties that came first, and returns what they were.
    pub fn dismiss(&mut self, count: usize) -> Vec<Lineup> {
        self.parties.drain(..count).map(|party| party.lineup).collect()
    }

    /// Has every party do `work` at once, given its place, and waits for the last.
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
        let (all_done, mut tasks) = (Arc::new(Barrier::new(self.parties.len())), JoinSet::new());
        for (place, mut party) in self.parties.drain(..).enumerate() {
            let (all_done, bar) = (Arc::clone(&all_done), bar.clone());
            tasks.spawn(async move {
                let outcome = work(place, &mut party).await?;
                bar.inc(1);
                party.idle_until(all_done.wait()).await.map(|_| (place, party, outcome))
            });
        }
        let mut done = Vec::new();
        while let Some(task) = tasks.join_next().await {
            done.push(task.expect("a party does not panic")?);
        }
        done.sort_by_key(|(place, ..)| *place);
        let outcomes;
        (self.parties, outcomes) = done.into_iter().map(|(_, party, outcome)| (party, outcome)).unzip();
        Ok(outcomes)
    }

    /// Gives every party a new board or riddle.
    pub async fn deal(&mut self) -> Result<()> {
        self.each("dealing", |_, party| party.begin_in_turn().boxed()).await.map(drop)
    }

    /// Brings the parties to all stages of their boards, as on a server that has been running for a while.
    pub async fn stagger(&mut self) -> Result<()> {
        self.each("getting under way", |place, party| party.get_ahead(spread(place, SQRT_2)).boxed())
            .await
            .map(drop)
    }

    /// The moves that can be made at an even pace before any board is finished, if boards can be.
    pub fn moves_left(&self) -> Option<usize> {
        self.parties
            .iter()
            .filter_map(Party::hidden)
            .min()
            .map(|hidden| hidden.saturating_sub(1) * self.parties.len())
    }

    /// Makes `rate` moves a second in all for `length`.
    pub async fn make_moves(&mut self, rate: f64, length: Duration, ending: Ending) -> Result<()> {
        let players: usize = self.parties.iter().map(|party| party.lineup.players).sum();
        let (begin, each_player) = (Instant::now(), Duration::from_secs_f64(players as f64 / rate));
        self.show(&format!("{rate:.0} moves a second"), length.as_secs_f64().ceil() as usize);
        let bar = self.bar.clone();
        let playing = self.together(ProgressBar::hidden(), move |place, party| {
            let period = each_player / party.lineup.players as u32;
            let first = begin + period.mul_f64(spread(place, GOLDEN_RATIO));
            let playing = async move {
                party.play(Pace { first, period, end: begin + length }).await?;
                match ending {
                    Ending::Settle => party.settle().await?,
                    Ending::HangUp => party.hang_up(),
                }
                Ok(())
            };
            playing.boxed()
        });
        each_second(playing, || bar.set_position(begin.elapsed().as_secs())).await.map(drop)
    }

    /// One stage of play at an even rate.
    pub async fn play(&mut self, name: &str, rate: f64, length: Duration) -> Result<Stage> {
        self.measure(name, Some(rate), async |crowd| crowd.make_moves(rate, length, Ending::Settle).await)
            .await
    }

    pub async fn measure(
        &mut self,
        name: &str,
        offered_per_second: Option<f64>,
        work: impl AsyncFnOnce(&mut Self) -> Result<()>,
    ) -> Result<Stage> {
        let (processes, own) = (self.processes.clone(), [std::process::id()]);
        let (server_before, bots_before, mut resident) = (usage::of(&processes), usage::of(&own), Vec::new());
        *self.venue.tally.lock() = Tally::new();
        let sample = || resident.extend(usage::of(&processes).map(|usage| usage.resident_bytes));
        each_second(work(self), sample).await?;

        let tally = std::mem::replace(&mut *self.venue.tally.lock(), Tally::new());
        let (seconds, moves) = (tally.began.elapsed().as_secs_f64(), tally.moves.percentiles());
        let delivered = (moves.count - tally.unsent) as f64;
        let server = server_before.zip(usage::of(&processes)).map(|(before, after)| ServerUse {
            cores: (after.cpu_seconds - before.cpu_seconds) / seconds,
            cpu_us_per_tap: 1e6 * (after.cpu_seconds - before.cpu_seconds) / delivered.max(1.0),
            resident_bytes: resident.iter().copied().fold(after.resident_bytes, u64::max),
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
            starts: tally.starts.percentiles(),
            arrivals: tally.arrivals.percentiles(),
            unsent: tally.unsent,
            put_off: tally.put_off,
            games_finished: tally.games,
            bots_busy: bots_before.zip(usage::of(&own)).map(busy),
            bots_lateness: tally.lateness.percentiles(),
            server,
            timeline: tally.timeline(&resident),
            curve: tally.moves.curve(),
        })
    }
}

/// From 0 to 1. The multiples of an irrational number spread any number of places evenly.
fn spread(place: usize, irrational: f64) -> f64 {
    (place as f64 * irrational).fract()
}

/// Calls `tick` at once and then every second, until `work` is done.
async fn each_second<T>(work: impl Future<Output = T>, mut tick: impl FnMut()) -> T {
    let (mut work, mut clock) = (std::pin::pin!(work), tokio::time::interval(Duration::from_secs(1)));
    loop {
        tokio::select! {
            outcome = &mut work => return outcome,
            _ = clock.tick() => tick(),
        }
    }
}
