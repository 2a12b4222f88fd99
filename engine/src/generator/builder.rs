//! Builds one board by backtracking search. Clues are added in the order of the board's easiest solution, so
//! its effort is known at every step.

use std::rc::Rc;

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::clue_search::{Aim, CLUE_BUDGET, Candidate, ClueSearch, LiveClue};
use super::difficulty::Difficulty;
use super::pacing::Pacing;
use super::route::Stride;
use super::truth::{Solution, Truth};
use super::variety::Variety;
use crate::board::Board;
use crate::cells::{Cell, Cells};
use crate::clue::Clue;
use crate::help::{Hint, Line};
use crate::known::Known;
use crate::position::{ClueId, Position};
use crate::solver::{self, Rule};
use crate::step::{self, Step};

/// How many dead ends without progress it takes to abandon a solution.
const MAX_BACKTRACKS: usize = 14;
/// The most lines that the explanation of a step may take. Even a few clues can need a long case analysis.
const MAX_LINES: usize = 10;

/// A board under construction, played as far as its clues reach. Backtracking restores an earlier clone.
#[derive(Clone)]
struct PartialBoard<'a> {
    difficulty: &'a Difficulty,
    truth: &'a Truth,
    known: Known,
    /// The holders that can be given a clue next: the squares just revealed, or `None` for an opening clue.
    holders: Vec<Option<Cell>>,
    clues: Vec<(Option<Cell>, Rc<Clue>)>,
    live: Vec<LiveClue>,
    pacing: Pacing<'a>,
    /// The crux is due once no more than this many squares are hidden.
    crux_from: u8,
    variety: Variety,
    effort: u16,
}

/// Draws a solution and builds a board for it. `None` if the search got stuck or missed the target
/// difficulty.
pub(super) fn build(difficulty: &Difficulty, solution: Solution, rng: &mut impl Rng) -> Option<Board> {
    let truth = Truth::draw(difficulty.grid, solution, rng);
    let start = difficulty.start(rng);
    let initial: Cells = difficulty.grid.all().into_iter().sample(rng, start.squares).into_iter().collect();
    let mut trail = vec![PartialBoard {
        difficulty,
        truth: &truth,
        known: Known::showing(initial, truth.solution),
        holders: initial.into_iter().map(Some).chain(vec![None; start.opening_clues]).collect(),
        clues: Vec::new(),
        live: Vec::new(),
        pacing: Pacing::new(difficulty, initial),
        crux_from: difficulty.crux_from(rng),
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
            Some(()) if partial.is_acceptable() => return Some(partial.board(initial)),
            _ => {
                backtracks += 1;
                trail.truncate(trail.len().saturating_sub(backtracks / 2).max(1));
            }
        }
    }
    None
}

