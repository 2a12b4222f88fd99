//! Grows one board in the order that its easiest solution takes, so that its effort is known as it grows.

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::aim::Aim;
use super::draw::Truth;
use crate::clue::Clue;
use crate::solver::{self, Budget, Rule};
use crate::step::{self, Step};
use crate::{Board, Cell, Cells, Known};

/// True clues tried for one square.
const TRIES: usize = 200;
/// The most work that weighing one clue may take. A clue that needs more is not used.
const WEIGHING: Budget = Budget(200_000);

struct Growth<'a> {
    aim: &'a Aim,
    truth: Truth,
    known: Known,
    clues: Vec<Option<Clue>>,
    /// The rules of each clue that still has something to say.
    live: Vec<Vec<Rule>>,
    effort: u16,
}

/// A board for a fresh solution, or `None` if it got stuck or missed its aim.
pub(super) fn grow(aim: &Aim, rng: &mut impl Rng) -> Option<Board> {
    let truth = Truth::draw(aim.grid, rng);
    let initial = Cells::from(aim.grid.all().into_iter().choose(rng)?);
    let (known, clues) = (Known::showing(initial, truth.solution), vec![None; aim.grid.all().len().into()]);
    let mut growth = Growth { aim, truth, known, clues, live: Vec::new(), effort: 0 };
    let mut fresh = initial;
    while !growth.hidden().is_empty() {
        fresh = growth.take_step(fresh, rng)?;
    }
    let Growth { truth: Truth { layout, solution, .. }, clues, effort, .. } = growth;
    let board = Board { layout, level: aim.level, effort, solution, initial, opening: Vec::new(), clues };
    aim.effort.contains(&effort).then_some(board)
}

impl Growth<'_> {
    fn hidden(&self) -> Cells {
        self.aim.grid.all() - self.known.cells()
    }

    /// Gives clues to the squares just revealed, then plays the easiest step and returns its squares.
    fn take_step(&mut self, fresh: Cells, rng: &mut impl Rng) -> Option<Cells> {
        let wanted = self.aim.next_step(self.effort, self.hidden().len(), rng);
        let mut holders: Vec<Cell> = fresh.into_iter().collect();
        holders.shuffle(rng);
        for (index, &holder) in holders.iter().enumerate() {
            let ready = self.easiest(None, wanted)?.is_some();
            if !ready && index + 1 == holders.len() {
                self.place(holder, rng, |step| key_fault(step?, wanted));
            } else if self.live.len() <= usize::from(self.aim.most_clues) {
                // A clue that opens nothing yet, for a later step to combine with.
                self.place(holder, rng, |step| step.is_none().then_some(0));
            }
        }
        let step = self.easiest(None, self.aim.most_clues)??;
        self.effort += u16::from(step.clues - 1);
        self.known = self.known.and(step.forced());
        self.live.retain(|rules| !solver::in_question(self.known, rules).is_empty());
        (self.effort <= *self.aim.effort.end()).then(|| step.forced().cells())
    }

    /// The easiest step of at most `most` clues, through `extra` if given. `None` past the budget.
    fn easiest(&self, extra: Option<&[Rule]>, most: u8) -> Option<Option<Step>> {
        let clues: Vec<&[Rule]> = self.live.iter().map(Vec::as_slice).chain(extra).collect();
        step::easiest(self.known, &clues, extra.map(|_| self.live.len()), most, &mut { WEIGHING }).ok()
    }

    /// Gives `holder` the clue whose step has the least `fault`, if any is acceptable at all.
    fn place(&mut self, holder: Cell, rng: &mut impl Rng, fault: impl Fn(Option<&Step>) -> Option<u8>) {
        let rivals = self.rivals(rng);
        let mut best: Option<(u8, Clue, Vec<Rule>)> = None;
        for says in (0..TRIES).filter_map(|_| self.truth.statement(rng)) {
            let clue = Clue::new(says, &self.truth.layout);
            let fits = |&world: &Cells| clue.constraints.iter().all(|part| part.holds(self.aim.grid, world));
            if rivals.iter().all(fits) {
                continue;
            }
            let rules = Rule::compile(self.aim.grid, &clue.constraints);
            let Some(step) = self.easiest(Some(&rules), self.aim.most_clues) else { continue };
            let Some(fault) = fault(step.as_ref()) else { continue };
            if best.as_ref().is_none_or(|(least, ..)| fault < *least) {
                best = Some((fault, clue, rules));
            }
            if fault == 0 {
                break;
            }
        }
        if let Some((_, clue, rules)) = best {
            self.clues[holder.index()] = Some(clue);
            self.live.push(rules);
        }
    }

    /// Some worlds that a player cannot yet rule out. A clue that rules out none may say nothing new.
    fn rivals(&self, rng: &mut impl Rng) -> Vec<Cells> {
        let mut rival =
            || solver::world(self.known, self.live.iter().flatten(), Cells(rng.random()), &mut { WEIGHING });
        (0..12).filter_map(|_| rival().ok().flatten()).collect()
    }
}

/// How far a step is from the ideal: as many clues as `wanted`, opening a single square.
fn key_fault(step: &Step, wanted: u8) -> Option<u8> {
    Some(3 * step.clues.abs_diff(wanted) + step.forced().cells().len() - 1)
}
