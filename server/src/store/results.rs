//! How plays ended, and how far a player has come with each board.

use std::collections::HashMap;

use diesel::prelude::*;
use hunchless_engine::play::Outcome;
use hunchless_engine::{Millis, PlayId};
use hunchless_schema::store::{plays, results};

use super::{AccountId, Alongside, BoardId, Store, StoreError, on_either};

impl Alongside {
    pub fn result(play: PlayId, outcome: Outcome, now: Millis) -> Self {
        let row = (
            results::play.eq(play.to_string()),
            results::elapsed_ms.eq(outcome.elapsed_ms.cast_signed()),
            results::mistakes.eq(outcome.mistakes.cast_signed()),
            results::hints_used.eq(outcome.hints_used.cast_signed()),
            results::finished_at.eq(now.0),
        );
        Self(Box::new(move |connection| {
            Ok(on_either!(connection, |db| diesel::insert_into(results::table).values(&row).execute(db))
                .map(drop)?)
        }))
    }
}

impl Store {
    /// Those of `boards` that the player has started, each with its outcome if they finished it.
    pub async fn progress(
        &self,
        account: AccountId,
        boards: Vec<BoardId>,
    ) -> Result<HashMap<BoardId, Option<Outcome>>, StoreError> {
        let ids: Vec<String> = boards.into_iter().map(|board| board.0).collect();
        let query = plays::table
            .left_join(results::table)
            .filter(plays::account.eq(account.0).and(plays::board.eq_any(ids)))
            .select((plays::board, (results::elapsed_ms, results::mistakes, results::hints_used).nullable()));
        let rows = self.read(move |connection| Ok(on_either!(connection, |db| query.load(db))?)).await?;
        let outcome = |(elapsed, mistakes, hints): (i64, i32, i32)| Outcome {
            solved: true,
            elapsed_ms: elapsed.cast_unsigned(),
            mistakes: mistakes.cast_unsigned(),
            hints_used: hints.cast_unsigned(),
        };
        Ok(rows
            .into_iter()
            .map(|(board, result): (String, Option<_>)| (BoardId(board), result.map(outcome)))
            .collect())
    }
}
