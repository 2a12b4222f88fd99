//! How long boards take to make, to judge and to hint at, as percentiles, and how hard they come out.

use std::hint::black_box;
use std::time::{Duration, Instant};

use hunchless_engine::generator::{generate, generate_for};
use hunchless_engine::play::{Command, Play, Rules};
use hunchless_engine::solver::Budget;
use hunchless_engine::{Board, Level, Millis, Seat, Size, State};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

#[derive(Default)]
struct Times(Vec<Duration>);

impl Times {
    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = black_box(work());
        self.0.push(start.elapsed());
        result
    }

    fn summary(mut self) -> String {
        self.0.sort_unstable();
        let [median, tail, worst] =
            [50, 99, 100].map(|percent| self.0[(self.0.len() * percent).div_ceil(100) - 1]);
        format!("p50 {median:.1?}, p99 {tail:.1?}, max {worst:.1?} of {}", self.0.len())
    }
}

/// Plays in a random legal order. In each position it judges both claims about every hidden square.
fn play(board: Board, taps: &mut Times, hints: &mut Times) {
    let mut play = Play::new(board.into(), Millis(0));
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    while play.outcome().is_none() {
        let tap = |(cell, state)| {
            play.decide(Seat(0), Command::Tap(cell, state), Millis(0), Budget::TAP).expect("a verdict")
        };
        for claim in
            play.position().hidden().into_iter().flat_map(|cell| State::BOTH.map(|state| (cell, state)))
        {
            taps.time(|| tap(claim));
        }
        hints.time(|| play.decide(Seat(0), Command::Hint, Millis(0), Budget::HINT).expect("a hint"));
        let forced = play.position().forced(Budget::TAP).expect("true clues").iter().choose(&mut rng);
        tap(forced.expect("a forced square")).iter().for_each(|event| play.apply(event));
    }
}

/// Times a board of the default size for a maker's solution, ten times for each number of marked squares.
fn given_solutions() {
    let size = Size::default();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for level in Level::all() {
        let mut making = Times::default();
        let mut refused = 0;
        for seed in 0..210 {
            let marked = size.grid().all().into_iter().sample(&mut rng, seed % 21).into_iter().collect();
            let made = making.time(|| generate_for(size, level, marked, (seed as u64).into()));
            refused += usize::from(made.is_err());
        }
        println!("{size} level {level}, given solution: {refused} refused, {}", making.summary());
    }
}

fn main() {
    given_solutions();
    for (size, count, levels) in [("4x5", 300, &[1, 2, 3, 4, 5, 6, 7][..]), ("8x8", 40, &[4, 7])] {
        let mut taps = Times::default();
        let mut hints = Times::default();
        for level in Level::all().filter(|level| levels.contains(&level.number())) {
            let mut making = Times::default();
            let mut make = |seed: u64| {
                making.time(|| generate(size.parse().expect("a size"), level, seed.into()).expect("a board"))
            };
            let boards: Vec<Board> = (1..=count).map(&mut make).collect();
            let mean =
                |of: fn(&Board) -> usize| boards.iter().map(of).sum::<usize>() as f64 / boards.len() as f64;
            let effort = mean(|board| board.effort.into());
            let clues = mean(|board| board.clues.iter().flatten().count() + board.opening.len());
            println!(
                "{size} level {level}: effort {effort:.1}, clues {clues:.1}, made in {}",
                making.summary()
            );
            boards.into_iter().for_each(|board| play(board, &mut taps, &mut hints));
        }
        println!("{size} judging a tap: {}\n{size} finding a hint: {}", taps.summary(), hints.summary());
    }
}
