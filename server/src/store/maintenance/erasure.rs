//! Removing accounts, rooms and plays, with everything that belongs to them.
//!
//! Any of them can be too large for one commit. So each function here does one step of bounded size, and
//! says whether anything is left. The first step makes the thing unusable, and every step is safe to repeat.

use diesel::prelude::*;
use diesel::sql_query;
use hunchless_engine::{Millis, Name};
use hunchless_schema::store::{accounts, board_texts, draws, links, plays, results, room_members, rooms};
use hunchless_schema::wire::SessionEnd;

use crate::store::accounts::{AccountChange, AccountId, account, endings};
use crate::store::db::{Connection, Remaining, Store, StoreError, execute, load, scrub, sql};
use crate::store::games::{boards, log_state, members};
use crate::store::links::owning;
use crate::store::moderation::retention;
use crate::store::rankings::{leagues, standings};

/// The most events, or lines of chat, that one step deletes.
const ROWS_PER_STEP: usize = 2000;
pub const PLAYS_PER_STEP: usize = 100;
pub const LINKS_PER_STEP: usize = 2;
/// Each has up to 30 lines.
const REPORTS_PER_STEP: usize = 60;

/// Deletes some of the rows of `table` that meet `condition`.
pub fn delete_some(
    connection: &mut Connection,
    table: &str,
    key: &str,
    condition: &str,
) -> Result<Remaining, StoreError> {
    delete_up_to(ROWS_PER_STEP, connection, table, key, condition)
}

fn delete_up_to(
    limit: usize,
    connection: &mut Connection,
    table: &str,
    key: &str,
    condition: &str,
) -> Result<Remaining, StoreError> {
    let some = format!("SELECT {key} FROM {table} WHERE {condition} LIMIT {limit}");
    let deleted = execute!(connection, sql_query(format!("DELETE FROM {table} WHERE ({key}) IN ({some})")));
    Ok(if deleted < limit { Remaining::Done } else { Remaining::More })
}

pub fn erase_chat(connection: &mut Connection, condition: &str) -> Result<Remaining, StoreError> {
    delete_some(connection, "chat", "room, seq", condition)
}

/// The condition that a line of chat was said by one of these accounts.
pub fn said_by(ids: &[AccountId]) -> String {
    let accounts = sql::list(ids.iter().map(|id| id.0));
    format!("(room, seat) IN (SELECT room, seat FROM room_members WHERE account IN ({accounts}))")
}

/// Deletes some of the reports that meet `condition`, with their lines.
pub fn erase_reports(connection: &mut Connection, condition: &str) -> Result<Remaining, StoreError> {
    delete_up_to(REPORTS_PER_STEP, connection, "reports", "id", condition)
}

pub fn erase_events(connection: &mut Connection, logs: &[String]) -> Result<Remaining, StoreError> {
    delete_some(connection, "events", "log, seq", &format!("log IN ({})", sql::texts(logs)))
}

/// Deletes plays whose events are gone.
pub fn delete_play_rows(connection: &mut Connection, ids: &[String]) -> Result<(), StoreError> {
    let theirs = plays::table.filter(plays::id.eq_any(ids));
    let used: Vec<String> = load!(connection, theirs.clone().select(plays::board).distinct());
    execute!(connection, diesel::delete(results::table.filter(results::play.eq_any(ids))));
    execute!(connection, diesel::delete(theirs));
    boards::delete_unused(connection, used)
}

/// `ids` are the first `PLAYS_PER_STEP` of the plays that are to go.
fn erase_plays(connection: &mut Connection, ids: &[String]) -> Result<Remaining, StoreError> {
    if ids.is_empty() {
        return Ok(Remaining::Done);
    }
    // This waits for the appends that are under way, and refuses all later ones.
    let theirs = plays::table.filter(plays::id.eq_any(ids));
    execute!(connection, diesel::update(theirs).set(plays::log_state.eq(log_state::ERASING)));
    if erase_events(connection, ids)? == Remaining::More {
        return Ok(Remaining::More);
    }
    delete_play_rows(connection, ids)?;
    Ok(if ids.len() < PLAYS_PER_STEP { Remaining::Done } else { Remaining::More })
}

/// The room's log is already marked as being erased.
pub fn erase_room(connection: &mut Connection, code: &str) -> Result<Remaining, StoreError> {
    let own = plays::table.filter(plays::room.eq(code)).select(plays::id).limit(PLAYS_PER_STEP as i64);
    let own: Vec<String> = load!(connection, own);
    if erase_plays(connection, &own)? == Remaining::More
        || erase_chat(connection, &format!("room = {}", sql::text(code)))? == Remaining::More
        || erase_events(connection, &[code.into()])? == Remaining::More
    {
        return Ok(Remaining::More);
    }
    execute!(connection, diesel::delete(room_members::table.filter(room_members::room.eq(code))));
    execute!(connection, diesel::delete(draws::table.find(code)));
    execute!(connection, diesel::delete(rooms::table.find(code)));
    Ok(Remaining::Done)
}

