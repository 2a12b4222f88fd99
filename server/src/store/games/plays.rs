//! The row that begins a play. All that happens afterwards is in its log.

use std::collections::HashMap;

use diesel::dsl::{exists, not};
use diesel::prelude::*;
use hunchless_engine::play::PlayOptions;
use hunchless_engine::room::Game;
use hunchless_engine::{Level, Millis, PlayId, RoomCode};
use hunchless_schema::store::{plays, results, room_members};
use hunchless_schema::wire::{CommandId, Origin};
use serde::Serialize;

use super::boards::{self, BoardId, Deal};
use super::draws::{self, Draw};
use super::log_state;
use super::parent::Parent;
use crate::store::accounts::{AccountId, account};
use crate::store::db::{
    Connection, FORMAT, Store, StoreError, decode, encode, first, insert_all, load, unreadable,
};
use crate::store::rankings::RankingId;

/// What a play is started with.
#[derive(Clone)]
pub struct PlaySetup {
    pub game: Game,
    pub board: BoardId,
    pub level: Option<Level>,
    pub origin: Origin,
    pub options: PlayOptions,
    pub started: Millis,
}

pub struct NewPlay {
    pub id: PlayId,
    pub setup: PlaySetup,
    /// Missing if its deal is stored already.
    pub deal: Option<NewDeal>,
    pub ranking: Option<RankedUntil>,
}

/// A board or a riddle that is stored with its first play.
pub struct NewDeal {
    pub deal: Deal,
    /// For a riddle, the draw that chose its country.
    pub draw: Option<Draw>,
}

/// Until when a dated play can be finished in time.
pub struct RankedUntil {
    /// The ranking that it then counts in. Without one, it counts only towards a streak.
    pub ranking: Option<RankingId>,
    pub until: Millis,
}

#[derive(Clone, Insertable, Queryable, Serialize)]
#[diesel(table_name = plays, treat_none_as_default_value = false)]
pub struct Row {
    pub id: String,
    board: String,
    game: String,
    level: Option<i32>,
    origin: String,
    terms: String,
    room: Option<String>,
    account: Option<i64>,
    command_id: Option<String>,
    started_at: i64,
    pub ranking: Option<String>,
    pub counts_until: Option<i64>,
    pub superseded: i32,
    owner: Option<String>,
    epoch: i64,
    pub log_state: i32,
}

/// All that is stored when a play begins.
pub struct Rows {
    pub(super) play: Row,
    pub(super) board: Option<boards::Row>,
    pub(super) draw: Option<Draw>,
}

impl Row {
    pub fn setup(&self) -> Result<PlaySetup, StoreError> {
        Ok(PlaySetup {
            game: decode(FORMAT, &self.game)?,
            board: BoardId(self.board.clone()),
            level: self.level.map(|level| i64::from(level).try_into()).transpose().map_err(unreadable)?,
            origin: decode(FORMAT, &self.origin)?,
            options: decode(FORMAT, &self.terms)?,
            started: Millis(self.started_at),
        })
    }
}

impl NewPlay {
    /// `command` is the one that starts a solo play.
    pub(in crate::store) fn rows(self, parent: Parent, command: Option<&CommandId>) -> Rows {
        let PlaySetup { game, board, level, origin, options, started } = self.setup;
        let (room, account) = match parent {
            Parent::Room(code) => (Some(code.into()), None),
            Parent::Player(account) => (None, Some(account.0)),
        };
        let play = Row {
            id: self.id.into(),
            board: board.0.clone(),
            game: encode(&game),
            level: level.map(|level| level.number().into()),
            origin: encode(&origin),
            terms: encode(&options),
            room,
            account,
            command_id: command.map(|command| command.as_str().into()),
            started_at: started.0,
            ranking: self.ranking.as_ref().and_then(|ranked| Some(ranked.ranking.clone()?.0)),
            counts_until: self.ranking.map(|ranked| ranked.until.0),
            superseded: 0,
            owner: None,
            epoch: 0,
            log_state: log_state::WHOLE,
        };
        let board = self.deal.as_ref().map(|new| boards::Row::new(&board, &new.deal, started));
        Rows { play, board, draw: self.deal.and_then(|new| new.draw) }
    }
}

impl Rows {
    pub fn store(&self, connection: &mut Connection) -> Result<(), StoreError> {
        boards::insert(connection, self.board.as_slice())?;
        draws::store(connection, &Vec::from_iter(&self.draw))?;
        insert(connection, std::slice::from_ref(&self.play))
    }
}

pub fn insert(connection: &mut Connection, rows: &[Row]) -> Result<(), StoreError> {
    insert_all!(connection, plays::table, rows);
    Ok(())
}

pub fn parse_id(id: String) -> Result<PlayId, StoreError> {
    id.try_into().map_err(unreadable)
}

fn started_by(
    connection: &mut Connection,
    account: AccountId,
    command: &CommandId,
) -> Result<Option<PlayId>, StoreError> {
    let query = plays::table.filter(plays::account.eq(account.0).and(plays::command_id.eq(command.as_str())));
    first!(connection, query.select(plays::id)).map(parse_id).transpose()
}

