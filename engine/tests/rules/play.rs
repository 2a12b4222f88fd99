//! The rules of a play.

use hunchless_engine::play::{Command, Event, MAX_MISTAKES, Outcome, Play, Refusal, Rules};
use hunchless_engine::score::{par_ms, score};
use hunchless_engine::solver::Budget;
use hunchless_engine::{Cell, Cells, Millis, Seat, State};

use crate::{board, cell};

const SEAT: Seat = Seat(2);

fn new_play() -> Play {
    Play::new(board("4x5", 3, 1).into(), Millis(1000))
}

fn forced(play: &Play) -> (Cell, State) {
    play.position().forced(Budget::TAP).unwrap().iter().next().unwrap()
}

fn unforced(play: &Play) -> Cell {
    let showing: Cells = play.showing().map(|(cell, _)| cell).collect();
    let forced = play.position().forced(Budget::TAP).unwrap().cells();
    (play.board().layout.grid.all() - showing - forced).first().unwrap()
}

fn tap(play: &Play, claim: (Cell, State)) -> Result<Vec<Event>, Refusal> {
    play.decide(SEAT, Command::Tap(claim.0, claim.1), Millis(4500), Budget::TAP)
}

#[test]
fn a_lucky_guess_and_a_wrong_one_are_the_same_mistake() {
    let play = new_play();
    let cell = unforced(&play);
    for state in State::BOTH {
        assert_eq!(
            tap(&play, (cell, state)),
            Ok(vec![Event::Mistake { seat: SEAT, cell, locked_until: None }])
        );
    }
    let (cell, state) = forced(&play);
    assert_eq!(
        tap(&play, (cell, state.other())),
        Ok(vec![Event::Mistake { seat: SEAT, cell, locked_until: None }])
    );
}

#[test]
fn a_revealed_square_or_one_off_the_board_costs_nothing() {
    let play = new_play();
    let showing = play.board().initial.first().unwrap();
    for state in State::BOTH {
        assert_eq!(tap(&play, (showing, state)), Err(Refusal::AlreadyRevealed));
        assert_eq!(tap(&play, (cell(20), state)), Err(Refusal::OffBoard(cell(20))));
    }
}

#[test]
fn a_solver_out_of_budget_never_costs_a_mistake() {
    let play = new_play();
    let (cell, state) = forced(&play);
    for claim in [(cell, state), (cell, state.other())] {
        assert_eq!(
            play.decide(SEAT, Command::Tap(claim.0, claim.1), Millis(0), Budget(0)),
            Err(Refusal::Undecided)
        );
    }
    let mut hurried =
        (0..500).map(|steps| play.decide(SEAT, Command::Tap(cell, state), Millis(0), Budget(steps)));
    assert!(
        hurried.all(|decision| decision == Err(Refusal::Undecided) || decision == tap(&play, (cell, state)))
    );
}

#[test]
fn the_last_square_finishes_the_play_and_its_log_rebuilds_it() {
    let mut play = new_play();
    let mut log = Vec::new();
    let mut claim = (unforced(&play), State::One);
    loop {
        for event in tap(&play, claim).unwrap() {
            play.apply(&event);
            log.push(event);
        }
        if play.outcome().is_some() {
            break;
        }
        claim = forced(&play);
    }
    assert_eq!(play.showing().count(), 20);
    let level = play.board().level;
    let score = Some(score(level, 3500, par_ms(level, 20 - play.board().initial.len()), 1, 0));
    assert_eq!(
        log.last(),
        Some(&Event::Finished(Outcome { solved: true, elapsed_ms: 3500, mistakes: 1, hints_used: 0, score }))
    );
    let mut rebuilt = new_play();
    log.iter().for_each(|event| rebuilt.apply(event));
    assert_eq!(rebuilt, play);
}

#[test]
fn endless_mistakes_stop_growing_the_log_but_not_the_game() {
    let mut play = new_play();
    let cell = unforced(&play);
    (0..MAX_MISTAKES).for_each(|_| play.apply(&Event::Mistake { seat: SEAT, cell, locked_until: None }));
    assert_eq!(tap(&play, (cell, State::One)), Err(Refusal::NotForced));
    assert!(matches!(tap(&play, forced(&play)).unwrap()[..], [Event::Revealed { .. }]));
}

#[test]
fn a_hint_has_three_counted_steps_and_ends_with_its_square() {
    let mut play = new_play();
    let mut run = |command| {
        play.decide(SEAT, command, Millis(0), Budget::HINT)
            .unwrap()
            .iter()
            .for_each(|event| play.apply(event));
        (play.hints_used(), play.hint().map(|(step, hint)| (step, hint.clone())))
    };
    let (_, Some((1, hint))) = run(Command::Hint) else { panic!("no first step") };
    for (used, step) in [(2, 2), (3, 3), (3, 3)] {
        assert_eq!(run(Command::Hint), (used, Some((step, hint.clone()))));
    }
    assert_eq!(run(Command::Tap(hint.cell, hint.state)), (3, None));
    assert!(matches!(run(Command::Hint), (4, Some((1, _)))));
}

#[test]
fn a_hint_shows_its_square_from_the_second_step_and_its_state_from_the_third() {
    let hint = new_play().position().hint(Budget::HINT).unwrap().unwrap();
    assert_eq!([1, 2, 3].map(|step| hint.cell_at(step)), [None, Some(hint.cell), Some(hint.cell)]);
    assert_eq!([1, 2, 3].map(|step| hint.state_at(step)), [None, None, Some(hint.state)]);
}
