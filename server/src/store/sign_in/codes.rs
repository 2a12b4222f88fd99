//! One-time codes, and the sign-ins that they allow. Only keyed hashes get this far.
//!
//! Using a code takes two transactions. The first opens a session and leaves the code as it is, so a request
//! that timed out can be sent again. The second, [`Store::spend_code`], spends the code and settles any race.
//!
//! Locks are taken in one order: the mailbox, then the server's mail budget or the accounts.

use diesel::prelude::*;
use hunchless_engine::Millis;
use hunchless_schema::store::{accounts, codes};

use super::denial::SignInDenial;
use super::guessing::{self, CodeAttempt};
use super::hits::{self, CLOCK_SLACK_MS, HourlyLimit};
use super::mailed::{self, CODE_LIFETIME_MS, MailId};
use crate::store::accounts::{
    Account, AccountChange, AccountId, SessionKey, SessionToken, account, create, sessions, with_email,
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

pub struct OpenedSession {
    pub account: Account,
    pub token: SessionToken,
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

/// The account of the requester's current session, if it is still a guest's.
fn as_guest(connection: &mut Connection, current: Option<AccountId>) -> Result<Option<Account>, StoreError> {
    let account = current.map(|id| account::lock(connection, id)).transpose()?.flatten();
    Ok(account.filter(|account| account.email.is_none()))
}

/// Opens a session on `account`, which takes over the history of `guest`.
fn open_session(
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
        Some(guest) => merge::merge(connection, &guest, &mut account)?,
        None => AccountChange::default(),
    };
    let token = sessions::open(connection, account.id, now)?;
    Ok(Ok(OpenedSession { account, token, change: change.publish(connection, now)?, unspent }))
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

    /// Signs in to the account of `email`. If it has none, the `current` guest account becomes it.
    pub async fn sign_in(
        &self,
        email: String,
        guess: CodeAttempt,
        current: Option<AccountId>,
        may_create: bool,
        now: Millis,
    ) -> Result<Result<OpenedSession, SignInDenial>, StoreError> {
        self.write(move |connection| {
            let unspent = match guess.check(connection, now)? {
                Ok(mail) => UnspentCode(Source::Mail(mail)),
                Err(denial) => return Ok(Err(denial)),
            };
            let guest = as_guest(connection, current)?;
            if let Some(existing) = with_email(connection, &email)? {
                return open_session(connection, existing.id, guest, unspent, now);
            }
            if !may_create {
                return Ok(Err(SignInDenial::NoNewAccounts));
            }
            let mut account = guest.map_or_else(|| create(connection, None, now), Ok)?;
            execute!(
                connection,
                diesel::update(accounts::table.find(account.id.0)).set(accounts::email.eq(&email))
            );
            account.email = Some(email.clone());
            standings::recompute_all(connection, &account)?;
            // Whoever else holds a session of the guest has not shown that the address is theirs.
            let change = AccountChange {
                sessions: sessions::end_all(connection, account.id)?,
                ..AccountChange::default()
            };
            let token = sessions::open(connection, account.id, now)?;
            Ok(Ok(OpenedSession { account, token, change: change.publish(connection, now)?, unspent }))
        })
        .await
    }

    /// Signs in to the account that made a link code. A wrong one counts against `limits`.
    pub async fn claim_link(
        &self,
        hash: String,
        limits: Vec<HourlyLimit>,
        current: Option<AccountId>,
        now: Millis,
    ) -> Result<Result<OpenedSession, SignInDenial>, StoreError> {
        self.write(move |connection| {
            let is_live = codes::expires_at.gt(now.0).and(codes::expires_at.le(link_horizon(now)));
            let linked: Option<Option<i64>> =
                first!(connection, codes::table.find(&hash).filter(is_live).select(codes::account));
            let Some(linked) = linked.flatten() else {
                return guessing::refuse(connection, &limits, now).map(Err);
            };
            let guest = as_guest(connection, current)?;
            open_session(connection, AccountId(linked), guest, UnspentCode(Source::Link(hash.clone())), now)
        })
        .await
    }

    /// Spends the code that opened the session `opened`, and ends the session that it `replaces`.
    /// If another request has spent the code first, it is `opened` that ends.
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
            if !is_first {
                sessions::end(connection, &opened)?;
                return Ok(Err(SignInDenial::BadCode));
            }
            if let Some(last) = &replaces {
                sessions::end(connection, last)?;
            }
            let sessions = replaces.iter().cloned().collect();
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
                match guess.check(connection, now)? {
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
            erasure::erase_account(connection, id)?.publish(connection, now).map(Ok)
        })
        .await
    }
}
