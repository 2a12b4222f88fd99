//! What holds of every generated board.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use hunchless_engine::clue::Clue;
use hunchless_engine::generator::generate;
use hunchless_engine::play::{Command, Event, Play, Rules};
use hunchless_engine::puzzle::Puzzle;
use hunchless_engine::solver::{self, Budget, Rule, walk};
use hunchless_engine::{Board, Cell, Cells, Constraint, Known, Level, Millis, Seat, Size, State};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use crate::sat::Sat;
use crate::{board, split};

/// One board of every size at every level.
pub static EVERY_KIND: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let kinds = Size::all().flat_map(|size| Level::all().map(move |level| (size, level)));
    (0..).zip(kinds).map(|(seed, (size, level))| generate(size, level, seed.into()).unwrap()).collect()
});

/// Forty boards of 4×5 at each level, in order of level.
pub static USUAL: LazyLock<Vec<Board>> = LazyLock::new(|| {
    (1..=7)
        .flat_map(|level| (0..40).map(move |seed| board("4x5", level, 1000 * level as u64 + seed)))
        .collect()
});

/// Each clue with the square that holds it.
pub fn clues(board: &Board) -> impl Iterator<Item = (Cells, &Clue)> {
    let held = board.layout.grid.all().into_iter().filter_map(|cell| Some((cell.into(), board.clue(cell)?)));
    held.chain(board.opening.iter().map(|clue| (Cells::NONE, clue)))
}

/// Taps forced squares at random to the end, showing `watch` each position and then the tap made in it.
pub fn play_at_random(board: &Board, rng: &mut ChaCha8Rng, mut watch: impl FnMut(&Play, Known, Cell)) {
    let mut play = Play::new(board.clone().into(), Millis(0));
    while play.outcome().is_none() {
        let forced = play.position().forced(Budget::TAP).unwrap();
        let (cell, state) = forced.iter().choose(rng).expect("the board is stuck");
        assert_eq!(state, State::of(cell, board.solution));
        watch(&play, forced, cell);
        let events = play.decide(Seat(0), Command::Tap(cell, state), Millis(0), Budget::TAP).unwrap();
        assert!(matches!(events[0], Event::Revealed { .. }));
        events.iter().for_each(|event| play.apply(event));
    }
}

#[test]
fn boards_of_every_size_and_level_have_true_clues_and_finish_in_any_legal_order() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for board in EVERY_KIND.iter().chain(&*USUAL) {
        Puzzle::try_from(board.to_file()).unwrap();
        for _ in 0..3 {
            play_at_random(board, &mut rng, |play, _, _| {
                assert!(play.position().hint(Budget::HINT).unwrap().is_some())
            });
        }
    }
}

#[test]
fn on_boards_too_large_to_walk_a_sat_solver_finds_the_same_squares_forced() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for board in EVERY_KIND.iter().filter(|board| board.layout.grid.all().len() > walk::MAX_FREE) {
        let mut sat = Sat::new(board.layout.grid);
        board.opening.iter().flat_map(Clue::meaning).for_each(|constraint| sat.require(constraint));
        let reveal = |sat: &mut Sat, cell| {
            sat.reveal(cell, State::of(cell, board.solution));
            board
                .clue(cell)
                .into_iter()
                .flat_map(Clue::meaning)
                .for_each(|constraint| sat.require(constraint));
        };
        board.initial.into_iter().for_each(|cell| reveal(&mut sat, cell));
        play_at_random(board, &mut rng, |play, forced, tapped| {
            assert_eq!(sat.forced(play.position().hidden()), forced);
            reveal(&mut sat, tapped);
        });
    }
}

