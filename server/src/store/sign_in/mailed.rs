//! The rows that hold mailed codes. Whoever changes them holds the lock of their mailbox.
//!
//! A mail carries a short code, which allows few tries, and a long one, which is too long to guess and so
//! needs no limit that a stranger could use up. It has a row for each network that asked for it.

use diesel::dsl::max;
use diesel::prelude::*;
use hunchless_engine::Millis;
use hunchless_schema::store::mailed_codes;

use super::hits::{self, CLOCK_SLACK_MS};
use crate::store::db::{Connection, StoreError, execute, first};

/// How long a six-digit code or a link code works.
pub const CODE_LIFETIME_MS: u64 = 10 * 60_000;
/// Longer than the window of the limit on mails, so a mailbox at that limit always holds a long code.
pub const LONG_LIFETIME_MS: u64 = 2 * 3_600_000;

#[derive(Clone, Queryable, Insertable)]
#[diesel(table_name = mailed_codes)]
pub struct Row {
    pub mailbox: String,
    pub number: i64,
    pub network: String,
    pub short_hash: String,
    pub long_hash: String,
    pub own_tries: i32,
    pub other_tries: i32,
    /// A used code keeps its rows, so that no reply shows a stranger that somebody has signed in.
    pub used: i32,
    pub short_expires_at: i64,
    pub expires_at: i64,
}

impl Row {
    pub fn mail(&self) -> MailId {
        MailId { mailbox: self.mailbox.clone(), long_hash: self.long_hash.clone() }
    }
}

#[derive(Clone)]
pub struct MailId {
    pub mailbox: String,
    pub long_hash: String,
}

impl MailId {
    #[diesel::dsl::auto_type(no_type_alias)]
    fn rows<'a>(&'a self) -> _ {
        let mailbox: &'a str = &self.mailbox;
        let long_hash: &'a str = &self.long_hash;
        mailed_codes::table
            .filter(mailed_codes::mailbox.eq(mailbox).and(mailed_codes::long_hash.eq(long_hash)))
    }

    /// Whether the mail's long code still works.
    pub fn is_live(&self, connection: &mut Connection, now: Millis) -> Result<bool, StoreError> {
        let live = self.rows().filter(is_current(now)).select(mailed_codes::used);
        Ok(first!(connection, live) == Some(0_i32))
    }

    /// Spends both of the mail's codes, and says whether they were unspent.
    pub fn mark_used(&self, connection: &mut Connection) -> Result<bool, StoreError> {
        hits::lock(connection, &self.mailbox)?;
        let unused = self.rows().filter(mailed_codes::used.eq(0));
        Ok(execute!(connection, diesel::update(unused).set(mailed_codes::used.eq(1))) > 0)
    }

    pub fn forget(&self, connection: &mut Connection) -> Result<(), StoreError> {
        hits::lock(connection, &self.mailbox)?;
        execute!(connection, diesel::delete(self.rows()));
        Ok(())
    }
}

/// Neither expired, nor dated by a clock far ahead of this one.
fn is_current(now: Millis) -> diesel::dsl::Between<mailed_codes::expires_at, i64, i64> {
    mailed_codes::expires_at.between(now.0 + 1, now.plus(LONG_LIFETIME_MS + CLOCK_SLACK_MS).0)
}

/// The mailbox's newest row, or the newest that `network` asked for.
pub fn newest(
    connection: &mut Connection,
    mailbox: &str,
    network: Option<&str>,
    now: Millis,
) -> Result<Option<Row>, StoreError> {
    let rows = mailed_codes::table
        .filter(mailed_codes::mailbox.eq(mailbox).and(is_current(now)))
        .order(mailed_codes::number.desc());
    Ok(match network {
        Some(network) => first!(connection, rows.filter(mailed_codes::network.eq(network))),
        None => first!(connection, rows),
    })
}

/// Stores `row` as its mailbox's newest, whatever number it has.
pub fn push(connection: &mut Connection, row: Row) -> Result<(), StoreError> {
    let own = mailed_codes::table.filter(mailed_codes::mailbox.eq(&row.mailbox));
    let last: Option<Option<i64>> = first!(connection, own.select(max(mailed_codes::number)));
    let row = Row { number: last.flatten().unwrap_or(0) + 1, ..row };
    execute!(connection, diesel::insert_into(mailed_codes::table).values(&row));
    Ok(())
}

pub fn count_try(connection: &mut Connection, row: &Row, is_own: bool) -> Result<(), StoreError> {
    let tries = (
        mailed_codes::own_tries.eq(row.own_tries + i32::from(is_own)),
        mailed_codes::other_tries.eq(row.other_tries + i32::from(!is_own)),
    );
    execute!(connection, diesel::update(mailed_codes::table.find((&row.mailbox, row.number))).set(tries));
    Ok(())
}

pub fn forget_mailbox(connection: &mut Connection, mailbox: &str) -> Result<(), StoreError> {
    execute!(connection, diesel::delete(mailed_codes::table.filter(mailed_codes::mailbox.eq(mailbox))));
    Ok(())
}

pub fn sweep(connection: &mut Connection, now: Millis) -> Result<(), StoreError> {
    execute!(connection, diesel::delete(mailed_codes::table.filter(diesel::dsl::not(is_current(now)))));
    Ok(())
}
