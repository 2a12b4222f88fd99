//! Boards and hands for split clues. What is forced is decided by the SAT solver, not by the engine's own.

use std::sync::LazyLock;

use hunchless_engine::clue::Clue;
use hunchless_engine::generator::{HandDeal, deal_hands, generate_split, size_for_split};
use hunchless_engine::solver::Budget;
use hunchless_engine::{Board, Cell, Cells, ClueId, Level, Position, Size, State};

use crate::board;
use crate::generator::steps;
use crate::sat::Sat;

struct Case {
    size: Size,
    level: Level,
    players: usize,
    board: Board,
    hands: Vec<Cells>,
}

/// Every level for every number of players: on the default size for two and six, and otherwise on others.
static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let kinds = (2..=8).flat_map(|players| Level::all().map(move |level| (players, level)));
    let make = |(seed, (players, level)): (u64, _)| {
        let in_turn = ["3x3", "4x4", "4x3", "5x6"][seed as usize % 4].parse().unwrap();
        let size = if matches!(players, 2 | 6) { Size::default() } else { in_turn };
        let (board, hands) = generate_split(size, level, seed.into(), players).unwrap();
        Case { size, level, players, board, hands }
    };
    (0..).zip(kinds).map(make).collect()
});

pub fn boards() -> impl Iterator<Item = &'static Board> {
    CASES.iter().map(|case| &case.board)
}

fn holders(board: &Board) -> Cells {
    board.layout.grid.all().into_iter().filter(|&cell| board.clue(cell).is_some()).collect()
}

/// The squares that show once forcing stops, for players who see only the clues of the `visible` squares.
fn reached(board: &Board, visible: Cells) -> Cells {
    let mut sat = Sat::new(board.layout.grid);
    board.opening.iter().flat_map(Clue::meaning).for_each(|constraint| sat.require(constraint));
    let mut revealed = Cells::NONE;
    let mut opened = board.initial;
    loop {
        for cell in opened {
            sat.reveal(cell, State::of(cell, board.solution));
            let clue = board.clue(cell).filter(|_| visible.contains(cell));
            clue.into_iter().flat_map(Clue::meaning).for_each(|constraint| sat.require(constraint));
        }
        revealed |= opened;
        opened = sat.forced(board.layout.grid.all() - revealed).cells();
        if opened.is_empty() {
            return revealed;
        }
    }
}

fn is_needed(board: &Board, hand: Cells) -> bool {
    let all = board.layout.grid.all();
    reached(board, all - hand) != all
}

fn assert_dealt_evenly(board: &Board, hands: &[Cells], players: usize) {
    let sizes: Vec<u8> = hands.iter().map(|hand| hand.len()).collect();
    assert_eq!(hands.len(), players);
    assert_eq!(hands.iter().copied().collect::<Cells>(), holders(board));
    assert_eq!(sizes.iter().sum::<u8>(), holders(board).len());
    assert!(sizes.iter().max().unwrap() - sizes.iter().min().unwrap() <= 1, "{sizes:?}");
}

/// The squares in the order in which the hints reveal them, and the clues that the hints name.
fn follow_hints(board: &Board) -> (Vec<Cell>, Vec<ClueId>) {
    let mut squares: Vec<_> = board.initial.into_iter().map(|cell| board.reveal(cell)).collect();
    let mut named = Vec::new();
    loop {
        let position = Position::seen(board.layout.grid, &board.opening, squares.iter());
        let Some(hint) = position.hint(Budget::HINT).unwrap() else {
            return (squares.iter().map(|square| square.cell).collect(), named);
        };
        named.extend(hint.clues);
        squares.extend(hint.opens.into_iter().map(|cell| board.reveal(cell)));
    }
}

#[test]
fn every_hand_starts_with_one_clue_and_most_of_the_board_is_hidden() {
    for Case { players, board, hands, .. } in &*CASES {
        assert_dealt_evenly(board, hands, *players);
        assert!(board.opening.is_empty());
        assert!(hands.iter().all(|&hand| (hand & board.initial).len() == 1));
        assert!(5 * board.initial.len() <= 2 * board.size().grid().all().len());
    }
}

#[test]
fn all_hands_together_finish_the_board_and_none_can_be_left_out() {
    for Case { board, hands, .. } in &*CASES {
        assert!(!is_needed(board, Cells::NONE));
        assert!(hands.iter().all(|&hand| is_needed(board, hand)));
    }
}

