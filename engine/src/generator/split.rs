//! Deals a board's clues into hands, so that everyone starts with a clue and everyone is needed.

use rand::Rng;
use rand::seq::SliceRandom;

use super::seed::Seed;
use crate::board::Board;
use crate::cells::{Cell, Cells};
use crate::solver::Budget;

/// How many random deals are tried for one board.
const TRIES: usize = 24;

/// The hands for a board that was not made for split clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandDeal {
    /// The squares to show from the start besides the board's own, so that each hand has a clue showing. They
    /// are never more than half of the hidden squares, even if some hands then start with none.
    pub head_start: Cells,
    /// For each player, the squares whose clues that player sees.
    pub hands: Vec<Cells>,
}

/// One hand for each of `players`, for a board that was not made for split clues. An opening clue is in no
/// hand, and an easy board may need neither every hand nor any talking, however it is dealt. `None` if there
/// are no players, or the solver's budget ran out.
pub fn deal_hands(board: &Board, players: usize, seed: Seed) -> Option<HandDeal> {
    let holders = holders_in_order(board)?;
    let hidden = board.layout.grid.all() - board.initial;
    let first_clues = holders.iter().copied().take(players);
    let head_start: Cells =
        first_clues.filter(|&cell| hidden.contains(cell)).take((hidden.len() / 2).into()).collect();
    let started = Board { initial: board.initial | head_start, ..board.clone() };
    let (_, hands) = best_deal(&started, players, &mut seed.rng())?;
    Some(HandDeal { head_start, hands })
}

/// A deal in which every hand is needed, if one is found.
pub(super) fn deal(board: &Board, players: usize, rng: &mut impl Rng) -> Option<Vec<Cells>> {
    best_deal(board, players, rng).and_then(|(needed, hands)| (needed == players).then_some(hands))
}

/// Of several random deals, the one with the most needed hands and then the most stalls, after the number of
/// its needed hands.
fn best_deal(board: &Board, players: usize, rng: &mut impl Rng) -> Option<(usize, Vec<Cells>)> {
    if players == 0 {
        return None;
    }
    let holders = holders_in_order(board)?;
    let essential: Cells = holders.iter().copied().filter(|&cell| is_needed(board, cell.into())).collect();
    let deals = (0..TRIES).filter_map(|_| {
        let hands = random_deal(&holders, essential, players, rng);
        let needed = hands.iter().filter(|&&hand| hand.meets(essential) || is_needed(board, hand)).count();
        Some((needed, stalls(board, &hands)?, hands))
    });
    deals.max_by_key(|&(needed, stalls, _)| (needed, stalls)).map(|(needed, _, hands)| (needed, hands))
}

/// Deals round-robin in the order of `holders`, so that nobody waits long for a clue. In each round the
/// `essential` clues, each of which is needed by itself, go first to the hands that have none.
fn random_deal(holders: &[Cell], essential: Cells, players: usize, rng: &mut impl Rng) -> Vec<Cells> {
    let mut hands = vec![Cells::NONE; players];
    for round in holders.chunks(players) {
        let mut round = round.to_vec();
        round.shuffle(rng);
        round.sort_by_key(|&cell| !essential.contains(cell));
        hands.shuffle(rng);
        hands.sort_by_key(|hand| hand.meets(essential));
        for (hand, cell) in hands.iter_mut().zip(round) {
            *hand |= cell;
        }
    }
    // Otherwise the first players would always hold the larger hands.
    hands.shuffle(rng);
    hands
}

/// The squares that hold clues, in the order in which the hints reveal them. `None` if the solver's budget
/// ran out.
fn holders_in_order(board: &Board) -> Option<Vec<Cell>> {
    let mut revealed = board.initial;
    let mut in_order: Vec<Cell> = revealed.into_iter().collect();
    while let Some(hint) = board.position(revealed, revealed).hint(Budget::HINT).ok()? {
        in_order.extend(hint.opens);
        revealed |= hint.opens;
    }
    in_order.extend(board.layout.grid.all() - revealed);
    in_order.retain(|&cell| board.clue(cell).is_some());
    Some(in_order)
}

/// Whether forcing gets stuck without the clues of `hand`. False if the solver's budget ran out.
fn is_needed(board: &Board, hand: Cells) -> bool {
    let all = board.layout.grid.all();
    let mut revealed = board.initial;
    while revealed != all {
        let Ok(forced) = board.position(revealed, all - hand).forced(Budget::TAP) else { return false };
        if forced.cells().is_empty() {
            return true;
        }
        revealed |= forced.cells();
    }
    false
}

/// How many times no single hand forces a move, so that the players must share their clues. `None` if the
/// solver's budget ran out.
fn stalls(board: &Board, hands: &[Cells]) -> Option<usize> {
    let all = board.layout.grid.all();
    let mut revealed = board.initial;
    let mut stalls = 0;
    while revealed != all {
        let alone = hands.iter().map(|&hand| {
            board.position(revealed, hand).forced(Budget::TAP).ok().map(|forced| forced.cells())
        });
        let mut opened: Cells = alone.collect::<Option<_>>()?;
        if opened.is_empty() {
            stalls += 1;
            opened = board.position(revealed, all).hint(Budget::HINT).ok()??.opens;
        }
        revealed |= opened;
    }
    Some(stalls)
}
