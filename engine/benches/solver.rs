//! The solver against the walk: the mean time to find all that is forced, over the states of 4×5 boards.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};
use hunchless_engine::generator::generate;
use hunchless_engine::puzzle::Puzzle;
use hunchless_engine::solver::{self, Budget, Rule, walk};
use hunchless_engine::{Constraint, Known, Level, Size};

type State = (Known, Vec<Constraint>);

/// The state before each tap of three boards of each level.
fn states() -> Vec<State> {
    let mut states = Vec::new();
    for (seed, level) in (0..).zip(Level::all().flat_map(|level| [level; 3])) {
        let board = generate(Size::default(), level, seed.into()).expect("a board");
        let puzzle = Puzzle::try_from(board.to_file()).expect("true clues");
        let mut revealed = board.initial;
        for cell in puzzle.waves(&mut { Budget::FILE }).expect("waves").waves.into_iter().flatten() {
            states.push(puzzle.position(revealed));
            revealed |= cell;
        }
    }
    states
}

fn main() {
    let grid = Size::default().grid();
    let states = states();
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("forced on 4x5");
    group
        .throughput(Throughput::Elements(states.len() as u64))
        .sampling_mode(SamplingMode::Flat)
        .sample_size(10);
    let mut seconds_a_state = |name: &str, forced: &dyn Fn(&State) -> Option<Known>| {
        let mut total = Duration::ZERO;
        let mut passes = 0;
        group.bench_function(name, |bencher| {
            bencher.iter_custom(|count| {
                let start = Instant::now();
                for state in (0..count).flat_map(|_| &states) {
                    black_box(forced(black_box(state)));
                }
                (total, passes) = (total + start.elapsed(), passes + count);
                start.elapsed()
            });
        });
        total.as_secs_f64() / passes as f64 / states.len() as f64
    };
    // The solver's time includes compiling the constraints.
    let solver = seconds_a_state("solver", &|(known, constraints)| {
        solver::forced(*known, &Rule::compile(grid, constraints), &mut { Budget::TAP }).ok()
    });
    let walk = seconds_a_state("walk", &|(known, constraints)| walk::forced(grid, *known, constraints).ok());
    group.finish();
    let count = states.len();
    let ratio = walk / solver;
    println!(
        "{count} states: solver {:.2} µs, walk {:.0} µs, {ratio:.0} times as fast",
        solver * 1e6,
        walk * 1e6
    );
}
