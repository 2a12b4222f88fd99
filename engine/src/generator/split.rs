//! Deals a board's clues into hands, so that it cannot be finished without talking.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::solver::Budget;
use crate::{Board, Cell, Cells};

/// Deals tried for one board.
const TRIES: usize = 24;

/// How often players who make every move that one hand forces are all stuck, and must pool their clues.
fn stalls(board: &Board, hands: &[Cells]) -> Option<usize> {
    let (all, mut revealed, mut stalls) = (board.layout.grid.all(), board.initial, 0);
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

/// The squares whose clues make up each of `players` hands: of many fair deals, the one that needs
/// the most talk. `None` if none needs any. The board must have no opening clue.
pub(super) fn deal(board: &Board, players: usize, rng: &mut impl Rng) -> Option<Vec<Cells>> {
    let (all, mut revealed) = (board.layout.grid.all(), board.initial);
    let mut in_order: Vec<Cell> = revealed.into_iter().collect();
    while let Some(hint) = board.position(revealed, all).hint(Budget::HINT).ok()? {
        in_order.extend(hint.opens);
        revealed |= hint.opens;
    }
    in_order.retain(|&cell| board.clue(cell).is_some());
    // Clues go round the table in the order they are likely to appear, so nobody waits long for one.
    let mut deal_once = || {
        let (mut hands, mut table) = (vec![Cells::NONE; players], Vec::from_iter(0..players));
        for round in in_order.chunks(players) {
            table.shuffle(rng);
            round.iter().zip(&table).for_each(|(&cell, &player)| hands[player] |= cell);
        }
        Some((stalls(board, &hands).filter(|&stalls| stalls > 0)?, hands))
    };
    (0..TRIES).filter_map(|_| deal_once()).max_by_key(|(stalls, _)| *stalls).map(|(_, hands)| hands)
}
