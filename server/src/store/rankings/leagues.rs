//! Private leagues and their members.

use diesel::dsl::{exists, not};
use diesel::prelude::*;
use diesel::sql_query;
use hunchless_engine::{Millis, Name};
use hunchless_schema::store::{accounts, league_members, leagues};
use hunchless_schema::wire::{League, LeagueMember, LeaguePreview, Reason, RefusalCode};

use crate::runtime::{Refused, random_hex};
use crate::store::accounts::{AccountId, account, shown_name};
use crate::store::db::{Connection, Store, StoreError, execute, first, load, unreadable};

pub const MAX_MEMBERS: usize = 200;
pub const MAX_LEAGUES: usize = 20;
/// For so long, founding a league of the same name again is taken for a retry.
const RETRY_MS: u64 = 10 * 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotJoined {
    NoSuchInvite,
    Full,
    TooMany,
}

/// Those of the leagues that exist, in the order given, each with its members.
fn find_all(connection: &mut Connection, ids: &[String]) -> Result<Vec<League>, StoreError> {
    let mut rows: Vec<(String, String, String)> =
        load!(connection, leagues::table.filter(leagues::id.eq_any(ids)));
    rows.sort_by_key(|(id, ..)| ids.iter().position(|given| given == id));
    let members = league_members::table
        .inner_join(accounts::table)
        .filter(league_members::league.eq_any(ids))
        // The first member runs a league, which a banned one cannot do.
        .order((accounts::banned, league_members::joined_at, accounts::id))
        .select((league_members::league, accounts::id, accounts::name));
    let members: Vec<(String, i64, Option<String>)> = load!(connection, members);
    let member = |(_, id, name): &(String, i64, Option<String>)| {
        Ok(LeagueMember { player: AccountId(*id).to_string(), name: shown_name(name.clone())? })
    };
    let league = |(id, name, invite): (String, String, String)| {
        let members = members.iter().filter(|(league, ..)| *league == id).map(member);
        let members = members.collect::<Result<_, StoreError>>()?;
        Ok(League { id, name: name.try_into().map_err(unreadable)?, invite, members })
    };
    rows.into_iter().map(league).collect()
}

fn find(connection: &mut Connection, id: &str) -> Result<Option<League>, StoreError> {
    Ok(find_all(connection, &[id.into()])?.pop())
}

fn joined(connection: &mut Connection, account: AccountId) -> Result<Vec<String>, StoreError> {
    let own = league_members::table.filter(league_members::account.eq(account.0));
    Ok(load!(connection, own.order(league_members::joined_at).select(league_members::league)))
}

fn with_invite(connection: &mut Connection, invite: &str) -> Result<Option<String>, StoreError> {
    Ok(first!(connection, leagues::table.filter(leagues::invite.eq(invite)).select(leagues::id)))
}

/// The league of this name that `founder` has just begun to run, if there is one.
fn just_founded(
    connection: &mut Connection,
    name: &Name,
    founder: AccountId,
    now: Millis,
) -> Result<Option<League>, StoreError> {
    let recent = league_members::table
        .filter(league_members::account.eq(founder.0))
        .filter(league_members::joined_at.gt(now.minus(RETRY_MS).0));
    let ids: Vec<String> = load!(connection, recent.select(league_members::league));
    let is_theirs =
        |league: &League| league.members.first().is_some_and(|first| first.player == founder.to_string());
    Ok(find_all(connection, &ids)?.into_iter().find(|league| league.name == *name && is_theirs(league)))
}

/// Locks a league's row, and reads the league.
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

/// Takes the accounts out of the leagues. A league ends with its last member.
fn remove(connection: &mut Connection, ids: &[String], leavers: &[AccountId]) -> Result<(), StoreError> {
    let left = leagues::table.filter(leagues::id.eq_any(ids));
    execute!(connection, diesel::update(left.clone()).set(leagues::name.eq(leagues::name)));
    let memberships = league_members::table
        .filter(league_members::league.eq_any(ids))
        .filter(league_members::account.eq_any(leavers.iter().map(|id| id.0)));
    execute!(connection, diesel::delete(memberships));
    let has_members = exists(league_members::table.filter(league_members::league.eq(leagues::id)));
    execute!(connection, diesel::delete(left.filter(not(has_members))));
    Ok(())
}

pub fn leave_all(connection: &mut Connection, leavers: &[AccountId]) -> Result<(), StoreError> {
    let theirs = league_members::table.filter(league_members::account.eq_any(leavers.iter().map(|id| id.0)));
    let ids: Vec<String> = load!(connection, theirs.select(league_members::league));
    if ids.is_empty() { Ok(()) } else { remove(connection, &ids, leavers) }
}

/// Gives `account` the guest's memberships. Where both are members, the earlier of the two stays.
pub fn merge(connection: &mut Connection, guest: AccountId, account: AccountId) -> Result<(), StoreError> {
    let both = format!("{}, {}", guest.0, account.0);
    let drop_later = format!(
        "DELETE FROM league_members WHERE account IN ({both}) AND EXISTS (
            SELECT 1 FROM league_members AS earlier
            WHERE earlier.league = league_members.league AND earlier.account IN ({both})
                AND (earlier.joined_at, earlier.account) < (league_members.joined_at, league_members.account))"
    );
    execute!(connection, sql_query(drop_later));
    let guests = league_members::table.filter(league_members::account.eq(guest.0));
    execute!(connection, diesel::update(guests).set(league_members::account.eq(account.0)));
    Ok(())
}

impl Store {
    pub async fn leagues(&self, account: AccountId) -> Result<Vec<League>, StoreError> {
        self.read(move |connection| {
            let ids = joined(connection, account)?;
            find_all(connection, &ids)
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
            account::lock(connection, founder)?;
            if let Some(league) = just_founded(connection, &name, founder, now)? {
                return Ok(Ok(league));
            }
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

    /// Refuses as joining would, if the invitation is void or the league is full.
    pub async fn preview_league(
        &self,
        invite: String,
        viewer: Option<AccountId>,
    ) -> Result<Result<LeaguePreview, NotJoined>, StoreError> {
        self.read(move |connection| {
            let id = with_invite(connection, &invite)?;
            let Some(League { name, members, .. }) =
                id.map(|id| find(connection, &id)).transpose()?.flatten()
            else {
                return Ok(Err(NotJoined::NoSuchInvite));
            };
            let joined =
                viewer.is_some_and(|id| members.iter().any(|member| member.player == id.to_string()));
            if !joined && members.len() >= MAX_MEMBERS {
                return Ok(Err(NotJoined::Full));
            }
            Ok(Ok(LeaguePreview { name, members: members.len() as u32, joined }))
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
            account::lock(connection, account)?;
            let id = with_invite(connection, &invite)?;
            let league = id.map(|id| lock_league(connection, &id)).transpose()?.flatten();
            let own = joined(connection, account)?;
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
        self.write(move |connection| remove(connection, std::slice::from_ref(&id), &[account])).await
    }
}

impl From<NotJoined> for Refused {
    fn from(cause: NotJoined) -> Self {
        match cause {
            NotJoined::NoSuchInvite => {
                Self::new(RefusalCode::NotFound, "there is no such invitation; ask for a new link")
            }
            NotJoined::Full => Self::forbidden(format_args!("a league has at most {MAX_MEMBERS} members"))
                .because(Reason::LeagueFull),
            NotJoined::TooMany => {
                Self::forbidden(format_args!("a player is in at most {MAX_LEAGUES} leagues"))
                    .because(Reason::TooManyLeagues)
            }
        }
    }
}
