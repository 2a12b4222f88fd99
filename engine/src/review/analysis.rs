//! The review of a play: its log, step by step, beside the easiest route.

use serde::{Deserialize, Serialize};

use super::mistake::{Cause, ReviewedMistake};
use super::route::{EasiestStep, ReviewError, crux, easiest_route};
use crate::board::Board;
use crate::cells::{Cells, State};
use crate::help::Proof;
use crate::play::Event;
use crate::solver::Budget;

/// The most mistakes that a review explains, which bounds its work.
pub const MAX_REVIEWED_MISTAKES: usize = 20;

/// What can be learned from a play. It gives the whole board away, so it is only for a play that is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Review {
    /// The route that was taken, one square at a time.
    pub steps: Vec<TakenStep>,
    /// The route of a player who always takes the step that needs the fewest clues.
    pub easiest: Vec<EasiestStep>,
    /// The index in `easiest` of its hardest step. Null if one clue is always enough.
    pub crux: Option<usize>,
    /// The first 20 mistakes, in order. Tries at one square between the same two steps count as one.
    pub mistakes: Vec<ReviewedMistake>,
    /// The easiest square that could have been proved when the play ended. Null if the board was solved.
    pub next: Option<Proof>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct TakenStep {
    /// The square that was revealed, with the fewest clues that forced it then.
    pub proof: Proof,
    /// The time since the step before, or since the play began.
    pub spent_ms: u64,
    /// The easiest square that could have been proved instead. Null if none needed fewer clues.
    pub easier: Option<Proof>,
}

impl Review {
    /// The most work that one review may take.
    pub const BUDGET: Budget = Budget(40_000_000);

    /// Reviews a play of `board`, from its events, each with the milliseconds since the play began. In split
    /// clues it reads every hand, as the judge does.
    pub fn of<'a>(
        board: &Board,
        log: impl IntoIterator<Item = (u64, &'a Event)>,
        budget: &mut Budget,
    ) -> Result<Self, ReviewError> {
        let easiest = easiest_route(board, budget)?;
        let mut review =
            Self { steps: Vec::new(), crux: crux(&easiest), easiest, mistakes: Vec::new(), next: None };
        let mut revealed = board.initial;
        let mut last_step_ms = 0;
        for (at_ms, event) in log {
            match *event {
                Event::Revealed { cell, .. } => {
                    let position = board.position(revealed, revealed);
                    let proof = position.proof(cell, State::of(cell, board.solution), budget)?;
                    let proof = proof.ok_or(ReviewError::NoStep)?;
                    let easiest = easiest_proof(board, revealed, budget)?;
                    let easier = (easiest.clues.len() < proof.clues.len()).then_some(easiest);
                    review.steps.push(TakenStep {
                        proof,
                        spent_ms: at_ms.saturating_sub(last_step_ms),
                        easier,
                    });
                    revealed |= cell;
                    last_step_ms = at_ms;
                }
                Event::Mistake { cell, .. } => {
                    let after = review.steps.len();
                    let earlier =
                        review.mistakes.iter_mut().find(|one| (one.cell, one.after) == (cell, after));
                    if let Some(earlier) = earlier {
                        earlier.times += 1;
                    } else if review.mistakes.len() < MAX_REVIEWED_MISTAKES {
                        let cause =
                            Cause::of(&board.position(revealed, revealed), cell, board.solution, budget)?;
                        let easiest = easiest_proof(board, revealed, budget)?;
                        review.mistakes.push(ReviewedMistake {
                            cell,
                            at_ms,
                            after,
                            times: 1,
                            cause,
                            easiest,
                        });
                    }
                }
                _ => {}
            }
        }
        if revealed != board.layout.grid.all() {
            review.next = Some(easiest_proof(board, revealed, budget)?);
        }
        Ok(review)
    }
}

/// What a hint would point to.
fn easiest_proof(board: &Board, revealed: Cells, budget: &mut Budget) -> Result<Proof, ReviewError> {
    Ok(EasiestStep::after(board, revealed, budget)?.proofs.swap_remove(0))
}
