//! The order of a generated board's steps, found by playing the finished board.

use std::collections::BTreeSet;

use hunchless_engine::solver::{self, Budget, Rule};
use hunchless_engine::{Board, Cells, ClueId, Known, Position};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::generator::{EVERY_KIND, USUAL, clues, play_at_random};
use crate::split;

fn boards_from(level: u8) -> impl Iterator<Item = &'static Board> {
    EVERY_KIND.iter().chain(&*USUAL).chain(split::boards()).filter(move |board| board.level.number() >= level)
}

/// How much a player reveals before asking for the next hint.
#[derive(Clone, Copy, Debug)]
enum Route {
    /// What the hint's clues force.
    Hints,
    /// What any group of as many clues forces.
    Easiest,
    /// All that is forced.
    Waves,
}

const ROUTES: [Route; 3] = [Route::Hints, Route::Easiest, Route::Waves];

/// What the groups of `size` clues force, by trying every group.
fn opened_by_any(board: &Board, revealed: Cells, size: usize) -> Cells {
    let known = Known::showing(revealed, board.solution);
    let showing = clues(board).filter(|(holder, _)| holder.is_within(revealed));
    let mut rules: Vec<_> =
        showing.map(|(_, clue)| Rule::compile(board.layout.grid, clue.meaning())).collect();
    rules.retain(|rules| !solver::in_question(known, rules).is_empty());
    let groups = Cells((1 << rules.len()) - 1).subsets().filter(|group| usize::from(group.len()) == size);
    let forced = |group: Cells| {
        solver::forced(known, group.into_iter().flat_map(|clue| &rules[clue.index()]), &mut { Budget::FILE })
    };
    groups.map(|group| forced(group).unwrap().cells()).collect()
}

/// Each step's clues, as the hint names them, and how many squares it reveals.
fn steps(board: &Board, route: Route) -> Vec<(BTreeSet<ClueId>, u8)> {
    let mut revealed = board.initial;
    let mut steps = Vec::new();
    while revealed != board.layout.grid.all() {
        let squares: Vec<_> = revealed.into_iter().map(|cell| board.reveal(cell)).collect();
        let position = Position::seen(board.layout.grid, &board.opening, squares.iter());
        let hint = position.hint(Budget::HINT).unwrap().unwrap();
        let opened = match route {
            Route::Hints => hint.opens,
            Route::Easiest => opened_by_any(board, revealed, hint.clues.len()),
            Route::Waves => position.forced(Budget::TAP).unwrap().cells(),
        };
        steps.push((hint.clues.into_iter().collect(), opened.len()));
        revealed |= opened;
    }
    steps
}

#[test]
fn from_level_5_no_one_clue_opens_a_board() {
    for board in boards_from(5) {
        assert_eq!(opened_by_any(board, board.initial, 1), Cells::NONE);
    }
}

#[test]
fn from_level_5_no_clue_serves_three_steps_running() {
    for board in boards_from(5) {
        for route in ROUTES {
            let steps = steps(board, route);
            for run in steps.windows(3) {
                assert!((&run[0].0 & &run[1].0).is_disjoint(&run[2].0), "{route:?}: {steps:?}");
            }
        }
    }
}

#[test]
fn from_level_3_a_hardest_step_needs_three_clues_and_opens_several_squares() {
    for board in boards_from(3) {
        let several = if board.layout.grid.all().len() < 16 { 2 } else { 3 };
        for route in ROUTES {
            let steps = steps(board, route);
            let (clues, squares) =
                steps.iter().map(|(clues, squares)| (clues.len(), *squares)).max().unwrap();
            assert!(clues >= 3 && squares >= several, "{route:?}: {steps:?}");
        }
    }
}

#[test]
fn few_clues_are_live_at_once() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut live = Vec::new();
    for board in &*USUAL {
        play_at_random(board, &mut rng, |play, _, _| {
            live.push(play.position().inspect().iter().filter(|clue| !clue.spent).count());
        });
    }
    live.sort_unstable();
    let [median, tail] = [50, 95].map(|percent| live[live.len() * percent / 100]);
    assert!(median <= 4 && tail <= 7, "{median} at the median, and {tail} at the 95th percentile");
}
