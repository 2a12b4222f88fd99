//! Several players' runs at one board.

use hunchless_engine::play::{Event, Outcome};
use hunchless_engine::review::{Review, Run, StickingPoint};
use hunchless_engine::{Board, Cell, Seat};

use crate::board;

fn route(board: &Board) -> Vec<Vec<Cell>> {
    let easiest = Review::of(board, [], &mut { Review::BUDGET }).unwrap().easiest;
    easiest.iter().map(|step| step.opens().into_iter().collect()).collect()
}

/// Takes the first `steps` of the easiest route at a second per square, with a minute's thought before `slow`.
fn run(board: &Board, steps: usize, slow: usize) -> Run {
    let mut at_ms = 0;
    let mut log = Vec::new();
    for (index, cells) in route(board).into_iter().take(steps).enumerate() {
        at_ms += if index == slow { 60_000 } else { 0 };
        for cell in cells {
            at_ms += 1000;
            log.push((at_ms, Event::Revealed { seat: Seat(0), cell, ends_hint: false }));
        }
    }
    Run::of(log.iter().map(|(at_ms, event)| (*at_ms, event)))
}

#[test]
fn most_got_stuck_where_they_paused_longest_or_stopped() {
    let board = board("4x5", 3, 1);
    let all = route(&board).len();
    let find = |runs: &[Run]| StickingPoint::find(&board, runs, &mut { Review::BUDGET }).unwrap();
    assert_eq!(find(&[Run::default()]), None);

    let runs = [run(&board, all, 1), run(&board, all, 4), run(&board, 4, 1), Run::default()];
    let point = find(&runs).unwrap();
    assert_eq!((point.step, point.steps, point.players, point.of), (5, all, 2, 3));
    assert_eq!(Vec::from_iter(point.cells), route(&board)[4]);
}

#[test]
fn a_higher_score_comes_first_and_then_whoever_came_further() {
    let board = board("4x5", 3, 1);
    let scoring = |score, elapsed_ms| {
        let outcome = Outcome { solved: true, elapsed_ms, mistakes: 0, hints_used: 0, score: Some(score) };
        Run::of([(elapsed_ms, &Event::Finished(outcome))])
    };
    let in_order =
        [scoring(900, 9000), scoring(800, 1000), scoring(800, 2000), run(&board, 3, 0), run(&board, 2, 9)];
    assert!(in_order.windows(2).all(|pair| pair[0].merit() < pair[1].merit()));
}
