//! What racing and split clues add to a play.

use hunchless_engine::generator::generate_split;
use hunchless_engine::play::{Command, Event, Play, PlayOptions, Refusal, Rules};
use hunchless_engine::puzzle::Puzzle;
use hunchless_engine::solver::{Budget, walk};
use hunchless_engine::{Board, Cells, Known, Level, Millis, Seat, State};

use crate::board;

fn race(board: Board, deadline: Option<Millis>) -> Play {
    Play::with_options(
        PlayOptions { race: true, deadline, ..PlayOptions::default() },
        board.into(),
        Millis(3000),
    )
}

fn run(play: &mut Play, command: Command, now: Millis) -> Result<Vec<Event>, Refusal> {
    play.decide(Seat(0), command, now, Budget::TAP)
        .inspect(|events| events.iter().for_each(|event| play.apply(event)))
}

fn honest_tap(play: &Play) -> Command {
    play.position()
        .forced(Budget::TAP)
        .unwrap()
        .iter()
        .map(|(cell, state)| Command::Tap(cell, state))
        .next()
        .unwrap()
}

#[test]
fn lockouts_grow_to_a_minute_and_judge_nothing_while_they_last() {
    let mut play = race(board("4x5", 3, 1), None);
    let mut now = Millis(3000);
    let right @ Command::Tap(cell, state) = honest_tap(&play) else { unreachable!() };
    for wait_ms in [3000, 6000, 12_000, 24_000, 48_000, 60_000, 60_000] {
        run(&mut play, Command::Tap(cell, state.other()), now).unwrap();
        for command in [right, Command::Tap(cell, state.other())] {
            assert_eq!(run(&mut play, command, now), Err(Refusal::LockedOut { wait_ms }));
        }
        now = now.plus(wait_ms);
    }
    assert!(matches!(run(&mut play, right, now).unwrap()[..], [Event::Revealed { .. }]));
}

#[test]
fn a_bot_that_tries_every_square_loses_to_a_player_who_takes_half_a_minute_a_square() {
    let boards = [("4x5", 1), ("4x5", 2)].into_iter().chain((1..=30).map(|seed| ("3x3", seed)));
    for (size, level, seed) in boards.flat_map(|(size, seed)| (1..=7).map(move |level| (size, level, seed))) {
        let mut bot = race(board(size, level, seed), None);
        let honest_ms = 30_000 * u64::from(bot.progress().squares);
        let mut now = Millis(3000);
        while bot.outcome().is_none() {
            for (cell, state) in
                bot.position().hidden().into_iter().flat_map(|cell| State::BOTH.map(|state| (cell, state)))
            {
                now = now.plus(bot.locked_ms(now));
                drop(run(&mut bot, Command::Tap(cell, state), now));
            }
        }
        assert!(bot.outcome().unwrap().elapsed_ms > honest_ms, "{size} level {level}: {:?}", bot.outcome());
    }
}

#[test]
fn a_race_has_no_hints_and_no_taps_outside_its_time() {
    let mut play = race(board("4x5", 3, 1), Some(Millis(9000)));
    let tap = honest_tap(&play);
    assert_eq!(run(&mut play, tap, Millis(2999)), Err(Refusal::NotBegun));
    assert_eq!(run(&mut play, Command::Hint, Millis(3000)), Err(Refusal::NoHints));
    assert_eq!(run(&mut play, tap, Millis(9000)), Err(Refusal::Over));
    let Some(Event::Finished(outcome)) = play.close(Millis(50_000)) else { panic!("not closed") };
    assert_eq!((outcome.solved, outcome.elapsed_ms), (false, 6000));
}

#[test]
fn every_deal_is_fair_can_be_finished_together_and_gets_stuck_alone() {
    for (seed, (players, level)) in
        (0..).zip((2..=8).flat_map(|players| Level::all().map(move |level| (players, level))))
    {
        let size = ["3x3", "4x4", "4x3"][seed as usize % 3].parse().unwrap();
        let (board, hands) = generate_split(size, level, seed.into(), players).unwrap();
        let grid = board.layout.grid;
        assert!(Puzzle::try_from(board.to_file()).unwrap().waves(&mut { Budget::TAP }).unwrap().solved);

        let with_clues: Cells = grid.all().into_iter().filter(|&cell| board.clue(cell).is_some()).collect();
        let sizes: Vec<u8> = hands.iter().map(|hand| hand.len()).collect();
        assert!(
            board.opening.is_empty()
                && hands.len() == players
                && hands.iter().copied().collect::<Cells>() == with_clues
        );
        assert!(
            sizes.iter().sum::<u8>() == with_clues.len()
                && sizes.iter().max().unwrap() - sizes.iter().min().unwrap() <= 1
        );

        let alone = |revealed: &Cells| {
            let forced = |&hand: &Cells| {
                let constraints: Vec<_> = (hand & *revealed)
                    .into_iter()
                    .flat_map(|cell| board.clue(cell).unwrap().constraints.clone())
                    .collect();
                walk::forced(grid, Known::showing(*revealed, board.solution), &constraints).unwrap().cells()
            };
            Some(*revealed | hands.iter().map(forced).collect::<Cells>()).filter(|next| next != revealed)
        };
        assert_ne!(std::iter::successors(Some(board.initial), alone).last(), Some(grid.all()));
    }
}
