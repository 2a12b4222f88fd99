//! Hints, their reasons, counter-examples and inspection, checked by trying every world.

use hunchless_engine::help::{Hint, Line, Standing};
use hunchless_engine::play::{Command, Event, Play, Rules};
use hunchless_engine::solver::{Budget, walk};
use hunchless_engine::{Board, Cells, ClueId, Constraint, Known, Millis, Part, Seat, State, Test};

use crate::generator::{EVERY_KIND, USUAL};

/// The play before each tap, with its hint, when the hints are followed.
fn following_hints(board: &Board) -> impl Iterator<Item = (Play, Hint)> {
    let with_hint = |play: Play| play.position().hint(Budget::HINT).unwrap().map(|hint| (play.clone(), hint));
    std::iter::successors(with_hint(Play::new(board.clone().into(), Millis(0))), move |(play, hint)| {
        let mut next = play.clone();
        let events =
            play.decide(Seat(0), Command::Tap(hint.cell, hint.state), Millis(0), Budget::TAP).unwrap();
        events.iter().for_each(|event| next.apply(event));
        with_hint(next)
    })
}

fn small_boards() -> impl Iterator<Item = &'static Board> {
    EVERY_KIND.iter().filter(|board| board.layout.grid.all().len() <= 16)
}

fn known(play: &Play) -> Known {
    Known::showing(play.showing().map(|(cell, _)| cell).collect(), play.board().solution)
}

fn meaning(board: &Board, clue: ClueId) -> &[Constraint] {
    match clue {
        ClueId::Cell(cell) => board.clue(cell).unwrap().meaning(),
        ClueId::Opening(index) => board.opening[usize::from(index)].meaning(),
    }
}

/// Every world that fits `known` and `constraints`.
fn worlds(board: &Board, known: Known, constraints: &[Constraint]) -> Vec<Cells> {
    let grid = board.layout.grid;
    let all = (grid.all() - known.cells()).subsets().map(|ones| ones | known.in_state(State::One));
    all.filter(|&world| constraints.iter().all(|constraint| constraint.holds(grid, world))).collect()
}

#[test]
fn a_hint_names_the_fewest_clues_that_force_anything() {
    for board in small_boards() {
        for (play, hint) in following_hints(board) {
            let forced = |clues: &[ClueId]| {
                let constraints: Vec<_> =
                    clues.iter().flat_map(|&clue| meaning(board, clue)).cloned().collect();
                walk::forced(board.layout.grid, known(&play), &constraints).unwrap()
            };
            assert_eq!(forced(&hint.clues).state(hint.cell), Some(hint.state));
            let in_play: Vec<ClueId> = play.position().inspect().iter().map(|clue| clue.clue).collect();
            for fewer in Cells((1 << in_play.len()) - 1)
                .subsets()
                .filter(|group| usize::from(group.len()) + 1 == hint.clues.len())
            {
                assert_eq!(
                    forced(&fewer.into_iter().map(|index| in_play[index.index()]).collect::<Vec<_>>()),
                    Known::NOTHING
                );
            }
        }
    }
}

#[test]
fn each_line_of_a_reason_follows_from_its_one_clue_and_the_lines_before() {
    let mut kinds = std::collections::HashSet::new();
    for board in small_boards().chain(USUAL.iter().skip(240).step_by(4)) {
        let all_in =
            |cells: Cells, state| Constraint::count(cells, state, Test::Eq { n: cells.len().into() });
        for (play, hint) in following_hints(board) {
            // The facts so far, and for each open supposition how many there were before it.
            let mut facts = Vec::new();
            let mut supposed = Vec::new();
            let mut broken = false;
            for line in play.position().explain(&hint.clues, hint.cell, hint.state, Budget::HINT) {
                kinds.insert(std::mem::discriminant(&line));
                let left = |clue| worlds(board, known(&play), &[meaning(board, clue), &facts].concat());
                let (clue, fact) = match line {
                    Line::Settles { clue, cells, state, .. } => (Some(clue), all_in(cells, state)),
                    Line::Bounds { clue, cells, state, test, .. } => {
                        (Some(clue), Constraint::count(cells, state, test))
                    }
                    Line::Suppose { cell, state } => {
                        supposed.push((facts.len(), cell, state));
                        (None, all_in(cell.into(), state))
                    }
                    Line::Breaks { clue, .. } => {
                        broken = hint.clues.contains(&clue) && left(clue).is_empty();
                        continue;
                    }
                    Line::Therefore { cell, state } => {
                        let (before, about, other) = supposed.pop().unwrap();
                        assert!(std::mem::take(&mut broken) && (about, other.other()) == (cell, state));
                        facts.truncate(before);
                        facts.push(all_in(cell.into(), state));
                        continue;
                    }
                    Line::Exhausts => panic!("a step of a generated board has no reason"),
                };
                if let Some(clue) = clue {
                    assert!(
                        hint.clues.contains(&clue)
                            && left(clue).iter().all(|&world| fact.holds(board.layout.grid, world))
                    );
                }
                facts.push(fact);
            }
            let concluded = walk::forced(board.layout.grid, known(&play), &facts[facts.len() - 1..]).unwrap();
            assert!(supposed.is_empty() && concluded.state(hint.cell) == Some(hint.state));
        }
    }
    assert_eq!(kinds.len(), 5);
}