/// The seats stay in their rooms' logs, with no name and nothing said.
fn vacate_seats(connection: &mut Connection, ids: &[AccountId]) -> Result<Remaining, StoreError> {
    let numbers = || ids.iter().map(|id| id.0);
    let seats = room_members::table.filter(room_members::account.eq_any(numbers()));
    // This comes first, since it waits for lines of chat that are being stored.
    execute!(connection, diesel::update(seats.clone()).set(room_members::name.eq(Name::guest().to_string())));
    if erase_chat(connection, &said_by(ids))? == Remaining::More {
        return Ok(Remaining::More);
    }
    execute!(connection, diesel::update(seats).set(room_members::account.eq(None::<i64>)));
    Ok(Remaining::Done)
}

/// Deletes all that these accounts wrote for their links. Some of the links go too, unless the step has plays to
/// delete, which would make it too long.
fn erase_links(
    connection: &mut Connection,
    ids: &[AccountId],
    has_plays: bool,
) -> Result<Remaining, StoreError> {
    let theirs = links::table.filter(links::account.eq_any(ids.iter().map(|id| id.0)));
    let some: Vec<String> = load!(connection, theirs.clone().select(links::id).limit(LINKS_PER_STEP as i64));
    if some.is_empty() {
        return Ok(Remaining::Done);
    }
    execute!(
        connection,
        diesel::delete(board_texts::table.filter(board_texts::board.eq_any(theirs.select(links::board))))
    );
    if has_plays {
        return Ok(Remaining::More);
    }
    owning::delete(connection, &some)?;
    Ok(if some.len() < LINKS_PER_STEP { Remaining::Done } else { Remaining::More })
}

/// Deletes accounts that nothing refers to any more.
pub fn delete_account_rows(connection: &mut Connection, ids: &[AccountId]) -> Result<(), StoreError> {
    let drawers = ids.iter().map(AccountId::to_string);
    execute!(connection, diesel::delete(draws::table.filter(draws::drawer.eq_any(drawers))));
    execute!(
        connection,
        diesel::delete(accounts::table.filter(accounts::id.eq_any(ids.iter().map(|id| id.0))))
    );
    Ok(())
}

/// The accounts are locked. After the first step, what is left of each is a nameless, banned guest with no
/// session, which the sweep would finish erasing if nothing else did.
pub fn erase_accounts(
    connection: &mut Connection,
    ids: &[AccountId],
    cause: SessionEnd,
    now: Millis,
) -> Result<AccountChange, StoreError> {
    let numbers = || ids.iter().map(|id| id.0);
    let nobody =
        (accounts::name.eq(None::<String>), accounts::email.eq(None::<String>), accounts::banned.eq(1));
    execute!(connection, diesel::update(accounts::table.filter(accounts::id.eq_any(numbers()))).set(nobody));
    let sessions = endings::end_all(connection, ids, cause, now)?;
    leagues::leave_all(connection, ids)?;

    let rooms = members::rooms_of(connection, ids)?;
    let seats = if rooms.is_empty() { Remaining::Done } else { vacate_seats(connection, ids)? };

    let theirs = plays::table.filter(plays::account.eq_any(numbers())).select(plays::id);
    let theirs: Vec<String> = load!(connection, theirs.limit(PLAYS_PER_STEP as i64));
    let history = erase_plays(connection, &theirs)?;

    let links = erase_links(connection, ids, !theirs.is_empty())?;
    let is_theirs = format!("account IN ({})", sql::list(numbers()));
    let entries = delete_some(connection, "entries", "link, account", &is_theirs)?;
    let sightings = delete_some(connection, "sightings", "account, board", &is_theirs)?;

    retention::forget_reporters(connection, ids)?;
    let quotes = delete_some(connection, "report_lines", "report, seq", &is_theirs)?;
    let reports = erase_reports(connection, &format!("subject IN ({})", sql::list(numbers())))?;

    standings::recompute(connection, ids, None)?;
    if [seats, history, links, entries, sightings, quotes, reports] == [Remaining::Done; 7] {
        delete_account_rows(connection, ids)?;
    }
    Ok(AccountChange { sessions, rooms, ..AccountChange::default() })
}

/// One step of deleting a locked account at its owner's wish. `Store::finish_erasing` takes the others.
pub fn erase_account(
    connection: &mut Connection,
    id: AccountId,
    now: Millis,
) -> Result<AccountChange, StoreError> {
    scrub::request(connection)?;
    erase_accounts(connection, &[id], SessionEnd::Deleted, now)
}

impl Store {
    /// Removes what is left of an account that has been deleted.
    pub async fn finish_erasing(&self, id: AccountId, now: Millis) -> Result<(), StoreError> {
        self.write_in_steps(move |connection| {
            if account::lock(connection, id)?.is_none() {
                return Ok(Remaining::Done);
            }
            drop(erase_account(connection, id, now)?.publish(connection, now)?);
            Ok(Remaining::More)
        })
        .await
    }
}
