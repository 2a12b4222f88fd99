//! Boards that have been served. Once stored, a board never changes.

use std::sync::Arc;

use diesel::expression::SqlLiteral;
use diesel::prelude::*;
use diesel::sql_types::Text;
use hunchless_engine::mystery::Riddle;
use hunchless_engine::room::Game;
use hunchless_engine::{Board, Grid, Level, Millis, Size};
use hunchless_schema::store::boards;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::store::db::{
    Connection, FORMAT, Store, StoreError, decode, encode, first, insert_all, unreadable,
};

/// The name of an edition, or random digits for a board that is dealt once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BoardId(pub String);

/// A board, with the theme and the seed from which clients label its squares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredBoard {
    pub board: Arc<Board>,
    pub theme: String,
    pub label_seed: u32,
}

/// What a play hides. The play's own row says which game it is of.
#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Deal {
    Board(StoredBoard),
    Riddle(Arc<Riddle>),
}

impl Deal {
    pub const fn game(&self) -> Game {
        match self {
            Self::Board(_) => Game::Deduction,
            Self::Riddle(_) => Game::Mystery,
        }
    }

    pub fn level(&self) -> Option<Level> {
        if let Self::Board(stored) = self { Some(stored.board.level) } else { None }
    }
}

#[derive(Clone, Insertable)]
#[diesel(table_name = boards, treat_none_as_default_value = false)]
pub struct Row {
    id: String,
    version: i32,
    body: String,
    created_at: i64,
}

impl Row {
    pub fn new(id: &BoardId, body: &impl Serialize, now: Millis) -> Self {
        Self { id: id.0.clone(), version: FORMAT, body: encode(body), created_at: now.0 }
    }
}

/// Stores each board, unless one is already stored under its id.
pub fn insert(connection: &mut Connection, rows: &[Row]) -> Result<(), StoreError> {
    insert_all!(connection, boards::table, rows, .on_conflict_do_nothing());
    Ok(())
}

/// The start of a board's JSON, which holds its grid. A list of plays selects this instead of whole boards,
/// which are a hundred times as long.
pub fn head() -> SqlLiteral<Text> {
    diesel::dsl::sql("substr(boards.body, 1, 64)")
}

/// The size of the board with this `head`.
pub fn size_in(head: &str) -> Result<Size, StoreError> {
    let (_, rest) = head.split_once(r#""grid":"#).ok_or_else(|| unreadable("a board has no grid"))?;
    let grid = Grid::deserialize(&mut serde_json::Deserializer::from_str(rest)).map_err(unreadable)?;
    format!("{}x{}", grid.width(), grid.height()).parse().map_err(unreadable)
}

fn find<T: DeserializeOwned>(connection: &mut Connection, id: &BoardId) -> Result<T, StoreError> {
    find_optional(connection, id)?.ok_or_else(|| StoreError::Unreadable(format!("board {} is missing", id.0)))
}

fn find_optional<T: DeserializeOwned>(
    connection: &mut Connection,
    id: &BoardId,
) -> Result<Option<T>, StoreError> {
    let query = boards::table.find(&id.0).select((boards::version, boards::body));
    let row: Option<(i32, String)> = first!(connection, query);
    row.map(|(version, body)| decode(version, &body)).transpose()
}

impl Store {
    pub async fn board(&self, id: &BoardId) -> Result<Option<StoredBoard>, StoreError> {
        let id = id.clone();
        self.read(move |connection| find_optional(connection, &id)).await
    }

    /// The board or the riddle of a stored play of `game`.
    pub async fn deal(&self, game: Game, id: &BoardId) -> Result<Deal, StoreError> {
        let id = id.clone();
        self.read(move |connection| match game {
            Game::Deduction => find(connection, &id).map(Deal::Board),
            Game::Mystery => find(connection, &id).map(Deal::Riddle),
        })
        .await
    }

    /// Stores a board under `id` unless one is there, and returns whichever is stored.
    pub async fn get_or_insert_board(
        &self,
        id: &BoardId,
        offered: &StoredBoard,
        now: Millis,
    ) -> Result<StoredBoard, StoreError> {
        let rows = [Row::new(id, offered, now)];
        let id = id.clone();
        self.write(move |connection| insert(connection, &rows).and_then(|()| find(connection, &id))).await
    }
}