/// All that `constraints` say about the sets in `counts` alone.
fn about(constraints: &[Constraint], counts: &[Standing]) -> Vec<Constraint> {
    let is_shown = |cells: Cells| counts.iter().any(|count| count.cells == cells);
    let shown = constraints.iter().filter_map(|constraint| match constraint {
        Constraint::Among { of, test: Test::Eq { n } } => {
            let is_kept = |part: &Part| matches!(part, Part::Count(count) if is_shown(count.cells));
            let kept: Vec<Part> = of.iter().copied().filter(is_kept).collect();
            let test = if kept.len() == of.len() { Test::Eq { n: *n } } else { Test::Le { n: *n } };
            Some(Constraint::Among { of: kept, test })
        }
        Constraint::Compare(compare) => {
            (is_shown(compare.a) && is_shown(compare.b)).then(|| constraint.clone())
        }
        _ => is_shown(constraint.cells()).then(|| constraint.clone()),
    });
    shown.collect()
}

#[test]
fn a_line_shows_every_count_and_earlier_line_that_it_needs() {
    let (mut recalled, mut trimmed) = (0, 0);
    for board in small_boards() {
        for (play, hint) in following_hints(board) {
            let lines = play.position().explain(&hint.clues, hint.cell, hint.state, Budget::HINT);
            // The squares that are known, outside each open supposition and then within it.
            let mut scopes = vec![known(&play)];
            for (index, line) in lines.iter().enumerate() {
                let now = scopes.pop().unwrap();
                let mut next = now;
                let (clue, counts, recalls, claim) = match *line {
                    Line::Suppose { cell, state } => {
                        scopes.extend([now, now.with(cell, state)]);
                        continue;
                    }
                    Line::Therefore { cell, state } => {
                        next = scopes.pop().unwrap().with(cell, state);
                        scopes.push(next);
                        continue;
                    }
                    Line::Settles { clue, ref counts, ref recalls, cells, state } => {
                        next = cells.into_iter().fold(now, |known, cell| known.with(cell, state));
                        let all = Test::Eq { n: cells.len().into() };
                        (clue, counts, recalls, Some(Constraint::count(cells, state, all)))
                    }
                    Line::Bounds { clue, ref counts, ref recalls, cells, state, test } => {
                        (clue, counts, recalls, Some(Constraint::count(cells, state, test)))
                    }
                    Line::Breaks { clue, ref counts, ref recalls } => (clue, counts, recalls, None),
                    Line::Exhausts => panic!("a step of a generated board has no reason"),
                };
                scopes.push(next);
                let mut premises = about(meaning(board, clue), counts);
                let is_trimmed = |premise: &Constraint| !meaning(board, clue).contains(premise);
                trimmed += usize::from(!counts.is_empty() && premises.iter().any(is_trimmed));
                for back in recalls {
                    let Line::Bounds { cells, state, test, .. } = lines[index - back] else {
                        panic!("{line:?}")
                    };
                    premises.push(Constraint::count(cells, state, test));
                }
                let holds = |world| claim.as_ref().is_some_and(|it| it.holds(board.layout.grid, world));
                assert!(worlds(board, now, &premises).into_iter().all(holds), "{line:?}");
                recalled += recalls.len();
            }
        }
    }
    assert!(recalled > 100 && trimmed > 0, "{recalled} {trimmed}");
}

#[test]
fn a_counter_example_fits_every_visible_clue_and_exists_just_when_the_claim_is_unforced() {
    for board in USUAL.iter().step_by(10) {
        for (play, _) in following_hints(board) {
            let position = play.position();
            let in_play = position.inspect();
            for (cell, state) in
                position.hidden().into_iter().flat_map(|cell| State::BOTH.map(|state| (cell, state)))
            {
                let example = position.counter_example(cell, state, Budget::TAP).unwrap();
                let events = play.decide(Seat(0), Command::Tap(cell, state), Millis(0), Budget::TAP).unwrap();
                assert_eq!(example.is_none(), matches!(events[0], Event::Revealed { .. }));
                let Some(world) = example else { continue };
                assert!(
                    State::of(cell, world) != state
                        && Known::showing(known(&play).cells(), world) == known(&play)
                );
                let mut constraints = in_play.iter().flat_map(|clue| meaning(board, clue.clue));
                assert!(constraints.all(|constraint| constraint.holds(board.layout.grid, world)));
            }
        }
    }
}

#[test]
fn a_clue_is_called_spent_only_when_no_world_could_break_it() {
    let mut spent = 0;
    for board in small_boards() {
        for (play, _) in following_hints(board) {
            let every_world = 1 << play.position().hidden().len();
            for clue in play.position().inspect() {
                let unbreakable =
                    || worlds(board, known(&play), meaning(board, clue.clue)).len() == every_world;
                assert!(if clue.spent { unbreakable() } else { clue.cells.meets(play.position().hidden()) });
                spent += usize::from(clue.spent);
            }
        }
    }
    assert!(spent > 1000);
}
