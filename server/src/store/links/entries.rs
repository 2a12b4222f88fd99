//! The rows of a link's table: who has one, and what is known of them without reading their moves.

use diesel::dsl::exists;
use diesel::prelude::*;
use diesel::sql_query;
use hunchless_engine::play::Outcome;
use hunchless_engine::review::Run;
use hunchless_engine::{LinkId, Millis, Name, PlayId};
use hunchless_schema::store::{accounts, entries, links, plays, results, sightings};
use hunchless_schema::wire::{CommandId, ExportedEntry, ReviewedEntrant};

use super::link::Link;
use crate::store::accounts::{AccountId, account};
use crate::store::db::{
    Connection, FORMAT, Store, StoreError, decode, encode, execute, first, load, on_either, unreadable,
};
use crate::store::games::plays::{first_on, parse_id};
use crate::store::games::{self, BoardId, NewPlay, Parent, PlaySetup, log_state};

/// The most rows in a link's table. Players who start in the same instant can add a few more.
const MAX_ENTRIES: i64 = 1000;

/// A player's first attempt at a link's board.
pub struct Entry {
    pub play: PlayId,
    pub started: Millis,
    /// A copy of the play, if it was a room's.
    pub run: Option<Run>,
}

/// An entry as its table lists it.
pub struct Entrant {
    pub entry: Entry,
    pub account: AccountId,
    pub name: Option<Name>,
    pub finished: Option<Millis>,
    /// Missing until the play is over.
    pub outcome: Option<Outcome>,
    pub has_log: bool,
    /// Whether they had seen the board before they finished this attempt.
    pub seen_before: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryDenial {
    #[error("this board has closed, and takes no new players")]
    Closed,
    #[error("this board has had {MAX_ENTRIES} players, which is the limit")]
    Full,
    #[error("the board has just been changed or withdrawn; try again")]
    Changed,
}

impl Entry {
    /// The player's first solo play on a board.
    pub(super) fn first_solo(
        connection: &mut Connection,
        account: AccountId,
        board: &BoardId,
    ) -> Result<Option<Self>, StoreError> {
        let Some(play) = first_on(connection, account, board)? else { return Ok(None) };
        let started = first!(connection, plays::table.find(play.to_string()).select(plays::started_at));
        Ok(started.map(|started| Self { play, started: Millis(started), run: None }))
    }

    pub(super) fn insert(
        &self,
        connection: &mut Connection,
        link: LinkId,
        account: AccountId,
    ) -> Result<(), StoreError> {
        let row = (
            entries::link.eq(link.to_string()),
            entries::account.eq(account.0),
            entries::play.eq(self.play.to_string()),
            entries::run.eq(self.run.as_ref().map(encode)),
            entries::removed.eq(0),
            entries::started_at.eq(self.started.0),
        );
        execute!(connection, diesel::insert_into(entries::table).values(row));
        Ok(())
    }
}

/// Whether a newcomer may enter. The link can be neither changed nor withdrawn until the transaction ends.
fn check_open(
    connection: &mut Connection,
    id: LinkId,
    setup: &PlaySetup,
) -> Result<Result<(), EntryDenial>, StoreError> {
    let link =
        links::table.find(id.to_string()).filter(links::board.eq(&setup.board.0)).select(links::closes_at);
    let closes: Option<Option<i64>> = match connection {
        Connection::Sqlite(db) => link.first(db).optional()?,
        Connection::Postgres(db) => link.for_key_share().first(db).optional()?,
    };
    let listed = entries::table.filter(entries::link.eq(id.to_string()).and(entries::removed.eq(0)));
    let count: Option<i64> = first!(connection, listed.count());
    Ok(match closes {
        None => Err(EntryDenial::Changed),
        Some(Some(closes)) if closes <= setup.started.0 => Err(EntryDenial::Closed),
        Some(_) if count >= Some(MAX_ENTRIES) => Err(EntryDenial::Full),
        Some(_) => Ok(()),
    })
}

/// Gives `account` the guest's links and entries. Where both have entered one table, the earlier start stays. The plays
/// have been merged already, and a row whose play is now superseded moves to the first.
pub fn merge(connection: &mut Connection, guest: AccountId, account: AccountId) -> Result<(), StoreError> {
    let both = format!("{}, {}", guest.0, account.0);
    let drop_later = format!(
        "DELETE FROM entries WHERE account IN ({both}) AND EXISTS (
            SELECT 1 FROM entries AS earlier WHERE earlier.link = entries.link AND earlier.account IN ({both})
                AND (earlier.started_at, earlier.play, earlier.account) < (entries.started_at, entries.play, entries.account))"
    );
    execute!(connection, sql_query(drop_later));
    let entered = entries::table.filter(entries::account.eq(guest.0));
    execute!(connection, diesel::update(entered).set(entries::account.eq(account.0)));
    let first = |column| {
        format!(
            "(SELECT earliest.{column} FROM plays AS later JOIN plays AS earliest ON earliest.board = later.board
            WHERE later.id = entries.play AND earliest.account = {} AND earliest.superseded = 0)",
            account.0
        )
    };
    let repoint = format!(
        "UPDATE entries SET play = {}, started_at = {} WHERE account = {}
            AND EXISTS (SELECT 1 FROM plays WHERE plays.id = entries.play AND superseded = 1)",
        first("id"),
        first("started_at"),
        account.0
    );
    execute!(connection, sql_query(repoint));
    let owned = links::table.filter(links::account.eq(guest.0));
    execute!(connection, diesel::update(owned).set(links::account.eq(account.0)));
    Ok(())
}

#[derive(Queryable)]
struct EntrantRow {
    play: String,
    started_at: i64,
    run: Option<String>,
    account: i64,
    name: Option<String>,
    result: Option<games::results::Row>,
    log_state: Option<i32>,
    seen_at: Option<i64>,
}

