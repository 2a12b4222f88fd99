//! Where the next new board comes from: the stock if it has one, and otherwise the generator.

use std::num::NonZeroU16;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use hunchless_engine::generator::Seed;
use parking_lot::Mutex;

use super::generator::Generator;
use super::recipe::{NewBoard, Recipe};
use super::stock::Stock;
use crate::runtime::{Gauges, Refused, test_hooks};
use crate::store::AccountId;

pub(super) enum Supply {
    Stocked(Arc<Stock>),
    /// For tests that fix the seeds, and must meet the same boards in the same order.
    OnDemand,
    /// For benchmarks, in which every server gets the same boards: those of the seeds below `count`, in turn.
    Fixed {
        count: NonZeroU16,
        dealt: AtomicU64,
        made: Mutex<Vec<((Recipe, u64), NewBoard)>>,
    },
}

impl Supply {
    pub fn new(fixed_boards: Option<NonZeroU16>, gauges: &Gauges) -> Self {
        match fixed_boards {
            Some(count) => {
                tracing::warn!("--fixed-boards deals the same boards again and again; it is for benchmarks");
                Self::Fixed { count, dealt: AtomicU64::new(0), made: Mutex::default() }
            }
            None if test_hooks::is_seeded() => Self::OnDemand,
            None => Self::Stocked(Stock::start(gauges.sockets.clone())),
        }
    }

    /// The boards that have been made ahead.
    pub fn ready(&self) -> usize {
        if let Self::Stocked(stock) = self { stock.len() } else { 0 }
    }

    /// If the board must be made now, that takes the turn of `player` at the generator.
    pub async fn next(
        &self,
        generator: &Generator,
        player: AccountId,
        recipe: Recipe,
        seed: Seed,
    ) -> Result<NewBoard, Refused> {
        let make = |seed| generator.make_for(player, recipe.size, move || recipe.make(seed));
        match self {
            Self::Stocked(stock) => match stock.take(recipe) {
                Some(board) => Ok(board),
                None => make(seed).await,
            },
            Self::OnDemand => make(seed).await,
            Self::Fixed { count, dealt, made } => {
                let number = dealt.fetch_add(1, Ordering::Relaxed) % u64::from(count.get());
                if let Some((_, board)) = made.lock().iter().find(|(key, _)| *key == (recipe, number)) {
                    return Ok(board.clone());
                }
                let board = make(number.into()).await?;
                made.lock().push(((recipe, number), board.clone()));
                Ok(board)
            }
        }
    }
}
