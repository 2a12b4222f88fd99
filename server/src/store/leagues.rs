//! Private leagues and their members.

use diesel::prelude::*;
use hunchless_engine::{Millis, Name};
use hunchless_schema::store::{accounts, league_members, leagues};
use hunchless_schema::wire::{League, LeagueMember};

use super::accounts::{lock, shown_name};
use super::{AccountId, Connection, Store, StoreError, execute, first, load, unreadable};
use crate::secret::random_hex;

pub const MAX_MEMBERS: usize = 200;
pub const MAX_LEAGUES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotJoined {
    NoSuchInvite,
    Full,
    TooMany,
}

fn find(connection: &mut Connection, id: &str) -> Result<Option<League>, StoreError> {
    let Some((id, name, invite)): Option<(String, String, String)> =
        first!(connection, leagues::table.find(id))
    else {
        return Ok(None);
    };
    let members = league_members::table
        .inner_join(accounts::table)
        .filter(league_members::league.eq(&id))
        .order((league_members::joined_at, accounts::id))
        .select((accounts::id, accounts::name));
    let member = |(id, name)| Ok(LeagueMember { player: AccountId(id).to_string(), name: shown_name(name)? });
    let members = load!(connection, members).into_iter().map(member).collect::<Result<_, StoreError>>()?;
    Ok(Some(League { id, name: name.try_into().map_err(unreadable)?, invite, members }))
}

fn joined(connection: &mut Connection, account: AccountId) -> Result<Vec<String>, StoreError> {
    let own = league_members::table.filter(league_members::account.eq(account.0));
    Ok(load!(connection, own.order(league_members::joined_at).select(league_members::league)))
}

/// Holds a league against other changes of its members, and reads it.
fn lock_league(connection: &mut Connection, id: &str) -> Result<Option<League>, StoreError> {
    execute!(connection, diesel::update(leagues::table.find(id)).set(leagues::name.eq(leagues::name)));
    find(connection, id)
}

fn enrol(
    connection: &mut Connection,
    id: &str,
    account: AccountId,
    now: Millis,
) -> Result<Result<League, NotJoined>, StoreError> {
    let row = (
        league_members::league.eq(id),
        league_members::account.eq(account.0),
        league_members::joined_at.eq(now.0),
    );
    execute!(connection, diesel::insert_into(league_members::table).values(row));
    Ok(find(connection, id)?.ok_or(NotJoined::NoSuchInvite))
}

/// A league ends with its last member.
pub(super) fn remove(connection: &mut Connection, id: &str, account: AccountId) -> Result<(), StoreError> {
    execute!(connection, diesel::delete(league_members::table.find((id, account.0))));
    if lock_league(connection, id)?.is_some_and(|league| league.members.is_empty()) {
        execute!(connection, diesel::delete(leagues::table.find(id)));
    }
    Ok(())
}

impl Store {
    pub async fn leagues(&self, account: AccountId) -> Result<Vec<League>, StoreError> {
        self.read(move |connection| {
            joined(connection, account)?.iter().filter_map(|id| find(connection, id).transpose()).collect()
        })
        .await
    }

    /// A league, if `member` is in it.
    pub async fn league(&self, id: String, member: AccountId) -> Result<Option<League>, StoreError> {
        self.read(
            move |connection| {
                if joined(connection, member)?.contains(&id) { find(connection, &id) } else { Ok(None) }
            },
        )
        .await
    }

    pub async fn create_league(
        &self,
        name: Name,
        founder: AccountId,
        now: Millis,
    ) -> Result<Result<League, NotJoined>, StoreError> {
        self.write(move |connection| {
            lock(connection, founder)?;
            if joined(connection, founder)?.len() >= MAX_LEAGUES {
                return Ok(Err(NotJoined::TooMany));
            }
            let id = random_hex::<12>();
            let row = (
                leagues::id.eq(&id),
                leagues::name.eq(name.to_string()),
                leagues::invite.eq(random_hex::<12>()),
            );
            execute!(connection, diesel::insert_into(leagues::table).values(row));
            enrol(connection, &id, founder, now)
        })
        .await
    }

    pub async fn join_league(
        &self,
        invite: String,
        account: AccountId,
        now: Millis,
    ) -> Result<Result<League, NotJoined>, StoreError> {
        self.write(move |connection| {
            lock(connection, account)?;
            let id: Option<String> =
                first!(connection, leagues::table.filter(leagues::invite.eq(&invite)).select(leagues::id));
            let (league, own) = (
                id.map(|id| lock_league(connection, &id)).transpose()?.flatten(),
                joined(connection, account)?,
            );
            match league {
                None => Ok(Err(NotJoined::NoSuchInvite)),
                Some(league) if own.contains(&league.id) => Ok(Ok(league)),
                Some(league) if league.members.len() >= MAX_MEMBERS => Ok(Err(NotJoined::Full)),
                Some(_) if own.len() >= MAX_LEAGUES => Ok(Err(NotJoined::TooMany)),
                Some(league) => enrol(connection, &league.id, account, now),
            }
        })
        .await
    }

    /// Returns the new invitation. The old one stops working.
    pub async fn renew_invite(&self, id: String) -> Result<String, StoreError> {
        self.write(move |connection| {
            let invite = random_hex::<12>();
            execute!(connection, diesel::update(leagues::table.find(&id)).set(leagues::invite.eq(&invite)));
            Ok(invite)
        })
        .await
    }

    pub async fn leave_league(&self, id: String, account: AccountId) -> Result<(), StoreError> {
        self.write(move |connection| remove(connection, &id, account)).await
    }
}
