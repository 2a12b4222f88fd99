//! Boards that people make: a given solution, their own words, and puzzle files.

use hunchless_engine::clue::{Amount, Selector, Statement, Tag};
use hunchless_engine::generator::generate_for;
use hunchless_engine::puzzle::Puzzle;
use hunchless_engine::solver::Budget;
use hunchless_engine::studio::{BoardText, Field, Place, TextError, WordedError, WordedPuzzle};
use hunchless_engine::{Board, Cells, Level, Size, State};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{board, cell, seeded};

fn puzzle(board: &Board) -> Puzzle {
    board.to_file().try_into().unwrap()
}

fn clean(text: Value) -> Result<Value, TextError> {
    let text: BoardText = serde_json::from_value(text).unwrap();
    text.clean("3x3".parse::<Size>().unwrap().grid()).map(|text| json!(text))
}

#[test]
fn a_given_solution_gets_a_fair_board_at_every_level_with_nobody_one_or_everyone_marked() {
    for marked in [vec![], vec![7], vec![0, 1, 2, 3], (0..20).step_by(2).collect(), (0..20).collect()] {
        let marked: Cells = marked.into_iter().map(cell).collect();
        for level in Level::all() {
            let board = generate_for(Size::default(), level, marked, 1.into()).unwrap();
            assert_eq!((board.solution, board.level), (marked, level));
            assert!(puzzle(&board).waves(&mut Budget(u64::MAX)).unwrap().solved);
        }
    }
}

#[test]
fn text_is_the_same_however_it_was_typed_and_blanks_are_left_to_the_theme() {
    let typed = json!({
        "title": "  Who ate\r\nthe cake? ",
        "story": "\u{200b}",
        "names": ["\u{feff}Zoe\u{308} ", "", null, "李"],
        "genders": ["feminine", "masculine"],
        "lines": [" ", null],
    });
    let rest = [(); 5].map(|()| Value::Null);
    let padded = |start: Value| json!([start.as_array().unwrap().as_slice(), &rest].concat());
    let expected = json!({
        "title": "Who ate the cake?",
        "names": padded(json!(["Zoë", null, null, "李"])),
        "genders": padded(json!(["feminine", null, null, null])),
    });
    assert_eq!(clean(typed), Ok(expected.clone()));
    assert_eq!(clean(expected.clone()), Ok(expected));
}

#[test]
fn a_name_has_sixteen_characters_as_a_person_counts_them() {
    for letter in ["W", "e\u{301}", "अं", "👨\u{200d}👩\u{200d}👧\u{200d}👦"] {
        assert!(clean(json!({"names": [letter.repeat(16)]})).is_ok());
        let refused = clean(json!({"names": [null, letter.repeat(17)]}));
        assert!(matches!(refused, Err(TextError::TooLong { field, .. }) if field == Field::Name(cell(1))));
    }
    assert!(clean(json!({"names": [format!("x{}", "\u{301}".repeat(400))]})).is_err());
}

#[test]
fn each_refusal_of_text_says_which() {
    let said = |text| clean(text).unwrap_err().to_string();
    assert!(
        said(json!({"names": ["José", "Jose", "JOSE\u{301} "]}))
            .contains("cells 0 and 2 are both called “JOSÉ”")
    );
    let eleven: Vec<_> = ('a'..='k').collect();
    assert!(said(json!({"names": eleven})).ends_with("no square is left for “j”, “k”"));
    assert!(said(json!({"title": "x".repeat(81)})).starts_with("the title"));
    assert!(said(json!({"story": "x".repeat(601)})).starts_with("the story"));
    assert!(said(json!({"lines": [null, "x".repeat(201)]})).starts_with("the line of cell 1"));
    let states = |language, one| json!({"states": {"language": language, "words": [{"word": "listo"}, one]}});
    assert!(clean(states("ES", json!({"word": "lento"}))).is_ok());
    assert_eq!(clean(states("es", json!({"word": "lento", "plural": "Listo"}))), Err(TextError::SameStates));
    assert_eq!(clean(states("es", json!({"word": " "}))), Err(TextError::SameStates));
    assert_eq!(clean(states("../x", json!({"word": "lento"}))), Err(TextError::Language));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_generated_file_gives_its_board_back(width in 3..=6, height in 3..=6, level in 1..=7_i64, seed: u64) {
        let board = board(&format!("{width}x{height}"), level, seed);
        prop_assert_eq!(WordedPuzzle::of(&board).board(&puzzle(&board)), Ok(board));
    }
}

#[test]
fn a_files_level_is_measured_and_not_believed() {
    let board = board("4x5", 6, 1);
    for level in [None, Level::all().next()] {
        let read = WordedPuzzle { level, ..WordedPuzzle::of(&board) }.board(&puzzle(&board));
        assert_eq!(read.unwrap().level, board.level);
    }
}

#[test]
fn a_file_is_refused_with_its_cause() {
    let board = board("4x5", 1, 1);
    let first = board.initial.first().unwrap();
    let place = Place(Some(first));
    let saying = |says| {
        let mut worded = WordedPuzzle::of(&board);
        worded.says[first.index()] = says;
        worded.board(&puzzle(&board)).unwrap_err()
    };
    let count = |set, amount| Some(Statement::Count { set, state: State::One, amount });
    assert_eq!(saying(None), WordedError::Unsaid(place));
    assert_eq!(saying(count(Selector::Board, Amount::AtMost { n: 20 })), WordedError::Differs(place));
    for set in [
        Selector::Row { row: 200 },
        Selector::Column { column: 4 },
        Selector::Neighbours { cell: cell(63) },
        Selector::Between { a: cell(0), b: cell(5) },
        Selector::Tag { tag: Tag(9) },
        Selector::Square { cell: cell(0) },
    ] {
        assert_eq!(saying(count(set, Amount::Odd)), WordedError::Unwordable(place), "{set:?}");
    }

    let mut silent = board.clone();
    silent.clues[first.index()] = None;
    let stuck = WordedPuzzle::of(&silent).board(&puzzle(&silent));
    assert_eq!(stuck, Err(WordedError::Stuck(board.layout.grid.all() - board.initial)));
    assert_eq!(WordedPuzzle::default().board(&puzzle(&board)), Err(WordedError::Tags));
}