#[test]
fn nobody_can_make_the_first_move_alone() {
    for Case { board, hands, .. } in &*CASES {
        assert!(hands.iter().all(|&hand| reached(board, hand) == board.initial));
    }
}

#[test]
fn every_starting_clue_serves_a_step() {
    let mut starting = 0;
    let mut used = 0;
    for board in boards() {
        let (_, named) = follow_hints(board);
        starting += usize::from(board.initial.len());
        used += board.initial.into_iter().filter(|&cell| named.contains(&ClueId::Cell(cell))).count();
    }
    assert_eq!(used, starting);
}

#[test]
fn effort_is_in_the_levels_range_for_as_many_hidden_squares() {
    // The ranges of an ordinary board of 4×5, and of 4×4, which starts with as much hidden as 4×5 does for
    // six.
    let ranges = [
        (2, [1..=2, 3..=4, 5..=6, 7..=9, 10..=11, 12..=14, 15..=19]),
        (6, [1..=2, 2..=3, 4..=5, 6..=7, 8..=9, 9..=11, 12..=15]),
    ];
    for (players, ranges) in ranges {
        for case in CASES.iter().filter(|case| case.players == players && case.size == Size::default()) {
            let effort = steps(&case.board).iter().map(|&clues| u16::from(clues) - 1).sum();
            assert_eq!((case.board.level, case.board.effort), (case.level, effort));
            assert!(ranges[usize::from(case.level.number()) - 1].contains(&effort));
        }
    }
}

#[test]
fn a_board_grows_only_if_it_is_too_small_for_its_players() {
    let grown = |size: &str| {
        (2..=8).map(|players| size_for_split(size.parse().unwrap(), players).to_string()).collect::<Vec<_>>()
    };
    assert_eq!(grown("3x3"), ["3x3", "3x3", "3x4", "3x5", "3x5", "3x6", "4x5"]);
    assert_eq!(grown("4x4"), ["4x4", "4x4", "4x4", "4x4", "4x4", "4x5", "4x5"]);
    assert_eq!(grown("4x5"), ["4x5"; 7]);
    assert!(CASES.iter().all(|case| case.board.size() == size_for_split(case.size, case.players)));
}

#[test]
fn a_number_of_players_that_cannot_be_dealt_is_refused() {
    for players in [0, 1, 9, 100] {
        assert!(generate_split(Size::default(), Level::default(), 1.into(), players).is_err());
    }
    assert_eq!(deal_hands(&board("3x3", 1, 1), 0, 1.into()), None);
}

#[test]
fn an_ordinary_board_shows_its_next_clues_until_everyone_has_one_or_half_is_left() {
    let mut short_deals = 0;
    for (size, level) in [("3x3", 1), ("3x3", 5), ("4x5", 2), ("4x5", 3), ("4x5", 7)] {
        let board = board(size, level, 4);
        let hidden = board.layout.grid.all() - board.initial;
        let (order, _) = follow_hints(&board);
        for players in 2..=8 {
            let HandDeal { head_start, hands } = deal_hands(&board, players, 1.into()).unwrap();
            assert_dealt_evenly(&board, &hands, players);

            let showing = (board.initial & holders(&board)).len();
            let lacking = players.saturating_sub(showing.into());
            let next = order.iter().copied().filter(|&cell| (hidden & holders(&board)).contains(cell));
            assert_eq!(head_start, next.take(lacking.min(usize::from(hidden.len()) / 2)).collect());

            let holding = hands.iter().filter(|hand| hand.meets(board.initial | head_start)).count();
            assert_eq!(holding, players.min((showing + head_start.len()).into()));
            assert!(holding == players || size == "3x3");
            short_deals += usize::from(holding < players);
        }
    }
    assert!(short_deals > 0);
}

#[test]
fn an_ordinary_board_of_the_default_size_needs_every_hand_of_a_small_team() {
    for (level, players) in (1..=7).flat_map(|level| (2..=4).map(move |players| (level, players))) {
        let mut board = board("4x5", level, 9);
        let HandDeal { head_start, hands } = deal_hands(&board, players, 1.into()).unwrap();
        board.initial |= head_start;
        assert!(hands.iter().all(|&hand| is_needed(&board, hand)), "level {level} for {players}");
    }
}
