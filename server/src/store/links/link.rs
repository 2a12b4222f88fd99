//! Reading links.

use diesel::dsl::count_star;
use diesel::prelude::*;
use hunchless_engine::{LinkId, Millis, Name};
use hunchless_schema::store::{accounts, board_texts, boards, entries, links, results, sightings};
use hunchless_schema::wire::Attempt;

use crate::store::accounts::AccountId;
use crate::store::db::{Connection, Store, StoreError, first, load, unreadable};
use crate::store::games::boards::Columns;
use crate::store::games::plays::{first_on, parse_id};
use crate::store::games::{BoardId, StoredBoard};

/// The most links that a player may have.
pub const MAX_LINKS: u32 = 200;

pub struct Link {
    pub id: LinkId,
    pub board_id: BoardId,
    pub board: StoredBoard,
    pub owner: AccountId,
    pub owner_name: Option<Name>,
    /// Whether the owner made the board.
    pub made: bool,
    pub chose_solution: bool,
    pub closes: Option<Millis>,
    pub created: Millis,
    /// How many rows its table has.
    pub players: u32,
}

/// What one player has done with a link's board.
#[derive(Default)]
pub struct Visit {
    pub attempt: Option<Attempt>,
    pub has_sighting: bool,
}

#[derive(Queryable, Insertable)]
#[diesel(table_name = links, treat_none_as_default_value = false)]
pub struct Row {
    pub id: String,
    pub board: String,
    pub account: i64,
    pub made: i32,
    pub chose_solution: i32,
    pub closes_at: Option<i64>,
    pub created_at: i64,
}

impl Link {
    pub fn is_closed(&self, now: Millis) -> bool {
        self.closes.is_some_and(|closes| closes <= now)
    }

    fn parse(
        (row, name, board, players): (Row, Option<String>, Columns, Option<i64>),
    ) -> Result<Self, StoreError> {
        Ok(Self {
            id: row.id.try_into().map_err(unreadable)?,
            board_id: BoardId(row.board),
            board: StoredBoard::parse(board)?,
            owner: AccountId(row.account),
            owner_name: name.map(Name::try_from).transpose().map_err(unreadable)?,
            made: row.made != 0,
            chose_solution: row.chose_solution != 0,
            closes: row.closes_at.map(Millis),
            created: Millis(row.created_at),
            players: players.unwrap_or(0) as u32,
        })
    }
}

/// The links that meet `$condition`, latest first.
macro_rules! links_where {
    ($connection:expr, $condition:expr) => {{
        let listed = entries::table.filter(entries::link.eq(links::id).and(entries::removed.eq(0)));
        let board = ((boards::version, boards::body), (board_texts::version, board_texts::body).nullable());
        let query = links::table
            .inner_join(accounts::table)
            .inner_join(boards::table.left_join(board_texts::table))
            .filter($condition)
            .order((links::created_at.desc(), links::id))
            .select((links::all_columns, accounts::name, board, listed.select(count_star()).single_value()));
        load!($connection, query).into_iter().map(Link::parse).collect::<Result<Vec<_>, _>>()
    }};
}

fn attempt(
    connection: &mut Connection,
    link: LinkId,
    board: &BoardId,
    account: AccountId,
) -> Result<Option<Attempt>, StoreError> {
    let own = entries::table
        .find((link.to_string(), account.0))
        .select((entries::play, entries::run.is_not_null()));
    let entry: Option<(String, bool)> = first!(connection, own);
    let entered = entry.is_some();
    let (play, in_room) = match entry {
        Some((play, in_room)) => (Some(parse_id(play)?), in_room),
        None => (first_on(connection, account, board)?, false),
    };
    let Some(play) = play else { return Ok(None) };
    let result: Option<String> =
        first!(connection, results::table.find(play.to_string()).select(results::play));
    Ok(Some(Attempt { play, finished: in_room || result.is_some(), entered, in_room }))
}

impl Store {
    /// That of a banned or deleted account is not found.
    pub async fn link(&self, id: LinkId) -> Result<Option<Link>, StoreError> {
        let is_it = links::id.eq(id.to_string()).and(accounts::banned.eq(0));
        self.read(move |connection| Ok(links_where!(connection, is_it)?.pop())).await
    }

    pub async fn links_of(&self, owner: AccountId) -> Result<Vec<Link>, StoreError> {
        self.read_slowly(move |connection| links_where!(connection, links::account.eq(owner.0))).await
    }

    pub async fn visit(&self, link: &Link, account: AccountId) -> Result<Visit, StoreError> {
        let (id, board) = (link.id, link.board_id.clone());
        self.read(move |connection| {
            let sighting = sightings::table.find((account.0, &board.0)).select(sightings::seen_at);
            let seen: Option<i64> = first!(connection, sighting);
            Ok(Visit { attempt: attempt(connection, id, &board, account)?, has_sighting: seen.is_some() })
        })
        .await
    }
}
