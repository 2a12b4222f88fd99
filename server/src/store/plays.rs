//! The row that begins a play. All that happens afterwards is in its log.

use diesel::prelude::*;
use hunchless_engine::play::Terms;
use hunchless_engine::{Millis, PlayId, RoomCode};
use hunchless_schema::store::plays;
use hunchless_schema::wire::{CommandId, Origin};

use super::{AccountId, Alongside, BoardId, Connection, Dealt, FORMAT, Store, StoreError};
use super::{boards, decode, encode, on_either, unreadable};

/// Whose play it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Player(AccountId),
    Room(RoomCode),
}

pub struct NewPlay {
    pub id: PlayId,
    pub board: BoardId,
    /// The board itself, if it is not stored yet.
    pub dealt: Option<Dealt>,
    pub origin: Origin,
    pub terms: Terms,
    pub started: Millis,
}

pub struct StoredPlay {
    pub board: BoardId,
    pub origin: Origin,
    pub terms: Terms,
    pub owner: Owner,
    pub started: Millis,
}

#[derive(Insertable, Queryable)]
#[diesel(table_name = plays, treat_none_as_default_value = false)]
struct Row {
    id: String,
    board: String,
    origin: String,
    terms: String,
    room: Option<String>,
    account: Option<i64>,
    command_id: Option<String>,
    started_at: i64,
}

impl NewPlay {
    fn rows(self, room: Option<RoomCode>, starter: Option<(AccountId, &CommandId)>) -> Alongside {
        let row = Row {
            id: self.id.into(),
            board: self.board.0.clone(),
            origin: encode(&self.origin),
            terms: encode(&self.terms),
            room: room.map(String::from),
            account: starter.map(|(account, _)| account.0),
            command_id: starter.map(|(_, command)| command.as_str().into()),
            started_at: self.started.0,
        };
        let body = self.dealt.as_ref().map(encode);
        Alongside(Box::new(move |connection| {
            if let Some(body) = &body {
                boards::insert(connection, &self.board, body, self.started)?;
            }
            Ok(on_either!(connection, |db| diesel::insert_into(plays::table).values(&row).execute(db))
                .map(drop)?)
        }))
    }

    /// This play as a round of `room`.
    pub fn in_room(self, room: RoomCode) -> Alongside {
        self.rows(Some(room), None)
    }
}

fn parse_id(id: Option<String>) -> Result<Option<PlayId>, StoreError> {
    id.map(PlayId::try_from).transpose().map_err(unreadable)
}

fn started_by(
    connection: &mut Connection,
    account: AccountId,
    command: &CommandId,
) -> Result<Option<PlayId>, StoreError> {
    let query = plays::table.filter(plays::account.eq(account.0).and(plays::command_id.eq(command.as_str())));
    parse_id(on_either!(connection, |db| query.select(plays::id).first(db)).optional()?)
}

impl Store {
    /// The solo play that this command started, if it did.
    pub async fn started_by(
        &self,
        account: AccountId,
        command: &CommandId,
    ) -> Result<Option<PlayId>, StoreError> {
        let command = command.clone();
        self.read(move |connection| started_by(connection, account, &command)).await
    }

    /// Starts `play`, unless this command has started one or this player has one on that board.
    /// Returns whichever play that makes it.
    pub async fn start_solo(
        &self,
        account: AccountId,
        command: &CommandId,
        play: NewPlay,
    ) -> Result<PlayId, StoreError> {
        let (id, board, command) = (play.id, play.board.clone(), command.clone());
        let rows = play.rows(None, Some((account, &command)));
        self.write(move |connection| {
            let same_board = plays::table.filter(plays::account.eq(account.0).and(plays::board.eq(&board.0)));
            let on_board =
                parse_id(on_either!(connection, |db| same_board.select(plays::id).first(db)).optional()?)?;
            match started_by(connection, account, &command)?.or(on_board) {
                Some(earlier) => Ok(earlier),
                None => rows.0(connection).map(|()| id),
            }
        })
        .await
    }

    pub async fn play(&self, id: PlayId) -> Result<Option<StoredPlay>, StoreError> {
        let query = plays::table.find(id.to_string());
        let row = self
            .read(move |connection| Ok(on_either!(connection, |db| query.first::<Row>(db)).optional()?))
            .await?;
        let Some(row) = row else { return Ok(None) };
        let owner = match (row.account, row.room) {
            (Some(account), _) => Owner::Player(AccountId(account)),
            (None, room) => Owner::Room(room.unwrap_or_default().try_into().map_err(unreadable)?),
        };
        let (origin, terms) = (decode(FORMAT, &row.origin)?, decode(FORMAT, &row.terms)?);
        Ok(Some(StoredPlay {
            board: BoardId(row.board),
            origin,
            terms,
            owner,
            started: Millis(row.started_at),
        }))
    }
}
