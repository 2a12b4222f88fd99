//! The review of a play, the squares that hints gave, and statistics by level.

use std::sync::Arc;

use hunchless_engine::help::Proof;
use hunchless_engine::play::{Command, Event, Outcome, Play, Rules};
use hunchless_engine::review::{
    Cause, MAX_REVIEWED_MISTAKES, Review, ReviewError, hinted_squares, statistics,
};
use hunchless_engine::solver::{Budget, OutOfBudget};
use hunchless_engine::{Board, Cell, Cells, ClueId, Known, Level, Millis, Position, Seat, State};

use crate::board;

/// A play and its log. The n-th event comes n² seconds after the start.
struct Played {
    play: Play,
    log: Vec<Event>,
}

impl Played {
    fn new(board: Board) -> Self {
        Self { play: Play::new(Arc::new(board), Millis(0)), log: Vec::new() }
    }

    fn act(&mut self, command: Command) {
        for event in self.play.decide(Seat(0), command, Millis(0), Budget::FILE).unwrap() {
            self.play.apply(&event);
            self.log.push(event);
        }
    }

    fn reveal(&mut self, cell: Cell) {
        self.act(Command::Tap(cell, State::of(cell, self.play.board().solution)));
    }

    fn blunder(&mut self, cell: Cell) {
        self.act(Command::Tap(cell, State::of(cell, self.play.board().solution).other()));
    }

    fn forced(&self) -> Cells {
        self.play.position().forced(Budget::FILE).unwrap().cells()
    }

    /// Always takes the square that needs the most clues.
    fn finish_the_hard_way(&mut self) {
        while self.play.outcome().is_none() {
            let position = self.play.position();
            let clues = |&cell: &Cell| {
                let state = State::of(cell, self.play.board().solution);
                position.proof(cell, state, &mut { Budget::FILE }).unwrap().unwrap().clues.len()
            };
            let hardest = self.forced().into_iter().max_by_key(clues).unwrap();
            self.reveal(hardest);
        }
    }

    fn review_within(&self, budget: &mut Budget) -> Result<Review, ReviewError> {
        Review::of(self.play.board(), (1..).map(|n: u64| n * n * 1000).zip(&self.log), budget)
    }

    fn review(&self) -> Review {
        self.review_within(&mut { Review::BUDGET }).unwrap()
    }
}

/// The clues in play once `revealed` shows.
fn clues_in_play(board: &Board, revealed: Cells) -> Vec<ClueId> {
    let held = revealed.into_iter().filter(|&cell| board.clue(cell).is_some()).map(ClueId::Cell);
    (0..board.opening.len() as u8).map(ClueId::Opening).chain(held).collect()
}

fn position<'a>(board: &'a Board, known: Known, clues: &[ClueId]) -> Position<'a> {
    let meaning = |id| match id {
        ClueId::Cell(cell) => &board.clue(cell).unwrap().constraints[..],
        ClueId::Opening(index) => &board.opening[usize::from(index)].constraints[..],
    };
    Position::new(board.layout.grid, known, clues.iter().map(|&id| (id, meaning(id))))
}

fn forced_by(board: &Board, revealed: Cells, clues: &[ClueId]) -> Cells {
    position(board, Known::showing(revealed, board.solution), clues).forced(Budget::FILE).unwrap().cells()
}

/// Every choice of `count` of `clues`.
fn choices(clues: &[ClueId], count: usize) -> Vec<Vec<ClueId>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let from = |first: usize| {
        choices(&clues[first + 1..], count - 1)
            .into_iter()
            .map(move |rest| [&[clues[first]], &rest[..]].concat())
    };
    (0..clues.len()).flat_map(from).collect()
}

/// All that any `count` of the clues in play force.
fn forced_by_any(board: &Board, revealed: Cells, count: usize) -> Cells {
    let groups = choices(&clues_in_play(board, revealed), count);
    groups.iter().map(|clues| forced_by(board, revealed, clues)).collect()
}

/// Checks that the proof's clues are in play and force its square, and that fewer would not.
fn check(board: &Board, revealed: Cells, proof: &Proof) {
    assert!(proof.clues.iter().all(|clue| clues_in_play(board, revealed).contains(clue)));
    assert!(forced_by(board, revealed, &proof.clues).contains(proof.cell));
    assert!(!forced_by_any(board, revealed, (proof.clues.len() - 1).min(4)).contains(proof.cell));
}

#[test]
fn the_easiest_route_costs_the_boards_effort_and_its_crux_is_its_hardest_step() {
    for (level, seed) in (1..=7).flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        let board = board("4x5", level, seed);
        let Review { easiest, crux, .. } = Played::new(board.clone()).review();
        let mut revealed = board.initial;
        for step in &easiest {
            step.proofs.iter().for_each(|proof| check(&board, revealed, proof));
            assert_eq!(step.opens(), forced_by_any(&board, revealed, step.clues()));
            assert_eq!(step.proofs.len(), usize::from(step.opens().len()));
            revealed |= step.opens();
        }
        assert_eq!(revealed, board.layout.grid.all());
        assert_eq!(easiest.iter().map(|step| step.clues() - 1).sum::<usize>(), usize::from(board.effort));
        let weights: Vec<_> = easiest.iter().map(|step| (step.clues(), step.proofs.len())).collect();
        assert_eq!(crux, weights.iter().position(|weight| Some(weight) == weights.iter().max()));
    }
}

