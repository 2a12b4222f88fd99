//! Puzzles by other makers, with waves worked out elsewhere. `PUZZLE_DATA` names their folder.

use hunchless_engine::Cells;
use hunchless_engine::puzzle::{Puzzle, PuzzleFile};
use hunchless_engine::solver::Budget;
use serde::Deserialize;

#[derive(Deserialize)]
struct Published {
    id: String,
    waves: Vec<Cells>,
    #[serde(flatten)]
    file: PuzzleFile,
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn the_published_puzzles_of_puzzle_data_give_exactly_their_waves() {
    let text = crate::outside_data("PUZZLE_DATA", "published.jsonl");
    assert!(text.lines().count() >= 27);
    for line in text.lines() {
        let Published { id, waves, file } = serde_json::from_str(line).unwrap();
        let found = Puzzle::try_from(file).unwrap().waves(&mut { Budget::TAP }).unwrap();
        assert!(found.solved, "{id}");
        assert_eq!(found.waves, waves, "{id}");
    }
}
