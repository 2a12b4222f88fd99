//! Boards that people design or upload. One that is accepted is stored unchanged, and can be finished by hints.
//!
//! An input is tried as the body of `POST /api/boards`, and as that of `POST /api/boards/upload`.

#![no_main]

#[path = "../../src/games/boards/puzzle_files.rs"]
mod puzzle_files;

use std::fmt::Debug;

use hunchless_engine::clue::{Clue, Layout, Statement, Tag};
use hunchless_engine::generator::generate_for;
use hunchless_engine::play::{Command, Play, Rules};
use hunchless_engine::puzzle::{Puzzle, PuzzleFile};
use hunchless_engine::solver::Budget;
use hunchless_engine::studio::WordedPuzzle;
use hunchless_engine::{Board, Millis, Seat, State};
use hunchless_schema::wire::{Design, NewBoard};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// A search for the clues of a larger board would take the time of thousands of other inputs.
const MAX_GENERATED_SQUARES: u8 = 9;

fn survives_storing<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let stored = serde_json::to_string(value).expect("it has a JSON form");
    assert_eq!(serde_json::from_str::<T>(&stored).ok().as_ref(), Some(value));
}

/// Plays as someone who is always stuck: asks for a hint, and taps what it opens.
fn is_finished_by_hints(board: Board) {
    let (solution, squares) = (board.solution, board.squares());
    let mut play = Play::new(board.into(), Millis(0));
    let order = |play: &mut Play, command, budget| {
        let events = play.decide(Seat(0), command, Millis(1), budget).expect("a fair board refuses neither");
        events.iter().for_each(|event| play.apply(event));
    };
    for _ in 0..squares {
        order(&mut play, Command::Hint, Budget::HINT);
        let (_, hint) = play.hint().expect("a hint was given");
        let opened = hint.opens.into_iter().find(|&cell| play.showing().all(|(shown, _)| shown != cell));
        let cell = opened.expect("a hint opens a hidden square");
        order(&mut play, Command::Tap(cell, State::of(cell, solution)), Budget::TAP);
    }
    assert!(play.progress().is_solved());
}

fn check_board(board: Board) {
    survives_storing(&board);
    let puzzle = Puzzle::try_from(board.to_file()).expect("every clue of a board is true");
    let uploaded_again = WordedPuzzle::of(&board).board(&puzzle).expect("a board's own file is accepted");
    assert_eq!((&uploaded_again.clues, uploaded_again.size()), (&board.clues, board.size()));
    is_finished_by_hints(board);
}

fn design(Design { level, size, marked, text, .. }: Design) {
    let size = size.unwrap_or_default();
    let squares = size.grid().all();
    let Ok(text) = text.clean(size.grid()) else { return };
    survives_storing(&text);
    // The editor sends the stored text back with each change.
    assert_eq!(text.clone().clean(size.grid()).as_ref(), Ok(&text));
    for (field, words) in text.fields() {
        assert!(!words.is_empty() && !words.contains(char::is_control), "{field} is {words:?}");
    }
    for list in [&text.labels.names, &text.lines].into_iter().flatten() {
        assert_eq!(list.len(), usize::from(squares.len()));
    }

    let Some(marked) = marked.filter(|&marked| (marked - squares).is_empty()) else { return };
    let level = level.unwrap_or_default();
    if squares.len() <= MAX_GENERATED_SQUARES
        && let Ok(board) = generate_for(size, level, marked, 1.into())
    {
        assert_eq!((board.solution, board.level), (marked, level));
        check_board(board);
    }
}

/// The file with the constraints that its statements mean. A mutation seldom changes both in step, as a maker does.
fn with_meanings(mut file: PuzzleFile, worded: &WordedPuzzle) -> Option<Puzzle> {
    let has_tags = worded.tags.len() == usize::from(file.grid.all().len());
    if !has_tags || worded.tags.iter().any(|tag| tag.0 >= Tag::MAX) {
        return None;
    }
    let layout = Layout { grid: file.grid, tags: worded.tags.clone() };
    let meaning = |says: &Option<Statement>| {
        says.filter(|says| says.is_wordable(&layout)).map(|says| Clue::new(says, &layout).constraints)
    };
    file.clues = worded.says.iter().map(meaning).collect();
    file.opening = meaning(&worded.opening_says);
    file.try_into().ok()
}

fn upload(json: Value) {
    let Ok(puzzle) = puzzle_files::check(&json) else { return };
    let Ok(worded) = serde_json::from_value::<WordedPuzzle>(json) else { return };
    let accept = |puzzle: &Puzzle| worded.clone().board(puzzle).ok();
    let board = accept(&puzzle).or_else(|| accept(&with_meanings(puzzle.file().clone(), &worded)?));
    if let Some(board) = board {
        assert_eq!((board.solution, board.initial), (puzzle.file().solution, puzzle.file().initial));
        check_board(board);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(new) = serde_json::from_slice::<NewBoard>(bytes) {
        survives_storing(&new.design);
        design(new.design);
    }
    puzzle_files::split(bytes).unwrap_or_default().into_iter().for_each(upload);
});
