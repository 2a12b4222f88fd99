//! Signing out, which for a guest's last session also ends their part in leagues.

use hunchless_engine::Millis;
use hunchless_schema::wire::SessionEnd;

use crate::store::accounts::{AccountChange, AccountId, SessionKey, account, endings, sessions};
use crate::store::db::{Store, StoreError};
use crate::store::rankings::leagues;

impl Store {
    /// Ends the session `only`, or else every one of the account's.
    pub async fn sign_out(
        &self,
        id: AccountId,
        only: Option<SessionKey>,
        now: Millis,
    ) -> Result<AccountChange, StoreError> {
        self.write(move |connection| {
            let is_guest = account::lock(connection, id)?.is_some_and(|account| account.email.is_none());
            let ended = match &only {
                Some(key) => endings::end(connection, key, SessionEnd::SignedOut, now)?,
                None => endings::end_all(connection, &[id], SessionEnd::SignedOutEverywhere, now)?,
            };
            // Such a guest cannot come back, so a league that they ran would have nobody to run it.
            if is_guest && !sessions::has_any(connection, id)? {
                endings::void_link_codes(connection, &[id])?;
                leagues::leave_all(connection, &[id])?;
            }
            AccountChange { sessions: ended, ..AccountChange::default() }.publish(connection, now)
        })
        .await
    }
}
