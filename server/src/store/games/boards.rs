//! Boards that have been served. Once stored, a board never changes.

use std::sync::Arc;

use diesel::dsl::{exists, not};
use diesel::expression::SqlLiteral;
use diesel::prelude::*;
use diesel::sql_types::Text;
use hunchless_engine::mystery::Riddle;
use hunchless_engine::room::Game;
use hunchless_engine::studio::{BoardText, Labels};
use hunchless_engine::{Board, Cells, Grid, Level, Millis, PlayId, Size};
use hunchless_schema::store::{board_texts, boards, links, plays};
use serde::{Deserialize, Serialize};

use crate::store::db::{
    Connection, FORMAT, Store, StoreError, decode, encode, execute, first, insert_all, unreadable,
};

/// The name of an edition, or else digits that never leave the server.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BoardId(pub String);

impl BoardId {
    pub fn is_edition(&self) -> bool {
        self.0.contains('/')
    }
}

/// A board, with the theme and the seed from which clients label its squares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredBoard {
    pub board: Arc<Board>,
    pub theme: String,
    pub label_seed: u32,
    /// A maker's words. They have a row of their own, which can change and be deleted.
    #[serde(skip)]
    pub text: Option<Arc<BoardText>>,
}

/// A board's version and JSON, and those of its text.
pub type Columns = ((i32, String), Option<(i32, String)>);

impl StoredBoard {
    /// As much of the maker's text as shows from the start.
    pub fn labels(&self) -> Labels {
        self.text.as_ref().map(|text| text.labels.clone()).unwrap_or_default()
    }

    pub(in crate::store) fn parse(((version, body), text): Columns) -> Result<Self, StoreError> {
        Ok(Self { text: parse_text(text)?, ..decode(version, &body)? })
    }
}

fn parse_text(row: Option<(i32, String)>) -> Result<Option<Arc<BoardText>>, StoreError> {
    row.map(|(version, body)| decode(version, &body)).transpose()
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

    /// The deal as a play has it in which these squares show from the start too.
    #[must_use]
    pub fn with_head_start(mut self, squares: Cells) -> Self {
        if let Self::Board(stored) = &mut self
            && !squares.is_empty()
        {
            Arc::make_mut(&mut stored.board).initial |= squares;
        }
        self
    }

    pub fn level(&self) -> Option<Level> {
        if let Self::Board(stored) = self { Some(stored.board.level) } else { None }
    }
}

#[derive(Clone, Insertable, Serialize)]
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

/// Deletes those of `ids` that no play and no link needs. A dated board stays for good.
pub fn delete_unused(connection: &mut Connection, ids: Vec<String>) -> Result<(), StoreError> {
    let undated = ids.into_iter().map(BoardId).filter(|id| !id.is_edition()).map(|id| id.0);
    let is_used = exists(plays::table.filter(plays::board.eq(boards::id)))
        .or(exists(links::table.filter(links::board.eq(boards::id))));
    let unused = boards::table.filter(boards::id.eq_any(undated)).filter(not(is_used));
    execute!(connection, diesel::delete(unused));
    Ok(())
}

/// Replaces a board's text.
pub fn set_text(
    connection: &mut Connection,
    id: &BoardId,
    text: Option<&BoardText>,
) -> Result<(), StoreError> {
    execute!(connection, diesel::delete(board_texts::table.find(&id.0)));
    if let Some(text) = text {
        let row = (
            board_texts::board.eq(&id.0),
            board_texts::version.eq(FORMAT),
            board_texts::body.eq(encode(text)),
        );
        execute!(connection, diesel::insert_into(board_texts::table).values(row));
    }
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
    Size::try_from(grid).map_err(unreadable)
}

fn columns(connection: &mut Connection, id: &BoardId) -> Result<Option<Columns>, StoreError> {
    let text = (board_texts::version, board_texts::body).nullable();
    let query = boards::table.find(&id.0).left_join(board_texts::table);
    Ok(first!(connection, query.select(((boards::version, boards::body), text))))
}

fn required_columns(connection: &mut Connection, id: &BoardId) -> Result<Columns, StoreError> {
    columns(connection, id)?.ok_or_else(|| StoreError::Unreadable(format!("board {} is missing", id.0)))
}

fn find(connection: &mut Connection, id: &BoardId) -> Result<StoredBoard, StoreError> {
    StoredBoard::parse(required_columns(connection, id)?)
}

impl Store {
    pub async fn board(&self, id: &BoardId) -> Result<Option<StoredBoard>, StoreError> {
        let id = id.clone();
        self.read(move |connection| columns(connection, &id)?.map(StoredBoard::parse).transpose()).await
    }

    /// The maker's words for the board of a play, as they are now.
    pub async fn text_of(&self, play: PlayId) -> Result<Option<Arc<BoardText>>, StoreError> {
        let board = plays::table.find(play.to_string()).select(plays::board);
        let query = board_texts::table.filter(board_texts::board.eq_any(board));
        self.read(move |connection| {
            parse_text(first!(connection, query.select((board_texts::version, board_texts::body))))
        })
        .await
    }

    /// The board or the riddle of a stored play of `game`.
    pub async fn deal(&self, game: Game, id: &BoardId) -> Result<Deal, StoreError> {
        let id = id.clone();
        self.read(move |connection| match game {
            Game::Deduction => find(connection, &id).map(Deal::Board),
            Game::Mystery => {
                let ((version, body), _) = required_columns(connection, &id)?;
                decode(version, &body).map(Deal::Riddle)
            }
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
