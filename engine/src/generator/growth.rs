//! Grows one board in the order that its easiest solution takes, so that its effort is known as it grows.

use std::rc::Rc;

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::aim::Aim;
use super::draw::Draw;
use super::truth::Truth;
use super::variety::Variety;
use crate::clue::Clue;
use crate::help::Line;
use crate::solver::{self, Budget, Rule};
use crate::step::{self, Step};
use crate::{Board, Cell, Cells, ClueId, Known, Position};

/// Statements drawn for one square.
const TRIES: usize = 300;
/// Statements drawn for each point of fault that the best so far has, before it is settled for.
const PATIENCE: usize = 100;
/// Dead ends in a row, with no progress between, before a solution is given up.
const SETBACKS: usize = 14;
/// The most lines that the explanation of a step may take. Few clues can still hide a maze of cases.
const MAX_LINES: usize = 10;
/// The most work that weighing one clue may take. A clue that needs more is not used.
const WEIGHING: Budget = Budget(60_000);

#[derive(Clone)]
struct Growth<'a> {
    aim: &'a Aim,
    truth: &'a Truth,
    known: Known,
    /// Who is next to be given a clue: the squares just revealed, or `None` for an opening clue.
    holders: Vec<Option<Cell>>,
    clues: Vec<(Option<Cell>, Rc<Clue>)>,
    /// The rules of each clue that still has something to say.
    live: Vec<Rc<[Rule]>>,
    variety: Variety,
    effort: u16,
}

/// A board for a fresh solution, or `None` if it got stuck or missed its aim.
pub(super) fn grow(aim: &Aim, rng: &mut impl Rng) -> Option<Board> {
    let truth = Truth::draw(aim.grid, rng);
    let (squares, opening_clues) = aim.start(rng);
    let initial: Cells = aim.grid.all().into_iter().sample(rng, squares).into_iter().collect();
    let mut trail = vec![Growth {
        aim,
        truth: &truth,
        known: Known::showing(initial, truth.solution),
        holders: initial.into_iter().map(Some).chain(vec![None; opening_clues]).collect(),
        clues: Vec::new(),
        live: Vec::new(),
        variety: Variety::default(),
        effort: 0,
    }];
    let (mut setbacks, mut furthest) = (0, 0);
    while setbacks < SETBACKS {
        let mut growth = trail.last()?.clone();
        match growth.take_step(rng) {
            Some(()) if !growth.hidden().is_empty() => {
                if growth.known.cells().len() > furthest {
                    (setbacks, furthest) = (0, growth.known.cells().len());
                }
                trail.push(growth);
            }
            Some(()) if aim.effort.contains(&growth.effort) && growth.variety.is_balanced() => {
                return Some(growth.board(initial));
            }
            _ => {
                setbacks += 1;
                trail.truncate(trail.len().saturating_sub(setbacks / 2).max(1));
            }
        }
    }
    None
}

