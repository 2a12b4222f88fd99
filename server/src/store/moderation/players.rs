//! What the console shows of a player, and the list of bans.

use diesel::dsl::sum;
use diesel::prelude::*;
use hunchless_engine::Millis;
use hunchless_schema::store::{accounts, bans, reports, room_members, rooms};
use hunchless_schema::wire::{BannedPlayer, PlayerRoom};

use crate::store::accounts::{Account, AccountId, account};
use crate::store::db::{Store, StoreError, first, load, unreadable};
use crate::store::games::log_state;

impl Store {
    /// Up to `count` of a player's rooms, those last in use first.
    pub async fn player_rooms(&self, player: AccountId, count: usize) -> Result<Vec<PlayerRoom>, StoreError> {
        let query = room_members::table
            .inner_join(rooms::table)
            .filter(room_members::account.eq(player.0).and(rooms::log_state.eq(log_state::WHOLE)))
            .order((rooms::seen_at.desc(), rooms::code))
            .limit(count as i64)
            .select((rooms::code, room_members::name, rooms::seen_at, room_members::has_left, rooms::closed));
        let parse = |(room, name, seen, has_left, closed): (String, String, i64, i32, i32)| {
            Ok(PlayerRoom {
                room: room.try_into().map_err(unreadable)?,
                name: name.try_into().map_err(unreadable)?,
                seen_at: Millis(seen),
                has_left: has_left != 0,
                closed: closed != 0,
            })
        };
        self.read_slowly(move |connection| load!(connection, query).into_iter().map(parse).collect()).await
    }

    pub async fn count_reports_by(&self, player: AccountId) -> Result<i64, StoreError> {
        let query = reports::table.filter(reports::reporter.eq(player.0)).count();
        self.read(move |connection| Ok(first!(connection, query).unwrap_or(0))).await
    }

    pub async fn count_resolved(&self, reporter: AccountId, subject: AccountId) -> Result<i64, StoreError> {
        let between =
            reports::table.filter(reports::reporter.eq(reporter.0).and(reports::subject.eq(subject.0)));
        let query = between.select(sum(reports::resolved));
        self.read(move |connection| Ok(first!(connection, query).flatten().unwrap_or(0))).await
    }

    /// Up to `count` bans, latest first, from after the one given by its time and its player.
    pub async fn bans(
        &self,
        after: Option<(Millis, AccountId)>,
        count: usize,
    ) -> Result<Vec<BannedPlayer>, StoreError> {
        let (at, player) = after.map_or((i64::MAX, i64::MAX), |(at, player)| (at.0, player.0));
        let query = bans::table
            .inner_join(accounts::table)
            .filter(bans::lifted.eq(0))
            .filter(bans::changed_at.lt(at).or(bans::changed_at.eq(at).and(bans::account.lt(player))))
            .order((bans::changed_at.desc(), bans::account.desc()))
            .limit(count as i64)
            .select((accounts::all_columns, bans::changed_at));
        let parse = |(row, at): (account::Row, i64)| {
            Ok(BannedPlayer {
                player: Account::from_row(row)?.summary(),
                banned_at: (at != 0).then_some(Millis(at)),
            })
        };
        self.read_slowly(move |connection| load!(connection, query).into_iter().map(parse).collect()).await
    }
}
