//! For how long reports and bans are kept, and what becomes of them when an account is merged or deleted.

use diesel::prelude::*;
use hunchless_schema::store::{report_lines, reports};
use hunchless_schema::wire::REPORT_DAYS;

use crate::store::accounts::AccountId;
use crate::store::db::{Connection, StoreError, execute};

/// How long a report is kept, and a guest who is banned.
pub const KEPT_MS: u64 = REPORT_DAYS as u64 * 24 * 3_600_000;

/// Moves what reports hold of a guest to the account that they have signed in to.
pub fn merge(connection: &mut Connection, guest: AccountId, account: AccountId) -> Result<(), StoreError> {
    let about = reports::table.filter(reports::subject.eq(guest.0));
    execute!(connection, diesel::update(about).set(reports::subject.eq(account.0)));
    let made = reports::table.filter(reports::reporter.eq(guest.0));
    execute!(connection, diesel::update(made).set(reports::reporter.eq(account.0)));
    let said = report_lines::table.filter(report_lines::account.eq(guest.0));
    execute!(connection, diesel::update(said).set(report_lines::account.eq(account.0)));
    Ok(())
}

/// Takes these accounts and their words off the reports that they made. The evidence stays.
pub fn forget_reporters(connection: &mut Connection, ids: &[AccountId]) -> Result<(), StoreError> {
    let made = reports::table.filter(reports::reporter.eq_any(ids.iter().map(|id| id.0)));
    let nobody = (reports::reporter.eq(None::<i64>), reports::reason.eq(None::<String>));
    execute!(connection, diesel::update(made).set(nobody));
    Ok(())
}