impl Growth<'_> {
    fn hidden(&self) -> Cells {
        self.aim.grid.all() - self.known.cells()
    }

    fn board(&self, initial: Cells) -> Board {
        let held = |by| {
            self.clues.iter().filter(move |(holder, _)| *holder == by).map(|(_, clue)| Clue::clone(clue))
        };
        Board {
            layout: self.truth.layout.clone(),
            level: self.aim.level,
            effort: self.effort,
            solution: self.truth.solution,
            initial,
            opening: held(None).collect(),
            clues: self.aim.grid.all().into_iter().map(|cell| held(Some(cell)).next()).collect(),
        }
    }

    /// Gives clues to the squares just revealed, and then plays the easiest step.
    fn take_step(&mut self, rng: &mut impl Rng) -> Option<()> {
        let wanted = self.aim.next_step(self.effort, self.hidden().len(), rng);
        let opens = self.aim.squares_a_step(self.known.cells().len(), self.clues.len(), rng);
        let mut holders = std::mem::take(&mut self.holders);
        holders.shuffle(rng);
        while let Some(holder) = holders.pop() {
            if holders.is_empty() && self.easiest(None, wanted)?.is_none() {
                self.place(holder, rng, |step| {
                    step.map(|step| {
                        4 * step.clues.abs_diff(wanted) + step.forced().cells().len().abs_diff(opens)
                    })
                });
            } else if self.live.len() < self.aim.live_clues() && self.hidden().len() > 2 {
                // A clue that opens nothing yet, for a later step to combine with.
                self.place(holder, rng, |step| step.is_none().then_some(0));
            }
        }
        let step = self.easiest(None, self.aim.most_clues)??;
        self.effort += u16::from(step.clues - 1);
        if !self.is_explainable() {
            return None;
        }
        self.known = self.known.and(step.forced());
        self.holders = step.forced().cells().into_iter().map(Some).collect();
        self.live.retain(|rules| !solver::in_question(self.known, rules).is_empty());
        let on_course = self.aim.is_in_reach(self.effort, self.hidden().len());
        (on_course && step.forced().cells().len() <= self.aim.most_squares()).then_some(())
    }

    /// Whether the hint that a player would get here comes with a short enough reason.
    fn is_explainable(&self) -> bool {
        let id = |holder: &Option<Cell>| holder.map_or(ClueId::Opening(0), ClueId::Cell);
        let clues = self.clues.iter().map(|(holder, clue)| (id(holder), clue.meaning()));
        let position = Position::new(self.aim.grid, self.known, clues);
        position.hint(WEIGHING).ok().flatten().is_some_and(|hint| {
            let lines = position.explain(&hint.clues, hint.cell, hint.state, WEIGHING);
            lines.len() <= MAX_LINES && !lines.contains(&Line::Exhausts)
        })
    }

    /// The easiest step of at most `most` clues, through `extra` if given. `None` past the budget.
    fn easiest(&self, extra: Option<&[Rule]>, most: u8) -> Option<Option<Step>> {
        let clues: Vec<&[Rule]> = self.live.iter().map(Rc::as_ref).chain(extra).collect();
        step::easiest(self.known, &clues, extra.map(|_| self.live.len()), most, &mut { WEIGHING }).ok()
    }

    /// Gives `holder` the clue whose step has the least `fault`, if any is acceptable at all.
    fn place(
        &mut self,
        holder: Option<Cell>,
        rng: &mut impl Rng,
        fault: impl Fn(Option<&Step>) -> Option<u8>,
    ) {
        let rivals = self.rivals(rng);
        let in_question: Cells =
            self.live.iter().map(|rules| solver::in_question(self.known, rules)).collect();
        let focus = if in_question.is_empty() { self.hidden() } else { in_question };
        let mut best: Option<(u8, Clue, Vec<Rule>)> = None;
        for tried in 0..TRIES {
            // The longer the search, the more fault is let pass.
            if best.as_ref().is_some_and(|(fault, ..)| usize::from(*fault) <= tried / PATIENCE) {
                break;
            }
            let form = self.variety.draw(rng);
            let Some(says) = form.and_then(|form| Draw { truth: self.truth, focus, rng }.statement(form))
            else {
                continue;
            };
            let clue = Clue::new(says, &self.truth.layout);
            let Some(rules) = self.vet(holder, &clue, &rivals) else { continue };
            let Some(step) = self.easiest(Some(&rules), self.aim.most_clues) else { continue };
            let Some(fault) = fault(step.as_ref()) else { continue };
            if best.as_ref().is_none_or(|(least, ..)| fault < *least)
                && (self.aim.allows_gifts() || !self.is_gift(holder, &rules))
            {
                best = Some((fault, clue, rules));
            }
        }
        if let Some((_, clue, rules)) = best {
            self.variety.add(clue.says.form());
            self.clues.push((holder, clue.into()));
            self.live.push(rules.into());
        }
    }

    /// The rules of `clue`, if it is fit for `holder` to hand over.
    fn vet(&self, holder: Option<Cell>, clue: &Clue, rivals: &[Cells]) -> Option<Vec<Rule>> {
        // Ruling out a world that all earlier clues allow proves that it is neither empty nor a repeat.
        let is_news =
            rivals.iter().any(|&world| clue.constraints.iter().any(|part| !part.holds(self.aim.grid, world)));
        // A puzzle file lists opening constraints singly, so an opening clue must be just one.
        if !is_news || (holder.is_none() && clue.constraints.len() > 1) {
            return None;
        }
        let rules = Rule::compile(self.aim.grid, &clue.constraints);
        (solver::in_question(self.known, &rules).len() <= self.aim.widest_clue()).then_some(rules)
    }

    /// Whether `rules` force a square with nothing known, or with nothing but their holder's own state.
    fn is_gift(&self, holder: Option<Cell>, rules: &[Rule]) -> bool {
        let own_square = self.known.about(holder.into_iter().collect());
        [Known::NOTHING, own_square]
            .into_iter()
            .any(|known| solver::forced(known, rules, &mut { WEIGHING }) != Ok(Known::NOTHING))
    }

    /// Some worlds that a player cannot yet rule out.
    fn rivals(&self, rng: &mut impl Rng) -> Vec<Cells> {
        let rules = || self.live.iter().flat_map(|rules| rules.iter());
        let mut rival = || solver::world(self.known, rules(), Cells(rng.random()), &mut { WEIGHING });
        (0..12).filter_map(|_| rival().ok().flatten()).collect()
    }
}
