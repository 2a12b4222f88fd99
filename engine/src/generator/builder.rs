//! Builds one board by backtracking search. Clues are added in the order of the board's easiest solution, so
//! its effort is known at every step.

use std::rc::Rc;

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::difficulty::Difficulty;
use super::sampler::Sampler;
use super::truth::Truth;
use super::variety::Variety;
use crate::board::Board;
use crate::cells::{Cell, Cells};
use crate::clue::Clue;
use crate::help::Line;
use crate::known::Known;
use crate::position::{ClueId, Position};
use crate::solver::{self, Budget, Rule};
use crate::step::{self, Step};

/// The most statements sampled for one clue.
const TRIES: usize = 300;
/// After each run of this many samples, the search accepts a clue whose penalty is one point higher.
const TRIES_PER_PENALTY: usize = 100;
/// How many dead ends without progress it takes to abandon a solution.
const MAX_BACKTRACKS: usize = 14;
/// The most lines that the explanation of a step may take. Even a few clues can need a long case analysis.
const MAX_LINES: usize = 10;
/// The solver's budget for evaluating one candidate clue. A clue that needs more is not used.
const CLUE_BUDGET: Budget = Budget(60_000);

/// A sampled clue that could be placed.
struct Candidate {
    penalty: u8,
    clue: Clue,
    rules: Vec<Rule>,
}

/// A board under construction, played as far as its clues reach. Backtracking restores an earlier clone.
#[derive(Clone)]
struct PartialBoard<'a> {
    difficulty: &'a Difficulty,
    truth: &'a Truth,
    known: Known,
    /// The holders that can be given a clue next: the squares just revealed, or `None` for an opening clue.
    holders: Vec<Option<Cell>>,
    clues: Vec<(Option<Cell>, Rc<Clue>)>,
    /// The compiled rules of each clue that is not yet spent.
    live: Vec<Rc<[Rule]>>,
    variety: Variety,
    effort: u16,
}

/// Draws a solution and builds a board for it. `None` if the search got stuck or missed the target
/// difficulty.
pub(super) fn build(difficulty: &Difficulty, rng: &mut impl Rng) -> Option<Board> {
    let truth = Truth::draw(difficulty.grid, rng);
    let start = difficulty.start(rng);
    let initial: Cells = difficulty.grid.all().into_iter().sample(rng, start.squares).into_iter().collect();
    let mut trail = vec![PartialBoard {
        difficulty,
        truth: &truth,
        known: Known::showing(initial, truth.solution),
        holders: initial.into_iter().map(Some).chain(vec![None; start.opening_clues]).collect(),
        clues: Vec::new(),
        live: Vec::new(),
        variety: Variety::default(),
        effort: 0,
    }];
    let mut backtracks = 0;
    let mut furthest = 0;
    while backtracks < MAX_BACKTRACKS {
        let mut partial = trail.last()?.clone();
        match partial.take_step(rng) {
            Some(()) if !partial.hidden().is_empty() => {
                if partial.known.cells().len() > furthest {
                    backtracks = 0;
                    furthest = partial.known.cells().len();
                }
                trail.push(partial);
            }
            Some(()) if difficulty.effort.contains(&partial.effort) && partial.variety.is_balanced() => {
                return Some(partial.board(initial));
            }
            _ => {
                backtracks += 1;
                trail.truncate(trail.len().saturating_sub(backtracks / 2).max(1));
            }
        }
    }
    None
}

