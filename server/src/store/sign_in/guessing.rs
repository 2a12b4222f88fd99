//! Checks a code that somebody typed, and counts it if it is wrong. A right one costs nothing.

use hunchless_engine::Millis;

use super::denial::SignInDenial;
use super::hits::{self, HourlyLimit};
use super::mailed::{self, MailId, Row};
use crate::store::db::{Connection, StoreError};

/// Wrong tries at a short code: so many from the network that asked for it, and so many from all others.
const TRIES: i32 = 5;

/// The keyed hash of a mailed code.
pub enum CodeHash {
    Short(String),
    Long(String),
}

pub struct CodeAttempt {
    pub mailbox: String,
    pub network: String,
    pub code: CodeHash,
    /// Limits on the wrong codes of the guesser and their network, whatever the mailbox.
    pub guesser_limits: Vec<HourlyLimit>,
    /// Limits on wrong guesses at this mailbox's short codes.
    pub mailbox_limits: Vec<HourlyLimit>,
}

/// Counts a code that matched nothing. Nothing is locked, so a burst may pass a limit by a few.
pub fn refuse(
    connection: &mut Connection,
    limits: &[HourlyLimit],
    now: Millis,
) -> Result<SignInDenial, StoreError> {
    if let Some(exceeded) = hits::exceeded(connection, limits, now)? {
        return Ok(SignInDenial::TooMany(exceeded));
    }
    hits::record(connection, limits, now)?;
    Ok(SignInDenial::BadCode)
}

impl CodeAttempt {
    /// The mail whose code this is. The caller holds the lock of the mailbox.
    ///
    /// For a retry a used code passes too, within the same limits, so that an old token is no help in guessing.
    pub(super) fn check(
        &self,
        connection: &mut Connection,
        is_retry: bool,
        now: Millis,
    ) -> Result<Result<MailId, SignInDenial>, StoreError> {
        match &self.code {
            CodeHash::Short(hash) => self.check_short(connection, hash, is_retry, now),
            CodeHash::Long(hash) => {
                let mail = MailId { mailbox: self.mailbox.clone(), long_hash: hash.clone() };
                if is_retry || mail.is_live(connection, now)? {
                    return Ok(Ok(mail));
                }
                refuse(connection, &self.guesser_limits, now).map(Err)
            }
        }
    }

    /// Compares with the last code that this network asked for, which a stranger's request does not replace,
    /// and then with the last that anyone asked for. Each comparison counts as a guess of its own.
    fn check_short(
        &self,
        connection: &mut Connection,
        hash: &str,
        is_retry: bool,
        now: Millis,
    ) -> Result<Result<MailId, SignInDenial>, StoreError> {
        let mut compared = None;
        for network in [Some(self.network.as_str()), None] {
            let Some(row) = mailed::newest(connection, &self.mailbox, network, now)? else { continue };
            if compared.as_ref() == Some(&row.long_hash) || !self.may_try(connection, &row, now)? {
                continue;
            }
            if row.short_hash == hash && (row.used == 0 || is_retry) {
                return Ok(Ok(row.mail()));
            }
            mailed::count_try(connection, &row, row.network == self.network)?;
            hits::record(connection, &[&self.guesser_limits[..], &self.mailbox_limits].concat(), now)?;
            compared = Some(row.long_hash);
        }
        match compared {
            Some(_) => Ok(Err(SignInDenial::BadCode)),
            None => refuse(connection, &self.guesser_limits, now).map(Err),
        }
    }

    fn may_try(&self, connection: &mut Connection, row: &Row, now: Millis) -> Result<bool, StoreError> {
        let is_own = row.network == self.network;
        let tries = if is_own { row.own_tries } else { row.other_tries };
        if tries >= TRIES || row.short_expires_at <= now.0 {
            return Ok(false);
        }
        // Asking for a code buys one try at it, so that a neighbour's wrong codes lock nobody out.
        let is_paid_for = is_own && tries == 0;
        if !is_paid_for && hits::exceeded(connection, &self.guesser_limits, now)?.is_some() {
            return Ok(false);
        }
        Ok(hits::exceeded(connection, &self.mailbox_limits, now)?.is_none())
    }
}
