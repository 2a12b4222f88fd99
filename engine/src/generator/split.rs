//! Deals a board's clues into hands, so that it cannot be finished without talking.

use rand::Rng;
use rand::seq::SliceRandom;

use super::seed::Seed;
use crate::board::Board;
use crate::cells::{Cell, Cells};
use crate::solver::Budget;

/// How many random deals are tried for one board.
const TRIES: usize = 24;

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

/// A deal that cannot be played without talking, if one is found.
pub(super) fn deal(board: &Board, players: usize, rng: &mut impl Rng) -> Option<Vec<Cells>> {
    best_deal(board, players, rng).and_then(|(stalls, hands)| (stalls > 0).then_some(hands))
}

/// One hand for each of `players`, for a board that was not made for split clues. An opening clue is in no hand,
/// and an easy board may need no talking however it is dealt. `None` if the solver's budget ran out.
pub fn deal_hands(board: &Board, players: usize, seed: Seed) -> Option<Vec<Cells>> {
    best_deal(board, players, &mut seed.rng()).map(|(_, hands)| hands)
}

/// Deals the clues into `players` hands of nearly equal size. Of several random deals, it returns the one
/// with the most stalls, after their number.
fn best_deal(board: &Board, players: usize, rng: &mut impl Rng) -> Option<(usize, Vec<Cells>)> {
    let all = board.layout.grid.all();
    let mut revealed = board.initial;
    let mut in_order: Vec<Cell> = revealed.into_iter().collect();
    while let Some(hint) = board.position(revealed, all).hint(Budget::HINT).ok()? {
        in_order.extend(hint.opens);
        revealed |= hint.opens;
    }
    in_order.retain(|&cell| board.clue(cell).is_some());
    // Deal round-robin in the order that the clues are likely to appear, so that nobody waits long for one.
    let mut deal_once = || {
        let mut hands = vec![Cells::NONE; players];
        let mut order = Vec::from_iter(0..players);
        for round in in_order.chunks(players) {
            order.shuffle(rng);
            for (&cell, &player) in round.iter().zip(&order) {
                hands[player] |= cell;
            }
        }
        Some((stalls(board, &hands)?, hands))
    };
    (0..TRIES).filter_map(|_| deal_once()).max_by_key(|(stalls, _)| *stalls)
}