impl EntrantRow {
    fn parse(self) -> Result<Entrant, StoreError> {
        let run: Option<Run> = self.run.map(|run| decode(FORMAT, &run)).transpose()?;
        let finished_at = self.result.as_ref().map(|result| result.finished_at);
        Ok(Entrant {
            account: AccountId(self.account),
            name: self.name.map(Name::try_from).transpose().map_err(unreadable)?,
            finished: finished_at.map(Millis),
            outcome: run.as_ref().map(Run::standing).or(self.result.map(|result| result.outcome())),
            has_log: self.log_state == Some(log_state::WHOLE),
            // A room's play is itself the sighting.
            seen_before: run.is_none() && games::sightings::came_first(self.seen_at, finished_at),
            entry: Entry { play: parse_id(self.play)?, started: Millis(self.started_at), run },
        })
    }
}

impl Store {
    /// Returns the player's first solo play on a link's board, which is `play` if they have none, and enters it in
    /// the table if they have no row there. Whoever has a row may always come back.
    pub async fn start_by_link(
        &self,
        link: LinkId,
        account: AccountId,
        command: &CommandId,
        play: NewPlay,
    ) -> Result<Result<PlayId, EntryDenial>, StoreError> {
        let (new_id, setup) = (play.id, play.setup.clone());
        let rows = play.rows(Parent::Player(account), Some(command));
        self.write(move |connection| {
            account::lock(connection, account)?;
            let own = exists(entries::table.find((link.to_string(), account.0)));
            let has_entry: bool = on_either!(connection, |db| diesel::select(own).get_result(db))?;
            let earlier = Entry::first_solo(connection, account, &setup.board)?;
            match (check_open(connection, link, &setup)?, &earlier) {
                (Err(denial), _) if !has_entry => return Ok(Err(denial)),
                (Err(EntryDenial::Changed), None) => return Ok(Err(EntryDenial::Changed)),
                (_, None) => rows.store(connection)?,
                (_, Some(_)) => {}
            }
            let entry = earlier.unwrap_or(Entry { play: new_id, started: setup.started, run: None });
            if !has_entry {
                entry.insert(connection, link, account)?;
            }
            Ok(Ok(entry.play))
        })
        .await
    }

    /// The rows of a link's table, by their start, without those of banned or deleted accounts.
    pub async fn entrants(&self, link: &Link) -> Result<Vec<Entrant>, StoreError> {
        let sighting =
            sightings::account.eq(entries::account).and(sightings::board.eq(link.board_id.0.clone()));
        let query = entries::table
            .inner_join(accounts::table)
            .left_join(results::table.on(results::play.eq(entries::play)))
            .left_join(plays::table.on(plays::id.eq(entries::play)))
            .left_join(sightings::table.on(sighting))
            .filter(
                entries::link.eq(link.id.to_string()).and(entries::removed.eq(0)).and(accounts::banned.eq(0)),
            )
            .order((entries::started_at, entries::play))
            .select((
                entries::play,
                entries::started_at,
                entries::run,
                entries::account,
                accounts::name,
                results::all_columns.nullable(),
                plays::log_state.nullable(),
                sightings::seen_at.nullable(),
            ));
        self.read_slowly(move |connection| {
            load!(connection, query).into_iter().map(EntrantRow::parse).collect()
        })
        .await
    }

    /// Hides a row. It stays hidden if its player starts the link again.
    pub async fn remove_entry(&self, link: LinkId, play: PlayId) -> Result<bool, StoreError> {
        let row =
            entries::table.filter(entries::link.eq(link.to_string()).and(entries::play.eq(play.to_string())));
        self.write(move |connection| {
            Ok(execute!(connection, diesel::update(row.clone()).set(entries::removed.eq(1))) > 0)
        })
        .await
    }

    /// A table that lists `play` and that `viewer` may see, as its owner or for having finished.
    pub async fn listing_of(
        &self,
        play: PlayId,
        viewer: AccountId,
    ) -> Result<Option<ReviewedEntrant>, StoreError> {
        let has_finished = format!(
            "EXISTS (SELECT 1 FROM entries AS own WHERE own.link = links.id AND own.account = {}
                AND (own.run IS NOT NULL OR EXISTS (SELECT 1 FROM results WHERE results.play = own.play)))",
            viewer.0
        );
        let query = entries::table
            .inner_join(accounts::table)
            .inner_join(links::table.on(links::id.eq(entries::link)))
            .filter(
                entries::play.eq(play.to_string()).and(entries::removed.eq(0)).and(accounts::banned.eq(0)),
            )
            .filter(
                links::account.eq(viewer.0).or(diesel::dsl::sql::<diesel::sql_types::Bool>(&has_finished)),
            )
            .order(links::created_at)
            .select((links::id, accounts::name));
        let parse = |(link, name): (String, Option<String>)| {
            Ok(ReviewedEntrant {
                board: link.try_into().map_err(unreadable)?,
                name: account::shown_name(name)?,
            })
        };
        self.read(move |connection| first!(connection, query).map(parse).transpose()).await
    }

    pub async fn entries_of(&self, account: AccountId) -> Result<Vec<ExportedEntry>, StoreError> {
        let own = entries::table.filter(entries::account.eq(account.0)).order(entries::started_at);
        let query = own.select((entries::link, entries::play, entries::removed));
        let parse = |(link, play, removed): (String, String, i32)| {
            Ok(ExportedEntry {
                board: link.try_into().map_err(unreadable)?,
                play: parse_id(play)?,
                removed: removed != 0,
            })
        };
        self.read_slowly(move |connection| load!(connection, query).into_iter().map(parse).collect()).await
    }
}
