//! One-time codes, and the sign-ins that they allow. Only keyed hashes get this far.
//!
//! Using a code takes two transactions. The first opens a session and leaves the code as it is, so a request
//! that timed out can be sent again. The second, [`Store::spend_code`], spends the code and settles any race.
//!
//! A retry asks for the same session as the first request did. So a spent code still passes for the session
//! that it was spent on, and for no other.
//!
//! Locks are taken in one order: the mailbox, then the server's mail budget or the accounts.

use diesel::prelude::*;
use hunchless_engine::Millis;
use hunchless_schema::store::{accounts, codes};
use hunchless_schema::wire::SessionEnd;

use super::denial::SignInDenial;
use super::guessing::{self, CodeAttempt};
use super::hits::{self, CLOCK_SLACK_MS, HourlyLimit};
use super::mailed::{self, CODE_LIFETIME_MS, MailId};
use crate::store::accounts::{
    Account, AccountChange, AccountId, SessionKey, account, create, endings, sessions, with_email,
};
use crate::store::db::{Connection, Store, StoreError, execute, first};
use crate::store::maintenance::{erasure, merge};
use crate::store::rankings::standings;

/// A code that was found right, and is yet to be spent.
#[derive(Clone)]
pub struct UnspentCode(Source);

#[derive(Clone)]
enum Source {
    Mail(MailId),
    Link(String),
}

/// The sessions of a sign-in.
pub struct SessionRequest {
    /// The one to open.
    pub wanted: SessionKey,
    /// The open one that came with the request, and whose it is.
    pub current: Option<(SessionKey, AccountId)>,
}

pub struct OpenedSession {
    pub account: Account,
    pub change: AccountChange,
    pub unspent: UnspentCode,
}

/// What shows that an account's owner wants it deleted, besides their session.
pub enum Confirmation {
    /// Nothing, which is enough only for a guest.
    None,
    Code(CodeAttempt),
    /// No code can be mailed, so the session has to do.
    Waived,
}

fn link_horizon(now: Millis) -> i64 {
    now.plus(CODE_LIFETIME_MS + CLOCK_SLACK_MS).0
}

/// The account of the session `wanted`, if a code was spent on it so lately that this is a retry.
fn retried(
    connection: &mut Connection,
    wanted: &SessionKey,
    now: Millis,
) -> Result<Option<AccountId>, StoreError> {
    sessions::with_code_spent(connection, wanted, now.minus(CODE_LIFETIME_MS))
}

impl SessionRequest {
    /// The account of the current session, if it is still a guest's.
    fn guest(&self, connection: &mut Connection) -> Result<Option<Account>, StoreError> {
        let Some((_, id)) = self.current else { return Ok(None) };
        Ok(account::lock(connection, id)?.filter(|account| account.email.is_none()))
    }

    /// Whoever else holds a session of the guest has not shown that the account is theirs.
    fn end_guest_sessions(
        &self,
        connection: &mut Connection,
        now: Millis,
    ) -> Result<Vec<SessionKey>, StoreError> {
        let Some((own, guest)) = &self.current else { return Ok(Vec::new()) };
        endings::end_for_sign_in(connection, *guest, own, now)
    }

    /// Opens the session on `account`, which takes over the history of `guest`.
    fn open(
        &self,
        connection: &mut Connection,
        account: AccountId,
        guest: Option<Account>,
        unspent: UnspentCode,
        now: Millis,
    ) -> Result<Result<OpenedSession, SignInDenial>, StoreError> {
        let mut account = match account::lock(connection, account)? {
            None => return Ok(Err(SignInDenial::BadCode)),
            Some(account) if account.banned => return Ok(Err(SignInDenial::Banned)),
            Some(account) => account,
        };
        let change = match guest.filter(|guest| guest.id != account.id) {
            Some(guest) => {
                let sessions = self.end_guest_sessions(connection, now)?;
                AccountChange { sessions, ..merge::merge(connection, &guest, &mut account)? }
            }
            None => AccountChange::default(),
        };
        sessions::open(connection, account.id, &self.wanted, now)?;
        Ok(Ok(OpenedSession { account, change: change.publish(connection, now)?, unspent }))
    }
}

impl Store {
    /// Removes the codes and hits that have expired, or that were dated by a clock far ahead of this one.
    pub async fn sweep_codes(&self, now: Millis) -> Result<(), StoreError> {
        self.write(move |connection| {
            let is_void = codes::expires_at.le(now.0).or(codes::expires_at.gt(link_horizon(now)));
            execute!(connection, diesel::delete(codes::table.filter(is_void)));
            mailed::sweep(connection, now)?;
            hits::sweep(connection, now)
        })
        .await
    }

    /// Stores a link code in place of the account's last.
    pub async fn issue_link(&self, hash: String, account: AccountId, now: Millis) -> Result<(), StoreError> {
        self.write(move |connection| {
            account::lock(connection, account)?;
            execute!(connection, diesel::delete(codes::table.filter(codes::account.eq(account.0))));
            let row = (
                codes::subject.eq(&hash),
                codes::hash.eq(&hash),
                codes::tries.eq(0),
                codes::account.eq(account.0),
                codes::expires_at.eq(now.plus(CODE_LIFETIME_MS).0),
            );
            execute!(connection, diesel::insert_into(codes::table).values(row));
            Ok(())
        })
        .await
    }