pub fn first_on(
    connection: &mut Connection,
    account: AccountId,
    board: &BoardId,
) -> Result<Option<PlayId>, StoreError> {
    // Spelled out, since a bound value would keep the partial index from being used.
    let is_first = diesel::dsl::sql::<diesel::sql_types::Bool>("superseded = 0");
    let query =
        plays::table.filter(plays::account.eq(account.0).and(plays::board.eq(&board.0)).and(is_first));
    first!(connection, query.select(plays::id)).map(parse_id).transpose()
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

    /// The player's first play on a board.
    pub async fn first_play(&self, account: AccountId, board: BoardId) -> Result<Option<PlayId>, StoreError> {
        self.read(move |connection| first_on(connection, account, &board)).await
    }

    /// Whether the player has a play on this board whose time to count has not run out at `now`, finished or not.
    pub async fn still_counts(
        &self,
        account: AccountId,
        board: BoardId,
        now: Millis,
    ) -> Result<bool, StoreError> {
        // The board is not in the query, which could then use its index and read every player's play of it.
        let open = plays::table.filter(plays::account.eq(account.0).and(plays::counts_until.ge(now.0)));
        let boards: Vec<String> =
            self.read(move |connection| Ok(load!(connection, open.select(plays::board)))).await?;
        Ok(boards.contains(&board.0))
    }

    /// How many free plays and mysteries the player has left unfinished.
    pub async fn unfinished_plays(&self, account: AccountId) -> Result<i64, StoreError> {
        let own =
            plays::table.filter(plays::account.eq(account.0).and(plays::origin.eq(encode(&Origin::Free))));
        let query = own.filter(not(exists(results::table.filter(results::play.eq(plays::id))))).count();
        self.read(move |connection| Ok(first!(connection, query).unwrap_or(0))).await
    }

    /// Starts `play`, unless this command has started one or this player has one on that board.
    /// Returns the earlier play in those cases, and otherwise the new one.
    pub async fn start_solo(
        &self,
        account: AccountId,
        command: &CommandId,
        play: NewPlay,
    ) -> Result<PlayId, StoreError> {
        let id = play.id;
        let board = play.setup.board.clone();
        let command = command.clone();
        let rows = play.rows(Parent::Player(account), Some(&command));
        self.write(move |connection| {
            account::lock(connection, account)?;
            match started_by(connection, account, &command)?.or(first_on(connection, account, &board)?) {
                Some(earlier) => Ok(earlier),
                None => rows.store(connection).map(|()| id),
            }
        })
        .await
    }

    /// A play whose log is whole.
    pub async fn play(&self, id: PlayId) -> Result<Option<(Parent, PlaySetup)>, StoreError> {
        let query = plays::table.find(id.to_string()).filter(plays::log_state.eq(log_state::WHOLE));
        let row: Option<Row> = self.read(move |connection| Ok(first!(connection, query))).await?;
        let Some(row) = row else { return Ok(None) };
        let parent = match (row.account, &row.room) {
            (Some(account), _) => Parent::Player(AccountId(account)),
            (None, room) => Parent::Room(room.as_deref().unwrap_or_default().parse().map_err(unreadable)?),
        };
        Ok(Some((parent, row.setup()?)))
    }

    /// The options of those of `ids` that exist.
    pub async fn play_options(&self, ids: &[PlayId]) -> Result<HashMap<PlayId, PlayOptions>, StoreError> {
        let ids: Vec<String> = ids.iter().map(PlayId::to_string).collect();
        let query = plays::table.filter(plays::id.eq_any(ids)).select((plays::id, plays::terms));
        let rows: Vec<(String, String)> = self.read(move |connection| Ok(load!(connection, query))).await?;
        rows.into_iter().map(|(id, terms)| Ok((parse_id(id)?, decode(FORMAT, &terms)?))).collect()
    }

    /// The plays of every room in which an account has a seat, each with its start, earliest first.
    pub async fn room_plays_of(
        &self,
        account: AccountId,
    ) -> Result<HashMap<RoomCode, Vec<(PlayId, Millis)>>, StoreError> {
        let own = room_members::table.filter(room_members::account.eq(account.0));
        let query = plays::table
            .filter(plays::room.eq_any(own.select(room_members::room.nullable())))
            .order((plays::started_at, plays::id))
            .select((plays::room.assume_not_null(), plays::id, plays::started_at));
        let rows: Vec<(String, String, i64)> =
            self.read_slowly(move |connection| Ok(load!(connection, query))).await?;
        let mut by_room = HashMap::<_, Vec<_>>::new();
        for (room, id, started) in rows {
            by_room
                .entry(room.parse().map_err(unreadable)?)
                .or_default()
                .push((parse_id(id)?, Millis(started)));
        }
        Ok(by_room)
    }

    /// The plays of a room, each with its start, earliest first.
    pub async fn plays_of(&self, room: RoomCode) -> Result<Vec<(PlayId, Millis)>, StoreError> {
        let query = plays::table.filter(plays::room.eq(room.to_string())).order(plays::started_at);
        let rows = self
            .read(move |connection| Ok(load!(connection, query.select((plays::id, plays::started_at)))))
            .await?;
        rows.into_iter().map(|(id, started)| Ok((parse_id(id)?, Millis(started)))).collect()
    }
}
