//! Finds the clue for one square: of many true statements, the one that comes closest to an aim.

use std::collections::HashSet;
use std::rc::Rc;

use rand::{Rng, RngExt};

use super::alternatives::Alternatives;
use super::difficulty::Difficulty;
use super::pacing::Pacing;
use super::route::Stride;
use super::sampler::Sampler;
use super::truth::Truth;
use super::variety::Variety;
use crate::cells::{Cell, Cells, State};
use crate::clue::Clue;
use crate::known::Known;
use crate::position::ClueId;
use crate::solver::{self, Budget, Rule};
use crate::step::{self, Step};

/// The solver's budget for evaluating one candidate clue. A clue that needs more is not used.
pub(super) const CLUE_BUDGET: Budget = Budget(60_000);
/// The most statements sampled for one clue.
const TRIES: usize = 600;
/// After each run of this many samples, the search accepts a clue whose penalty is one point higher.
const TRIES_PER_PENALTY: usize = 100;
/// The penalty for each clue by which a step misses its aim.
const PER_CLUE: u8 = 4;
/// The penalty for each square that a step reveals past its aim, which leaves one less for later steps.
const PER_EXTRA_SQUARE: u8 = 3;
/// The penalty for a step after which the next can only need one clue.
const EASY_SEQUEL: u8 = 2;
/// A player must keep every live clue in view. Each one past `ROOM` that a step leaves has a penalty.
const PER_CROWDING_CLUE: u8 = 2;
const ROOM: usize = 5;
/// The penalty for a step that uses no starting clue, while one is waiting.
const KEEPS_WAITING: u8 = 3;

/// A clue that is not yet spent.
#[derive(Clone)]
pub(super) struct LiveClue {
    pub id: ClueId,
    pub rules: Rc<[Rule]>,
    /// Whether it is a hand's starting clue in split clues, and no step has used it yet.
    pub is_waiting: bool,
}

/// Whether the live clue at `index` is in one of the groups of `step`.
fn uses(step: &Step, index: usize) -> bool {
    step.groups.iter().any(|(group, _)| group.members().any(|member| member == index))
}

/// What a clue is wanted for.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    /// To complete a step of this size.
    Step(Stride),
    /// To complete a step of at least this size. Nothing smaller will do.
    Crux(Stride),
    /// To force nothing yet, and combine with a later clue.
    Spare,
}

impl Aim {
    /// The smallest step whose penalty can be below `penalty`, which is above 0.
    fn least(self, penalty: u8) -> Stride {
        match self {
            Self::Step(aim) => Stride {
                clues: aim.clues.saturating_sub((penalty - 1) / PER_CLUE),
                squares: aim.squares.saturating_sub(penalty - 1).max(1),
            },
            Self::Crux(aim) => aim,
            Self::Spare => Stride::default(),
        }
    }
}

/// A sampled clue that could be placed.
pub(super) struct Candidate {
    penalty: u8,
    pub clue: Clue,
    pub rules: Vec<Rule>,
}

pub(super) struct ClueSearch<'a> {
    pub difficulty: &'a Difficulty,
    pub truth: &'a Truth,
    pub known: Known,
    pub live: &'a [LiveClue],
    pub pacing: &'a Pacing<'a>,
    /// The square that will hold the clue, or `None` for an opening clue.
    pub holder: Option<Cell>,
    pub aim: Aim,
}

