//! What operators do to rooms and players.
//!
//! Each is safe to repeat: if things already are as asked, it returns `None` or false, and records nothing.

use diesel::prelude::*;
use hunchless_engine::{LinkId, Name, RoomCode};
use hunchless_schema::store::{accounts, bans, links, room_members, rooms};
use hunchless_schema::wire::SessionEnd;

use super::erasure::{self, LINKS_PER_STEP};
use crate::store::accounts::{Account, AccountChange, AccountId, account, endings};
use crate::store::db::{Connection, Remaining, Store, StoreError, execute, first, load, scrub};
use crate::store::games::members;
use crate::store::links::owning;
use crate::store::node::{AuditEntry, audit_log};
use crate::store::rankings::standings;

/// Records the action, and publishes the change for the other nodes.
fn conclude(
    connection: &mut Connection,
    change: AccountChange,
    action: &AuditEntry,
) -> Result<Option<AccountChange>, StoreError> {
    audit_log::record(connection, action)?;
    change.publish(connection, action.at).map(Some)
}

fn in_rooms_of(connection: &mut Connection, id: AccountId) -> Result<AccountChange, StoreError> {
    Ok(AccountChange { rooms: members::rooms_of(connection, &[id])?, ..AccountChange::default() })
}

/// Locks an account, unless it is deleted or being erased.
fn lock_player(connection: &mut Connection, id: AccountId) -> Result<Option<Account>, StoreError> {
    let Some(account) = account::lock(connection, id)? else { return Ok(None) };
    if account.may_be_erased() {
        let ban: Option<i64> =
            first!(connection, bans::table.find(id.0).filter(bans::lifted.eq(0)).select(bans::changed_at));
        return Ok(ban.map(|_| account));
    }
    Ok(Some(account))
}

impl Store {
    pub async fn close_room(
        &self,
        code: RoomCode,
        action: AuditEntry,
    ) -> Result<Option<AccountChange>, StoreError> {
        self.write(move |connection| {
            let open = rooms::table.find(code.to_string()).filter(rooms::closed.eq(0));
            if execute!(connection, diesel::update(open).set(rooms::closed.eq(1))) == 0 {
                return Ok(None);
            }
            conclude(connection, AccountChange { rooms: vec![code], ..AccountChange::default() }, &action)
        })
        .await
    }

    /// A ban ends the player's sessions, and takes them out of rooms and rankings.
    pub async fn set_banned(
        &self,
        id: AccountId,
        banned: bool,
        action: AuditEntry,
    ) -> Result<Option<AccountChange>, StoreError> {
        self.write(move |connection| {
            let Some(account) = lock_player(connection, id)?.filter(|account| account.banned != banned)
            else {
                return Ok(None);
            };
            let row = accounts::table.find(id.0);
            execute!(connection, diesel::update(row).set(accounts::banned.eq(i32::from(banned))));
            let mut change = in_rooms_of(connection, id)?;
            execute!(connection, diesel::delete(bans::table.find(id.0)));
            let ban = (
                bans::account.eq(id.0),
                bans::changed_at.eq(action.at.0),
                bans::lifted.eq(i32::from(!banned)),
            );
            execute!(connection, diesel::insert_into(bans::table).values(ban));
            if banned {
                change.sessions = endings::end_all(connection, &[id], SessionEnd::Banned, action.at)?;
            }
            standings::recompute_all(connection, &account)?;
            conclude(connection, change, &action)
        })
        .await
    }

    /// Renames the account and its seats. A pupil's seat in a class keeps its name, which hides their own.
    pub async fn rename_player(
        &self,
        id: AccountId,
        name: &Name,
        action: AuditEntry,
    ) -> Result<Option<AccountChange>, StoreError> {
        let name = name.clone();
        self.write(move |connection| {
            let Some(account) = lock_player(connection, id)? else { return Ok(None) };
            let text = name.to_string();
            let classes =
                rooms::table.filter(rooms::code.eq(room_members::room).and(rooms::language.is_not_null()));
            let is_pupil = room_members::seat.ne(0).and(diesel::dsl::exists(classes));
            let seats = room_members::table
                .filter(room_members::account.eq(id.0).and(room_members::name.ne(&text)))
                .filter(diesel::dsl::not(is_pupil));
            let renamed = execute!(connection, diesel::update(seats).set(room_members::name.eq(&text)));
            if renamed == 0 && account.name.as_ref() == Some(&name) {
                return Ok(None);
            }
            execute!(connection, diesel::update(accounts::table.find(id.0)).set(accounts::name.eq(&text)));
            let change = in_rooms_of(connection, id)?;
            conclude(connection, change, &action)
        })
        .await
    }

    /// Deletes all that a player said up to the time of `action`. Reports keep their copies.
    pub async fn clear_chat(
        &self,
        id: AccountId,
        action: AuditEntry,
    ) -> Result<Option<AccountChange>, StoreError> {
        if self.count_lines_of(id).await? == 0 {
            return Ok(None);
        }
        // Recorded first, so that it is on record even if it is cut short.
        let now = action.at;
        self.write(move |connection| audit_log::record(connection, &action)).await?;
        let theirs = erasure::said_by(&[id]);
        self.write_in_steps(move |connection| erasure::erase_chat(connection, &theirs)).await?;
        self.write(move |connection| in_rooms_of(connection, id)?.publish(connection, now).map(Some)).await
    }

    /// The owner of a link, even if they are banned.
    pub async fn link_owner(&self, link: LinkId) -> Result<Option<AccountId>, StoreError> {
        let query = links::table.find(link.to_string()).select(links::account);
        self.read(move |connection| Ok(first!(connection, query).map(AccountId))).await
    }

    /// Withdraws all of a player's links, or only `one`.
    pub async fn withdraw_links_of(
        &self,
        owner: AccountId,
        one: Option<LinkId>,
        action: AuditEntry,
    ) -> Result<bool, StoreError> {
        let own = links::table.filter(links::account.eq(owner.0)).select(links::id);
        let mut ids: Vec<String> = self.read(move |connection| Ok(load!(connection, own))).await?;
        ids.retain(|id| one.is_none_or(|one| one.to_string() == *id));
        for (step, some) in ids.chunks(LINKS_PER_STEP).map(Vec::from).enumerate() {
            let action = action.clone();
            self.write_in_steps(move |connection| {
                account::lock(connection, owner)?;
                if step == 0 {
                    audit_log::record(connection, &action)?;
                }
                scrub::request_table(connection, scrub::BOARD_TEXTS)?;
                owning::delete(connection, &some).map(|()| Remaining::Done)
            })
            .await?;
        }
        Ok(!ids.is_empty())
    }
}