/// A board has at most one opening clue.
fn clue_id(holder: Option<Cell>) -> ClueId {
    holder.map_or(ClueId::Opening(0), ClueId::Cell)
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

    /// Whether this board, which is finished, is one that its level promises.
    fn is_acceptable(&self) -> bool {
        self.difficulty.effort.contains(&self.effort)
            && self.variety.is_balanced()
            && self.pacing.crux_ahead().is_none()
    }

    /// Gives clues to the squares just revealed, and then plays the easiest step. `None` at a dead end.
    fn take_step(&mut self, rng: &mut impl Rng) -> Option<()> {
        self.give_clues(rng)?;
        let step = self.easiest(self.difficulty.most_clues)?.filter(|step| self.allows(step))?;
        let opened = step.forced().cells();
        let hidden = (self.hidden() - opened).len();
        self.effort += u16::from(step.clues - 1);
        if !self.difficulty.is_in_reach(self.effort, hidden) {
            return None;
        }
        let hint = self.explainable_hint()?;
        let before = self.known.cells();
        self.known = self.known.and(step.forced());
        self.holders = opened.into_iter().map(Some).collect();
        self.retire_clues(&hint)?;

        // The last squares get no clues.
        let settled = if hidden == 0 { self.known.cells() } else { before };
        let mut pacing = self.pacing.clone();
        pacing.take(&hint, opened);
        pacing.catch_up(settled, |revealed| self.position(revealed), CLUE_BUDGET)?;
        self.pacing = pacing;
        self.pacing.crux_ahead().is_none_or(|crux| hidden > crux.squares).then_some(())
    }

    /// Drops the clues that are spent after the step that `hint` names. `None` if one of them is a starting
    /// clue that no hint has named.
    fn retire_clues(&mut self, hint: &Hint) -> Option<()> {
        for clue in &mut self.live {
            clue.is_waiting &= !hint.clues.contains(&clue.id);
        }
        let is_spent = |clue: &LiveClue| solver::in_question(self.known, &clue.rules).is_empty();
        if self.live.iter().any(|clue| clue.is_waiting && is_spent(clue)) {
            return None;
        }
        self.live.retain(|clue| !is_spent(clue));
        Some(())
    }

    /// Whether the clues to be given next are the starting clues of split clues.
    fn is_starting_hands(&self) -> bool {
        self.difficulty.hands.is_some() && !self.pacing.has_begun()
    }

    /// Gives the last holder a clue that makes the next step, unless there is one already, and the others
    /// spare clues. `None` if the solver's budget ran out, or a hand is left without a starting clue.
    fn give_clues(&mut self, rng: &mut impl Rng) -> Option<()> {
        let (aim, clues) = match self.due_crux() {
            Some(crux) => (Aim::Crux(crux), crux.clues),
            None => {
                let stride = self.next_stride(rng);
                (Aim::Step(stride), stride.clues)
            }
        };
        let most_live = self.difficulty.live_clues(self.pacing.crux_ahead().is_some());
        let mut holders = std::mem::take(&mut self.holders);
        holders.shuffle(rng);
        while let Some(holder) = holders.pop() {
            if holders.is_empty() && self.easiest(clues)?.is_none_or(|step| !self.allows(&step)) {
                self.add_clue(holder, aim, rng);
            } else if self.is_starting_hands() || self.live.len() < most_live && self.hidden().len() > 2 {
                self.add_clue(holder, Aim::Spare, rng);
            }
            if self.is_starting_hands() && self.clues.last().is_none_or(|(last, _)| *last != holder) {
                return None;
            }
        }
        Some(())
    }

    /// How many clues the next step could draw on.
    fn available_clues(&self) -> u8 {
        let live = self.live.iter().filter(|clue| !self.pacing.is_resting(clue.id));
        (live.count() + self.holders.len()) as u8
    }

    /// The crux, if the next step should be it.
    fn due_crux(&self) -> Option<Stride> {
        self.pacing
            .crux_ahead()
            .filter(|crux| self.hidden().len() <= self.crux_from && self.available_clues() >= crux.clues)
    }

    /// The size that the next step should have, if it is not the crux.
    fn next_stride(&self, rng: &mut impl Rng) -> Stride {
        let hidden = self.hidden().len();
        let crux = self.pacing.crux_ahead();
        let clues = match crux {
            Some(crux) => {
                let spent = self.effort + u16::from(crux.clues - 1);
                self.difficulty.next_step(spent, hidden.saturating_sub(crux.squares), rng)
            }
            None => self.difficulty.next_step(self.effort, hidden, rng),
        };
        // Just before the crux, a second square brings a spare clue for it.
        let squares = if crux.is_some() && hidden <= self.crux_from + 2 {
            2
        } else {
            self.difficulty.squares_per_step(self.known.cells().len(), self.clues.len(), rng)
        };
        Stride { clues: clues.min(self.available_clues()).max(self.pacing.fewest_clues()), squares }
    }

    /// Gives `holder` the clue that best meets `aim`, or no clue if none will do.
    fn add_clue(&mut self, holder: Option<Cell>, aim: Aim, rng: &mut impl Rng) {
        let Self { difficulty, truth, known, ref live, ref pacing, .. } = *self;
        let search = ClueSearch { difficulty, truth, known, live, pacing, holder, aim };
        if let Some(Candidate { clue, rules, .. }) = search.run(&self.variety, rng) {
            self.variety.add(clue.says.form());
            self.clues.push((holder, clue.into()));
            let is_waiting = self.is_starting_hands();
            self.live.push(LiveClue { id: clue_id(holder), rules: rules.into(), is_waiting });
        }
    }

    /// The easiest step of at most `most` clues. The outer `None` means that the solver's budget ran out.
    fn easiest(&self, most: u8) -> Option<Option<Step>> {
        let clues: Vec<&[Rule]> = self.live.iter().map(|clue| &*clue.rules).collect();
        step::easiest(self.known, &clues, None, most, &mut { CLUE_BUDGET }).ok()
    }

    fn allows(&self, step: &Step) -> bool {
        self.pacing.allows(step, |index| self.pacing.is_resting(self.live[index].id))
    }

    /// What a player sees once `revealed` is showing.
    fn position(&self, revealed: Cells) -> Position<'_> {
        let showing =
            self.clues.iter().filter(|(holder, _)| holder.is_none_or(|cell| revealed.contains(cell)));
        let clues = showing.map(|(holder, clue)| (clue_id(*holder), clue.meaning()));
        Position::new(self.difficulty.grid, self.known.about(revealed), clues)
    }

    /// The hint that a player would get in this position, if it has a short enough explanation.
    fn explainable_hint(&self) -> Option<Hint> {
        let position = self.position(self.known.cells());
        let hint = position.hint(CLUE_BUDGET).ok()??;
        let lines = position.explain(&hint.clues, hint.cell, hint.state, CLUE_BUDGET);
        (lines.len() <= MAX_LINES && !lines.contains(&Line::Exhausts)).then_some(hint)
    }
}