/// The clues that each step needs, by the definition: every group of clues, smallest first.
pub fn steps(board: &Board) -> Vec<u8> {
    let mut revealed = board.initial;
    let mut steps = Vec::new();
    while revealed != board.layout.grid.all() {
        let known = Known::showing(revealed, board.solution);
        let in_play = clues(board).filter(|(holder, _)| holder.is_within(revealed));
        let rules: Vec<_> =
            in_play.map(|(_, clue)| Rule::compile(board.layout.grid, clue.meaning())).collect();
        let opened_by = |size: u8| -> Cells {
            let groups = Cells((1 << rules.len()) - 1).subsets().filter(|group| group.len() == size);
            let forced = |group: Cells| {
                solver::forced(known, group.into_iter().flat_map(|clue| &rules[clue.index()]), &mut {
                    Budget::FILE
                })
            };
            groups.map(|group| forced(group).unwrap().cells()).collect()
        };
        let (size, opened) =
            (1..=20).map(|size| (size, opened_by(size))).find(|(_, opened)| !opened.is_empty()).unwrap();
        steps.push(size);
        revealed |= opened;
    }
    steps
}

#[test]
fn effort_is_as_recorded_and_rises_with_each_level_while_hard_stays_humane() {
    let mut means = Vec::new();
    for boards in USUAL.chunk_by(|a, b| a.level == b.level) {
        for board in boards {
            let steps = steps(board);
            assert!(steps.iter().all(|&clues| clues <= 4));
            assert_eq!(steps.iter().map(|&clues| u16::from(clues) - 1).sum::<u16>(), board.effort);
        }
        let mean =
            |of: &dyn Fn(&Board) -> usize| boards.iter().map(of).sum::<usize>() as f64 / boards.len() as f64;
        assert!(boards[0].level.number() <= 2 || mean(&|board| clues(board).count()) <= 16.0);
        means.push(mean(&|board| board.effort.into()));
    }
    assert!(means[0] <= 3.5 && means[6] >= 15.0 && means.is_sorted_by(|a, b| a < b), "{means:?}");
}

#[test]
fn no_form_makes_up_more_than_a_third_of_a_boards_clues() {
    for board in EVERY_KIND.iter().chain(&*USUAL).chain(split::boards()) {
        let mut uses = BTreeMap::new();
        clues(board).for_each(|(_, clue)| *uses.entry(clue.says.form()).or_insert(0) += 1);
        assert!(uses.values().all(|used| 3 * used <= clues(board).count()), "{uses:?}");
    }
}

#[test]
fn above_level_2_no_clue_hands_over_a_square() {
    let boards = EVERY_KIND.iter().chain(&*USUAL).chain(split::boards());
    for board in boards.filter(|board| board.level.number() > 2) {
        for (holder, clue) in clues(board) {
            let rules = Rule::compile(board.layout.grid, clue.meaning());
            for known in [Known::NOTHING, Known::showing(holder, board.solution)] {
                assert_eq!(
                    solver::forced(known, &rules, &mut { Budget::FILE }),
                    Ok(Known::NOTHING),
                    "{:?}",
                    clue.says
                );
            }
        }
    }
}

#[test]
fn no_clue_is_empty_or_means_the_same_as_another() {
    for board in EVERY_KIND.iter().filter(|board| board.layout.grid.all().len() <= 16) {
        let grid = board.layout.grid;
        let fitting = |meaning: &[Constraint]| -> Vec<bool> {
            grid.all()
                .subsets()
                .map(|world| meaning.iter().all(|constraint| constraint.holds(grid, world)))
                .collect()
        };
        let meanings: BTreeSet<_> = clues(board).map(|(_, clue)| fitting(clue.meaning())).collect();
        assert_eq!(meanings.len(), clues(board).count());
        assert!(meanings.iter().all(|worlds| worlds.contains(&false)));
    }
}

#[test]
fn the_generator_writes_the_whole_language() {
    fn kinds(value: &Value, found: &mut BTreeSet<String>) {
        found.extend(
            ["kind", "relation", "direction"]
                .iter()
                .filter_map(|key| Some(value.get(key)?.as_str()?.to_owned())),
        );
        value.as_object().into_iter().flatten().for_each(|(_, inner)| kinds(inner, found));
    }
    let mut found = BTreeSet::new();
    let mut across_the_board = false;
    for (_, clue) in EVERY_KIND.iter().chain(&*USUAL).flat_map(clues) {
        let says = serde_json::to_value(clue.says).unwrap();
        kinds(&says, &mut found);
        across_the_board |= says["kind"] == "connected" && says["set"]["kind"] == "board";
    }
    let language = "count overlap beside share one_of compare implies exactly_one alike different nearest connected most \
        only only_one each board square neighbours adjacent row column corners edge interior side between tag rows \
        columns tags neighbourhoods exactly at_least at_most none all odd even more as_many up down left right";
    assert_eq!(found, language.split_whitespace().map(String::from).collect());
    assert!(across_the_board);
}