    /// Signs in to the account of `email`. If it has none, the current guest account becomes it.
    pub async fn sign_in(
        &self,
        email: String,
        guess: CodeAttempt,
        request: SessionRequest,
        may_create: bool,
        now: Millis,
    ) -> Result<Result<OpenedSession, SignInDenial>, StoreError> {
        self.write(move |connection| {
            // First the lock, so that a request which is racing its own repeat sees what that has done.
            hits::lock(connection, &guess.mailbox)?;
            let is_retry = retried(connection, &request.wanted, now)?.is_some();
            let unspent = match guess.check(connection, is_retry, now)? {
                Ok(mail) => UnspentCode(Source::Mail(mail)),
                Err(denial) => return Ok(Err(denial)),
            };
            let guest = request.guest(connection)?;
            if let Some(existing) = with_email(connection, &email)? {
                return request.open(connection, existing.id, guest, unspent, now);
            }
            if !may_create {
                return Ok(Err(SignInDenial::NoNewAccounts));
            }
            let (mut account, ended) = match guest {
                Some(guest) => (guest, request.end_guest_sessions(connection, now)?),
                None => (create(connection, None, now)?, Vec::new()),
            };
            execute!(
                connection,
                diesel::update(accounts::table.find(account.id.0)).set(accounts::email.eq(&email))
            );
            account.email = Some(email.clone());
            standings::recompute_all(connection, &account)?;
            sessions::open(connection, account.id, &request.wanted, now)?;
            let change = AccountChange { sessions: ended, ..AccountChange::default() };
            Ok(Ok(OpenedSession { account, change: change.publish(connection, now)?, unspent }))
        })
        .await
    }

    /// Signs in to the account that made a link code. A wrong one counts against `limits`.
    pub async fn claim_link(
        &self,
        hash: String,
        limits: Vec<HourlyLimit>,
        request: SessionRequest,
        now: Millis,
    ) -> Result<Result<OpenedSession, SignInDenial>, StoreError> {
        self.write(move |connection| {
            let is_live = codes::expires_at.gt(now.0).and(codes::expires_at.le(link_horizon(now)));
            let linked: Option<Option<i64>> =
                first!(connection, codes::table.find(&hash).filter(is_live).select(codes::account));
            let linked = match linked.flatten() {
                Some(id) => Some(AccountId(id)),
                None => retried(connection, &request.wanted, now)?,
            };
            let Some(linked) = linked else {
                return guessing::refuse(connection, &limits, now).map(Err);
            };
            let guest = request.guest(connection)?;
            request.open(connection, linked, guest, UnspentCode(Source::Link(hash.clone())), now)
        })
        .await
    }

    /// Spends the code that opened the session `opened`, and ends the session that it `replaces`.
    /// If the code has been spent on another session first, it is `opened` that ends.
    pub async fn spend_code(
        &self,
        unspent: UnspentCode,
        opened: SessionKey,
        replaces: Option<SessionKey>,
        now: Millis,
    ) -> Result<Result<AccountChange, SignInDenial>, StoreError> {
        self.write(move |connection| {
            let is_first = match &unspent.0 {
                Source::Mail(mail) => mail.mark_used(connection)?,
                Source::Link(hash) => execute!(connection, diesel::delete(codes::table.find(hash))) == 1,
            };
            if is_first {
                sessions::note_code_spent(connection, &opened, now)?;
            } else if sessions::with_code_spent(connection, &opened, Millis(0))?.is_none() {
                sessions::discard(connection, &opened)?;
                return Ok(Err(SignInDenial::BadCode));
            }
            // A retry carries `opened` itself, if the first answer's cookie arrived and its body did not.
            let sessions = match replaces.as_ref().filter(|last| **last != opened) {
                Some(last) => endings::end(connection, last, SessionEnd::Replaced, now)?,
                None => Vec::new(),
            };
            AccountChange { sessions, ..AccountChange::default() }.publish(connection, now).map(Ok)
        })
        .await
    }

    pub async fn delete_account(
        &self,
        id: AccountId,
        confirmation: Confirmation,
        now: Millis,
    ) -> Result<Result<AccountChange, SignInDenial>, StoreError> {
        self.write(move |connection| {
            if let Confirmation::Code(guess) = &confirmation {
                hits::lock(connection, &guess.mailbox)?;
                match guess.check(connection, false, now)? {
                    Ok(mail) => mailed::forget_mailbox(connection, &mail.mailbox)?,
                    Err(denial) => return Ok(Err(denial)),
                }
            }
            let Some(account) = account::lock(connection, id)? else {
                return Ok(Ok(AccountChange::default()));
            };
            if account.email.is_some() && matches!(confirmation, Confirmation::None) {
                return Ok(Err(SignInDenial::BadCode));
            }
            erasure::erase_account(connection, id, now)?.publish(connection, now).map(Ok)
        })
        .await
    }
}