#[test]
fn each_step_has_its_time_its_fewest_clues_and_any_easier_square() {
    let mut detours = 0;
    for seed in 0..12 {
        let mut played = Played::new(board("4x5", 6, seed));
        played.finish_the_hard_way();
        let review = played.review();
        let board = played.play.board();
        let mut revealed = board.initial;
        for (step, number) in review.steps.iter().zip(1..) {
            assert_eq!(step.spent_ms, (2 * number - 1) * 1000);
            check(board, revealed, &step.proof);
            let easiest = step.easier.as_ref().unwrap_or(&step.proof);
            check(board, revealed, easiest);
            assert_eq!(forced_by_any(board, revealed, easiest.clues.len() - 1), Cells::NONE);
            assert_eq!(step.easier.is_some(), easiest.clues.len() < step.proof.clues.len());
            detours += usize::from(step.easier.is_some());
            revealed |= step.proof.cell;
        }
        assert_eq!((revealed, review.next), (board.layout.grid.all(), None));
    }
    assert!(detours > 0);
}

#[test]
fn a_mistake_is_shown_the_clues_that_forced_the_opposite_or_a_world_for_each_state() {
    for seed in 0..10 {
        let mut played = Played::new(board("4x5", 4, seed));
        played.reveal(played.forced().first().unwrap());
        let forced = played.forced().first().unwrap();
        let open = (played.play.position().hidden() - played.forced()).first().unwrap();
        played.blunder(open);
        played.blunder(forced);
        // A lucky guess.
        played.reveal(open);

        let review = played.review();
        let board = played.play.board();
        let revealed = board.layout.grid.all() - played.play.position().hidden();
        let [guess, opposite] = &review.mistakes[..] else { panic!("{:?}", review.mistakes) };
        assert_eq!((guess.cell, guess.after, guess.times, guess.at_ms), (open, 1, 2, 4000));
        let Cause::Guess { worlds } = guess.cause else { panic!("{guess:?}") };
        for (world, state) in worlds.into_iter().zip(State::BOTH) {
            assert_eq!((State::of(open, world), world & revealed), (state, board.solution & revealed));
            let whole = Known::showing(board.layout.grid.all(), world);
            assert!(position(board, whole, &clues_in_play(board, revealed)).forced(Budget::FILE).is_ok());
        }
        let Cause::Opposite { clues } = opposite.cause.clone() else { panic!("{opposite:?}") };
        check(board, revealed, &Proof { cell: forced, clues });

        let hint = played.play.position().hint(Budget::HINT).unwrap().unwrap();
        assert_eq!(guess.easiest, Proof { cell: hint.cell, clues: hint.clues });
        assert_eq!(review.next.as_ref(), Some(&guess.easiest));
    }
}

#[test]
fn the_largest_boards_played_badly_take_a_tenth_of_the_budget_and_no_review_exceeds_it() {
    let mut most = 0;
    for seed in 0..6 {
        let mut played = Played::new(board("8x8", 7, seed));
        played.play.position().hidden().into_iter().for_each(|cell| played.blunder(cell));
        played.finish_the_hard_way();
        let mut budget = Review::BUDGET;
        assert_eq!(played.review_within(&mut budget).unwrap().mistakes.len(), MAX_REVIEWED_MISTAKES);
        let spent = Review::BUDGET.0 - budget.0;
        assert_eq!(played.review_within(&mut Budget(spent / 2)), Err(OutOfBudget.into()));
        most = most.max(spent);
    }
    println!("the most work: {most}");
    assert!(most < Review::BUDGET.0 / 10, "{most}");
}

#[test]
fn a_hint_gives_the_square_that_it_named_or_else_the_first_that_its_clues_opened() {
    // A play in which a hint opens two squares, and a third is forced by other clues.
    let with_a_choice = |seed| {
        let mut played = Played::new(board("5x5", 2, seed));
        while let Some(hint) = played.play.position().hint(Budget::HINT).unwrap() {
            let second = (hint.opens - hint.cell).first();
            if let Some((second, apart)) = second.zip((played.forced() - hint.opens).first()) {
                return Some((played, hint.cell, second, apart));
            }
            played.reveal(hint.cell);
        }
        None
    };
    for steps in 1..=3 {
        let (mut played, named, second, apart) = (0..200).find_map(with_a_choice).unwrap();
        (0..steps).for_each(|_| played.act(Command::Hint));
        played.reveal(apart);
        assert_eq!(hinted_squares(&played.log), if steps == 1 { Cells::NONE } else { named.into() });
        played.reveal(second);
        played.finish_the_hard_way();
        assert_eq!(hinted_squares(&played.log), if steps == 1 { second } else { named }.into());
    }
}

#[test]
fn statistics_keep_levels_and_sizes_apart_and_count_only_solved_boards() {
    let play = |level: i64, size: &str, elapsed_ms, mistakes, hints_used, solved| {
        let outcome = Outcome { solved, elapsed_ms, mistakes, hints_used, score: None };
        (Level::try_from(level).unwrap(), size.parse().unwrap(), outcome)
    };
    let rows = statistics([
        play(1, "8x8", 900, 0, 0, true),
        play(3, "4x5", 70, 0, 0, true),
        play(3, "4x5", 10, 1, 0, true),
        play(3, "4x5", 1000, 0, 2, true),
        play(3, "4x5", 30, 0, 0, true),
        play(3, "4x5", 1, 0, 0, false),
        play(1, "4x5", 9, 0, 0, true),
        play(1, "4x5", 2, 0, 0, true),
        play(1, "4x5", 3, 0, 0, true),
        play(2, "4x5", 5, 0, 0, false),
    ]);
    let rows: Vec<_> = rows
        .iter()
        .map(|row| (format!("{} {}", row.size, row.level), row.solved, row.clean, row.best_ms, row.median_ms))
        .collect();
    assert_eq!(
        rows,
        [("4x5 1".into(), 3, 3, 2, 3), ("4x5 3".into(), 4, 2, 10, 50), ("8x8 1".into(), 1, 1, 900, 900)]
    );
}