impl ClueSearch<'_> {
    /// The sampled clue with the lowest penalty, or `None` if none will do.
    pub fn run(&self, variety: &Variety, rng: &mut impl Rng) -> Option<Candidate> {
        let hidden = self.difficulty.grid.all() - self.known.cells();
        let mut alternatives = Alternatives::new(self.truth, self.known);
        let already = alternatives.forced(hidden, 0, self.clues_with(&[]).flatten(), CLUE_BUDGET)?;
        if matches!(self.aim, Aim::Spare) && !already.is_empty() {
            return None;
        }
        let in_question: Cells =
            self.live.iter().map(|clue| solver::in_question(self.known, &clue.rules)).collect();
        let focus = if in_question.is_empty() { hidden } else { in_question };
        let phrasing = self.difficulty.phrasing();
        let forms = variety.odds(phrasing)?;
        let mut seen = HashSet::with_capacity(TRIES);
        let mut best: Option<Candidate> = None;
        for tried in 0..TRIES {
            let to_beat = best.as_ref().map_or(u8::MAX, |best| best.penalty);
            // The longer the search has run, the higher the penalty that it accepts.
            if usize::from(to_beat) <= tried / TRIES_PER_PENALTY {
                break;
            }
            let form = rng.sample(&forms);
            let says = Sampler { truth: self.truth, focus, rng }.statement(form);
            let Some(says) = says.filter(|&says| phrasing.allows(says) && seen.insert(says)) else {
                continue;
            };
            let clue = Clue::new(says, &self.truth.layout);
            let Some((rules, forced)) = self.screen(&clue, self.aim.least(to_beat), &mut alternatives) else {
                continue;
            };
            let Some(penalty) = self.penalty(&clue, &rules, forced, focus) else { continue };
            if penalty < to_beat && (self.difficulty.allows_giveaways() || !self.is_giveaway(&rules)) {
                best = Some(Candidate { penalty, clue, rules });
            }
        }
        best
    }

    /// The rules of each live clue, and then `rules`.
    fn clues_with<'r>(&'r self, rules: &'r [Rule]) -> impl Iterator<Item = &'r [Rule]> + Clone {
        self.live.iter().map(|clue| &*clue.rules).chain([rules])
    }

    /// Compiles `clue` and finds what all the clues then force, unless it is redundant, covers too many squares
    /// or cannot give a step as large as `least`. The cheapest tests come first.
    fn screen(
        &self,
        clue: &Clue,
        least: Stride,
        alternatives: &mut Alternatives,
    ) -> Option<(Vec<Rule>, Cells)> {
        // A puzzle file lists opening constraints singly, so an opening clue must be just one.
        if self.holder.is_none() && clue.constraints.len() > 1 {
            return None;
        }
        let candidates = alternatives.might_force(clue);
        if candidates.len() < least.squares || !alternatives.is_informative(clue) {
            return None;
        }
        let rules = Rule::compile(self.difficulty.grid, &clue.constraints);
        let reach = solver::in_question(self.known, &rules);
        let must_combine = least.clues > 1 || matches!(self.aim, Aim::Spare);
        if reach.len() > self.difficulty.widest_clue()
            || must_combine && self.force_any(candidates & reach, &rules, &[])
        {
            return None;
        }
        let all_rules = self.clues_with(&rules).flatten();
        let forced = alternatives.forced(candidates, least.squares, all_rules, CLUE_BUDGET)?;
        let is_enough = |other: &LiveClue| {
            other.rules.iter().any(|rule| rule.cells().meets(reach))
                && self.force_any(forced, &rules, &other.rules)
        };
        let is_too_easy = least.clues > 2 && self.live.iter().any(is_enough);
        (!is_too_easy).then_some((rules, forced))
    }

    /// Whether two clues together force any of `squares`, or the budget runs out.
    fn force_any(&self, squares: Cells, one: &[Rule], other: &[Rule]) -> bool {
        squares.into_iter().any(|cell| {
            let state = State::of(cell, self.truth.solution);
            solver::forces(self.known, one.iter().chain(other), cell, state, &mut { CLUE_BUDGET })
                != Ok(false)
        })
    }

    /// How far `clue` is from the aim, or `None` if it will not do. With it, the clues force `forced`.
    fn penalty(&self, clue: &Clue, rules: &[Rule], forced: Cells, focus: Cells) -> Option<u8> {
        match self.aim {
            Aim::Spare => forced.is_empty().then(|| self.looseness(clue, rules, focus)),
            Aim::Step(aim) => {
                let step = self.step_with(rules, forced)?;
                let squares = step.forced().cells().len();
                let miss = PER_CLUE * step.clues.min(Difficulty::CRUX_CLUES).abs_diff(aim.clues)
                    + aim.squares.saturating_sub(squares)
                    + PER_EXTRA_SQUARE * squares.saturating_sub(aim.squares);
                Some(miss + self.aftermath(rules, &step))
            }
            Aim::Crux(aim) => {
                let step = self.step_with(rules, forced)?;
                let is_crux = step.clues >= aim.clues && step.forced().cells().len() >= aim.squares;
                is_crux.then(|| self.aftermath(rules, &step))
            }
        }
    }

    /// The easiest step that a new clue with `rules` takes part in, if the pacing allows it.
    fn step_with(&self, rules: &[Rule], forced: Cells) -> Option<Step> {
        let clues: Vec<&[Rule]> = self.clues_with(rules).collect();
        let new = Some(self.live.len());
        let most = self.difficulty.most_clues;
        let step =
            step::easiest_within(forced, self.known, &clues, new, most, &mut { CLUE_BUDGET }).ok()??;
        let is_resting =
            |index: usize| self.live.get(index).is_some_and(|clue| self.pacing.is_resting(clue.id));
        (self.pacing.allows(&step, is_resting) && !self.wastes_a_starting_clue(&step)).then_some(step)
    }

    /// Whether `step` spends a starting clue that neither it nor an earlier step has used.
    fn wastes_a_starting_clue(&self, step: &Step) -> bool {
        let known = self.known.and(step.forced());
        self.waiting()
            .any(|(index, clue)| !uses(step, index) && solver::in_question(known, &clue.rules).is_empty())
    }

    /// The starting clues that no step has used, after their indices among the live clues.
    fn waiting(&self) -> impl Iterator<Item = (usize, &LiveClue)> {
        self.live.iter().enumerate().filter(|(_, clue)| clue.is_waiting)
    }

    /// The penalty for the position that `step` leaves.
    fn aftermath(&self, rules: &[Rule], step: &Step) -> u8 {
        let known = self.known.and(step.forced());
        let live =
            self.clues_with(rules).filter(|rules| !solver::in_question(known, rules).is_empty()).count();
        let is_enough = |rules| solver::forced(known, rules, &mut { CLUE_BUDGET }) != Ok(Known::NOTHING);
        let is_easy = self.difficulty.is_demanding() && (live == 0 || self.clues_with(rules).any(is_enough));
        let keeps_waiting =
            self.waiting().next().is_some() && !self.waiting().any(|(index, _)| uses(step, index));
        EASY_SEQUEL * u8::from(is_easy)
            + KEEPS_WAITING * u8::from(keeps_waiting)
            + PER_CROWDING_CLUE * live.saturating_sub(ROOM) as u8
    }

    /// The penalty of a spare clue. The best ties two squares of the `focus` together, so that each settles
    /// the other. Such clues make the chains that a crux needs, and are soon spent.
    fn looseness(&self, clue: &Clue, rules: &[Rule], focus: Cells) -> u8 {
        let reach = solver::in_question(self.known, rules);
        let has_slack = reach
            .into_iter()
            .any(|cell| self.truth.would_hold(clue, self.truth.solution ^ Cells::from(cell)));
        u8::from(has_slack) + reach.len().saturating_sub(2).min(2) + u8::from(!reach.meets(focus))
    }

    /// Whether `rules` force a square with nothing known, or with nothing but their holder's own state.
    fn is_giveaway(&self, rules: &[Rule]) -> bool {
        let own_square = self.known.about(self.holder.into_iter().collect());
        [Known::NOTHING, own_square]
            .into_iter()
            .any(|known| solver::forced(known, rules, &mut { CLUE_BUDGET }) != Ok(Known::NOTHING))
    }
}