#[test]
fn a_third_of_boards_have_very_few_or_very_many_marked_squares() {
    let marked = |boards: &[Board]| boards.iter().map(|board| board.solution.len()).collect::<Vec<_>>();
    for boards in USUAL.chunk_by(|a, b| a.level == b.level) {
        let marked = marked(boards);
        assert!(marked.iter().any(|&n| n < 6) && marked.iter().any(|&n| n > 12), "{marked:?}");
    }
    let marked = marked(&USUAL);
    assert!(3 * marked.iter().filter(|n| !(6..=12).contains(*n)).count() >= marked.len());
    assert_eq!(BTreeSet::from_iter(marked), (4..=16).collect());

    let percent =
        |board: &Board| 100 * usize::from(board.solution.len()) / usize::from(board.layout.grid.all().len());
    assert!(EVERY_KIND.iter().map(percent).all(|percent| (20..=80).contains(&percent)));
    assert!(
        3 * EVERY_KIND.iter().filter(|board| !(30..=60).contains(&percent(board))).count()
            >= EVERY_KIND.len()
    );
}

#[test]
fn no_clue_has_a_shape_that_makes_a_long_sentence_and_the_first_two_levels_have_the_plainest() {
    let mut plain = BTreeSet::new();
    for board in EVERY_KIND.iter().chain(&*USUAL) {
        for (_, clue) in clues(board) {
            let says = serde_json::to_value(clue.says).unwrap();
            let text = says.to_string();
            let has_long_set =
                ["side", "between", "adjacent"].iter().any(|kind| text.contains(kind_of(kind).as_str()));
            assert!(!has_long_set || says["kind"] == "count", "{text}");
            if says["kind"] == "compare" && says["a"] != says["b"] {
                assert!(
                    says["a"]["kind"] == says["b"]["kind"] && says["a_state"] == says["b_state"],
                    "{text}"
                );
            }
            if board.level.number() <= 2 {
                let unfamiliar = ["adjacent", "interior", "odd", "even", "neighbourhoods", "tags"];
                assert!(!unfamiliar.iter().any(|kind| text.contains(kind_of(kind).as_str())), "{text}");
                plain.insert(says["kind"].as_str().unwrap().to_owned());
            }
        }
    }
    let forms = "count one_of compare exactly_one alike different connected most each";
    assert_eq!(plain, forms.split(' ').map(String::from).collect());
}

/// How a `kind` appears in a statement's JSON.
fn kind_of(kind: &str) -> String {
    format!(r#""kind":"{kind}""#)
}

/// A change here changes what a seed gives. Raise `generator::VERSION`, and run with `UPDATE_GOLDEN=1`.
#[test]
fn fixed_seeds_give_the_pinned_boards() {
    let describe = |(size, level, seed)| {
        let board = board(size, level, seed);
        let says = clues(&board)
            .map(|(holder, clue)| format!("{holder:?} {}\n", serde_json::to_string(&clue.says).unwrap()));
        let picture = board.layout.grid.draw(board.solution).join(" ");
        let tags: String = board.layout.tags.iter().map(|tag| tag.0.to_string()).collect();
        format!(
            "{size} level {level} seed {seed}: {picture}, tags {tags}, from {:?}\n{}",
            board.initial,
            says.collect::<String>()
        )
    };
    let boards = [("3x3", 1, 1), ("4x5", 3, 1), ("4x5", 7, 2), ("8x8", 4, 3)].map(describe).join("\n");
    let golden = format!("generator version {}\n\n{boards}", hunchless_engine::generator::VERSION);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rules/golden.txt");
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        std::fs::write(path, &golden).unwrap();
    }
    assert_eq!(golden, std::fs::read_to_string(path).unwrap());
}
