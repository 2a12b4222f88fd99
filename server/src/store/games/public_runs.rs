//! The solved plays of public races. They name no player, and go with their room.

use diesel::prelude::*;
use diesel::sql_query;
use diesel::sql_types::Text;
use hunchless_engine::room::Game;
use hunchless_engine::{Millis, PlayId};
use hunchless_schema::store::public_runs;

use super::boards::BoardId;
use super::plays::parse_id;
use crate::store::accounts::AccountId;
use crate::store::db::{Connection, Store, StoreError, encode, execute, load, sql};

/// How many of the latest runs are searched for a board.
const RECENT_RUNS: usize = 500;
/// How many runs of one board its ghosts are chosen from.
const RUNS_PER_BOARD: i64 = 12;

#[derive(QueryableByName)]
struct Found {
    #[diesel(sql_type = Text)]
    board: String,
}

pub fn insert(connection: &mut Connection, plays: &[PlayId]) -> Result<(), StoreError> {
    if !plays.is_empty() {
        let ids: Vec<String> = plays.iter().map(PlayId::to_string).collect();
        let insert = format!(
            "INSERT INTO public_runs (play, game, board, started_at)
            SELECT id, game, board, started_at FROM plays WHERE id IN ({})",
            sql::texts(&ids)
        );
        execute!(connection, sql_query(insert));
    }
    Ok(())
}

impl Store {
    /// The boards of recent runs that none of `players` has seen, in a room or alone. There must be at least one player.
    pub async fn unseen_public_boards(
        &self,
        game: Game,
        players: &[AccountId],
    ) -> Result<Vec<BoardId>, StoreError> {
        let ids = sql::list(players.iter().map(|id| id.0));
        let query = format!(
            "SELECT DISTINCT board FROM (
                SELECT board FROM public_runs WHERE game = {} ORDER BY started_at DESC LIMIT {RECENT_RUNS}
            ) AS recent
            WHERE NOT EXISTS (SELECT 1 FROM sightings WHERE sightings.board = recent.board AND account IN ({ids}))
                AND NOT EXISTS (SELECT 1 FROM plays WHERE plays.board = recent.board AND account IN ({ids}))",
            sql::text(&encode(&game)),
        );
        let found: Vec<Found> = self.read(move |connection| Ok(load!(connection, sql_query(query)))).await?;
        Ok(found.into_iter().map(|row| BoardId(row.board)).collect())
    }

    /// The latest runs of a board, each with its start.
    pub async fn public_runs(&self, board: BoardId) -> Result<Vec<(PlayId, Millis)>, StoreError> {
        let query = public_runs::table
            .filter(public_runs::board.eq(board.0))
            .order(public_runs::started_at.desc())
            .limit(RUNS_PER_BOARD)
            .select((public_runs::play, public_runs::started_at));
        let rows: Vec<(String, i64)> = self.read(move |connection| Ok(load!(connection, query))).await?;
        rows.into_iter().map(|(id, started)| Ok((parse_id(id)?, Millis(started)))).collect()
    }
}
