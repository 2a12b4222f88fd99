//! One-time codes, and the sign-ins that they allow. Only keyed hashes get this far.

use diesel::prelude::*;
use hunchless_engine::Millis;
use hunchless_schema::store::{accounts, codes};

use super::accounts::{create, lock, with_email};
use super::{Account, AccountId, Bulletin, Connection, Store, StoreError, Token, execute, first};
use super::{erasure, merge, sessions};

const TRIES: i32 = 5;

/// A code, and what it is found by.
#[derive(Clone)]
pub struct Proof {
    pub subject: String,
    pub hash: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    BadCode,
    NoNewAccounts,
    Banned,
}

pub struct Admission {
    pub account: Account,
    pub token: Token,
    pub bulletin: Bulletin,
}

impl Proof {
    /// Spends a try, and says whether the code is right. The update holds the row to the end of the
    /// transaction, so of two right answers at once the second finds it gone.
    fn is_right(&self, connection: &mut Connection, now: Millis) -> Result<bool, StoreError> {
        let live =
            codes::table.find(&self.subject).filter(codes::tries.lt(TRIES).and(codes::expires_at.gt(now.0)));
        let has_try = execute!(connection, diesel::update(live).set(codes::tries.eq(codes::tries + 1))) == 1;
        let stored: Option<String> = first!(connection, codes::table.find(&self.subject).select(codes::hash));
        Ok(has_try && stored.is_some_and(|stored| stored == self.hash))
    }

    fn use_up(&self, connection: &mut Connection) -> Result<(), StoreError> {
        execute!(connection, diesel::delete(codes::table.find(&self.subject)));
        Ok(())
    }
}

/// The account behind a visitor's session, if it is still a guest's.
fn as_guest(connection: &mut Connection, visitor: Option<AccountId>) -> Result<Option<Account>, StoreError> {
    let account = visitor.map(|id| lock(connection, id)).transpose()?.flatten();
    Ok(account.filter(|account| account.email.is_none()))
}

/// Opens a session on `account`, which takes over the history of `guest`.
fn admit(
    connection: &mut Connection,
    account: AccountId,
    guest: Option<Account>,
    now: Millis,
) -> Result<Result<Admission, Denial>, StoreError> {
    let mut account = match lock(connection, account)? {
        None => return Ok(Err(Denial::BadCode)),
        Some(account) if account.banned => return Ok(Err(Denial::Banned)),
        Some(account) => account,
    };
    let bulletin = match guest.filter(|guest| guest.id != account.id) {
        Some(guest) => merge::merge(connection, &guest, &mut account)?,
        None => Bulletin::default(),
    };
    let token = sessions::open(connection, account.id, now)?;
    Ok(Ok(Admission { account, token, bulletin: bulletin.post(connection, now)? }))
}

impl Store {
    /// Stores a code in place of any other for its subject. A link code names its account, and replaces
    /// that account's last.
    pub async fn issue_code(
        &self,
        proof: Proof,
        account: Option<AccountId>,
        ends: Millis,
    ) -> Result<(), StoreError> {
        let account = account.map(|account| account.0);
        self.write(move |connection| {
            if account.is_some() {
                execute!(connection, diesel::delete(codes::table.filter(codes::account.eq(account))));
            }
            let fresh = (codes::hash.eq(&proof.hash), codes::tries.eq(0), codes::expires_at.eq(ends.0));
            let row = (codes::subject.eq(&proof.subject), codes::account.eq(account), fresh);
            execute!(
                connection,
                diesel::insert_into(codes::table)
                    .values(row)
                    .on_conflict(codes::subject)
                    .do_update()
                    .set(fresh)
            );
            Ok(())
        })
        .await
    }

    /// Signs in to the account of `email`. If it has none, the visiting guest's becomes it.
    pub async fn sign_in(
        &self,
        (email, proof): (String, Proof),
        visitor: Option<AccountId>,
        may_create: bool,
        now: Millis,
    ) -> Result<Result<Admission, Denial>, StoreError> {
        self.write(move |connection| {
            if !proof.is_right(connection, now)? {
                return Ok(Err(Denial::BadCode));
            }
            let (existing, guest) = (with_email(connection, &email)?, as_guest(connection, visitor)?);
            if existing.is_none() && !may_create {
                return Ok(Err(Denial::NoNewAccounts));
            }
            proof.use_up(connection)?;
            if let Some(existing) = existing {
                return admit(connection, existing.id, guest, now);
            }
            let mut account = guest.map_or_else(|| create(connection, None, now), Ok)?;
            execute!(
                connection,
                diesel::update(accounts::table.find(account.id.0)).set(accounts::email.eq(&email))
            );
            account.email = Some(email.clone());
            super::standings::restate_all(connection, &account)?;
            // Whoever else holds a session of the guest has not shown that the address is theirs.
            let bulletin =
                Bulletin { sessions: sessions::end_all(connection, account.id)?, ..Bulletin::default() };
            let token = sessions::open(connection, account.id, now)?;
            Ok(Ok(Admission { account, token, bulletin: bulletin.post(connection, now)? }))
        })
        .await
    }

    /// Signs in to the account that made a link code.
    pub async fn claim_link(
        &self,
        proof: Proof,
        visitor: Option<AccountId>,
        now: Millis,
    ) -> Result<Result<Admission, Denial>, StoreError> {
        self.write(move |connection| {
            let is_right = proof.is_right(connection, now)?;
            let linked: Option<Option<i64>> =
                first!(connection, codes::table.find(&proof.subject).select(codes::account));
            let Some(linked) = linked.flatten().filter(|_| is_right) else { return Ok(Err(Denial::BadCode)) };
            proof.use_up(connection)?;
            let guest = as_guest(connection, visitor)?;
            admit(connection, AccountId(linked), guest, now)
        })
        .await
    }

    /// Deletes an account. One that has an address needs the proof of a code mailed to it.
    pub async fn delete_account(
        &self,
        id: AccountId,
        proof: Option<Proof>,
        now: Millis,
    ) -> Result<Result<Bulletin, Denial>, StoreError> {
        self.write(move |connection| {
            let Some(account) = lock(connection, id)? else { return Ok(Ok(Bulletin::default())) };
            match &proof {
                None if account.email.is_none() => {}
                Some(proof) if proof.is_right(connection, now)? => proof.use_up(connection)?,
                _ => return Ok(Err(Denial::BadCode)),
            }
            erasure::erase_account(connection, id)?.post(connection, now).map(Ok)
        })
        .await
    }
}
