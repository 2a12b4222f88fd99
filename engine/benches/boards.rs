//! How long boards take to make, to judge and to hint at, as percentiles, and how hard they come out.
//! With the argument `split`, it measures only split clues.

use std::hint::black_box;
use std::time::{Duration, Instant};

use hunchless_engine::generator::{generate, generate_for, generate_split};
use hunchless_engine::play::{Command, Play, Rules};
use hunchless_engine::puzzle::Puzzle;
use hunchless_engine::solver::Budget;
use hunchless_engine::{Board, Cells, ClueId, Level, Millis, Position, Seat, Size, State};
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

/// The holders of the clues that hints name while at least half of the hidden squares are left.
fn named_early(board: &Board) -> Cells {
    let grid = board.layout.grid;
    let mut revealed = board.initial;
    let mut named = Vec::new();
    while 2 * (grid.all() - revealed).len() >= (grid.all() - board.initial).len() {
        let squares: Vec<_> = revealed.into_iter().map(|cell| board.reveal(cell)).collect();
        let position = Position::seen(grid, &board.opening, squares.iter());
        let hint = position.hint(Budget::HINT).expect("true clues").expect("a hint");
        named.extend(hint.clues);
        revealed |= hint.opens;
    }
    revealed.into_iter().filter(|&cell| named.contains(&ClueId::Cell(cell))).collect()
}

/// Whether forcing gets stuck without the clues of `hand`.
fn is_needed(board: &Board, hand: Cells) -> bool {
    let mut file = board.to_file();
    hand.into_iter().for_each(|cell| file.clues[cell.index()] = None);
    !Puzzle::try_from(file).expect("true clues").waves(&mut { Budget::FILE }).expect("a verdict").solved
}

/// Makes `seeds` boards of each of `sizes` at each level for each number of players, and reports the share of
/// players who start with a clue, whose starting clue serves in the first half, and whose hand is needed.
fn split_clues(sizes: &[&str], seeds: usize) {
    for players in 2..=8 {
        let mut making = Times::default();
        let [mut dealt, mut holding, mut early, mut needed] = [0_u32; 4];
        let kinds = sizes.iter().flat_map(|size| Level::all().map(move |level| (size, level)));
        for (seed, (size, level)) in (1..).zip(kinds.flat_map(|kind| vec![kind; seeds])) {
            let size = size.parse().expect("a size");
            let (board, hands) =
                making.time(|| generate_split(size, level, seed.into(), players).expect("a board"));
            let named_early = named_early(&board);
            for hand in hands {
                dealt += 1;
                holding += u32::from(hand.meets(board.initial));
                early += u32::from(hand.meets(board.initial & named_early));
                needed += u32::from(is_needed(&board, hand));
            }
        }
        let [holding, early, needed] =
            [holding, early, needed].map(|count| 100.0 * f64::from(count) / f64::from(dealt));
        println!(
            "{} split among {players}: {holding:.1}% start with a clue, \
             {early:.1}% with one used in the first half, {needed:.1}% needed, made in {}",
            sizes.join(" "),
            making.summary()
        );
    }
}

fn main() {
    split_clues(&["4x5"], 20);
    split_clues(&["3x3", "4x4", "6x6", "8x8"], 2);
    if std::env::args().any(|argument| argument == "split") {
        return;
    }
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