impl PartialBoard<'_> {
    fn hidden(&self) -> Cells {
        self.difficulty.grid.all() - self.known.cells()
    }

    fn board(&self, initial: Cells) -> Board {
        let held = |by| {
            self.clues.iter().filter(move |(holder, _)| *holder == by).map(|(_, clue)| Clue::clone(clue))
        };
        Board {
            layout: self.truth.layout.clone(),
            level: self.difficulty.level,
            effort: self.effort,
            solution: self.truth.solution,
            initial,
            opening: held(None).collect(),
            clues: self.difficulty.grid.all().into_iter().map(|cell| held(Some(cell)).next()).collect(),
        }
    }

    /// Gives clues to the squares just revealed, and then plays the easiest step. `None` at a dead end.
    fn take_step(&mut self, rng: &mut impl Rng) -> Option<()> {
        let wanted = self.difficulty.next_step(self.effort, self.hidden().len(), rng);
        let opens = self.difficulty.squares_per_step(self.known.cells().len(), self.clues.len(), rng);
        let mut holders = std::mem::take(&mut self.holders);
        holders.shuffle(rng);
        while let Some(holder) = holders.pop() {
            if holders.is_empty() && self.easiest(None, wanted)?.is_none() {
                self.add_clue(holder, rng, |step| {
                    step.map(|step| {
                        4 * step.clues.abs_diff(wanted) + step.forced().cells().len().abs_diff(opens)
                    })
                });
            } else if self.live.len() < self.difficulty.live_clues() && self.hidden().len() > 2 {
                // Add a clue that forces nothing yet, for a later step to combine with.
                self.add_clue(holder, rng, |step| step.is_none().then_some(0));
            }
        }
        let step = self.easiest(None, self.difficulty.most_clues)??;
        self.effort += u16::from(step.clues - 1);
        if !self.is_explainable() {
            return None;
        }
        self.known = self.known.and(step.forced());
        self.holders = step.forced().cells().into_iter().map(Some).collect();
        self.live.retain(|rules| !solver::in_question(self.known, rules).is_empty());
        let on_course = self.difficulty.is_in_reach(self.effort, self.hidden().len());
        (on_course && step.forced().cells().len() <= self.difficulty.most_squares()).then_some(())
    }

    /// Whether the hint that a player would get in this position has a short enough explanation.
    fn is_explainable(&self) -> bool {
        let id = |holder: &Option<Cell>| holder.map_or(ClueId::Opening(0), ClueId::Cell);
        let clues = self.clues.iter().map(|(holder, clue)| (id(holder), clue.meaning()));
        let position = Position::new(self.difficulty.grid, self.known, clues);
        position.hint(CLUE_BUDGET).ok().flatten().is_some_and(|hint| {
            let lines = position.explain(&hint.clues, hint.cell, hint.state, CLUE_BUDGET);
            lines.len() <= MAX_LINES && !lines.contains(&Line::Exhausts)
        })
    }

    /// The easiest step of at most `most` clues, which must include `extra` if given. The outer `None` means
    /// that the solver's budget ran out.
    fn easiest(&self, extra: Option<&[Rule]>, most: u8) -> Option<Option<Step>> {
        let clues: Vec<&[Rule]> = self.live.iter().map(Rc::as_ref).chain(extra).collect();
        step::easiest(self.known, &clues, extra.map(|_| self.live.len()), most, &mut { CLUE_BUDGET }).ok()
    }

    /// Samples clues and gives `holder` the one whose step has the lowest `penalty`. A penalty of `None`
    /// rejects a clue, and `holder` gets no clue if all are rejected.
    fn add_clue(
        &mut self,
        holder: Option<Cell>,
        rng: &mut impl Rng,
        penalty: impl Fn(Option<&Step>) -> Option<u8>,
    ) {
        let alternatives = self.alternatives(rng);
        let in_question: Cells =
            self.live.iter().map(|rules| solver::in_question(self.known, rules)).collect();
        let focus = if in_question.is_empty() { self.hidden() } else { in_question };
        let mut best: Option<Candidate> = None;
        for tried in 0..TRIES {
            // The longer the search has run, the higher the penalty that it accepts.
            if best.as_ref().is_some_and(|best| usize::from(best.penalty) <= tried / TRIES_PER_PENALTY) {
                break;
            }
            let form = self.variety.draw(rng);
            let Some(says) = form.and_then(|form| Sampler { truth: self.truth, focus, rng }.statement(form))
            else {
                continue;
            };
            let clue = Clue::new(says, &self.truth.layout);
            let Some(rules) = self.compile_if_useful(holder, &clue, &alternatives) else { continue };
            let Some(step) = self.easiest(Some(&rules), self.difficulty.most_clues) else { continue };
            let Some(penalty) = penalty(step.as_ref()) else { continue };
            if best.as_ref().is_none_or(|best| penalty < best.penalty)
                && (self.difficulty.allows_giveaways() || !self.is_giveaway(holder, &rules))
            {
                best = Some(Candidate { penalty, clue, rules });
            }
        }
        if let Some(Candidate { clue, rules, .. }) = best {
            self.variety.add(clue.says.form());
            self.clues.push((holder, clue.into()));
            self.live.push(rules.into());
        }
    }

    /// Compiles `clue`, unless it is redundant, covers too many squares, or does not suit `holder`.
    fn compile_if_useful(
        &self,
        holder: Option<Cell>,
        clue: &Clue,
        alternatives: &[Cells],
    ) -> Option<Vec<Rule>> {
        // A clue that rules out a world which all earlier clues allow is neither a tautology nor a repeat.
        let is_informative = alternatives
            .iter()
            .any(|&world| clue.constraints.iter().any(|part| !part.holds(self.difficulty.grid, world)));
        // A puzzle file lists opening constraints singly, so an opening clue must be just one.
        if !is_informative || (holder.is_none() && clue.constraints.len() > 1) {
            return None;
        }
        let rules = Rule::compile(self.difficulty.grid, &clue.constraints);
        (solver::in_question(self.known, &rules).len() <= self.difficulty.widest_clue()).then_some(rules)
    }

    /// Whether `rules` force a square with nothing known, or with nothing but their holder's own state.
    fn is_giveaway(&self, holder: Option<Cell>, rules: &[Rule]) -> bool {
        let own_square = self.known.about(holder.into_iter().collect());
        [Known::NOTHING, own_square]
            .into_iter()
            .any(|known| solver::forced(known, rules, &mut { CLUE_BUDGET }) != Ok(Known::NOTHING))
    }

    /// A random sample of the worlds that a player cannot yet rule out.
    fn alternatives(&self, rng: &mut impl Rng) -> Vec<Cells> {
        let rules = || self.live.iter().flat_map(|rules| rules.iter());
        let mut alternative =
            || solver::world(self.known, rules(), Cells(rng.random()), &mut { CLUE_BUDGET });
        (0..12).filter_map(|_| alternative().ok().flatten()).collect()
    }
}
