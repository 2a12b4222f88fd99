//! Matchmaking's view of the public rooms. It is in the database, so that every node sends people to the same ones.

use diesel::prelude::*;
use hunchless_engine::room::{Game, Setup};
use hunchless_engine::{Millis, RoomCode};
use hunchless_schema::store::{public_rooms, rooms};

use crate::store::db::{Store, StoreError, encode, execute, first, unreadable};
use crate::store::node::settings;

/// Matchmaking sends nobody else to a room that expects so many.
const MAX_EXPECTED: i32 = 16;

/// What a public room's actor tells matchmaking.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Listing {
    /// When its next round starts, if it takes newcomers until then.
    pub open_until: Option<Millis>,
    pub playing: usize,
    pub counted_until: Millis,
}

impl Store {
    /// The fullest public room of `game` that is between rounds and has space. If there is none, it opens `spare`
    /// until `open_until`. A conflict means that this code is taken.
    pub async fn find_public_room(
        &self,
        game: Game,
        spare: RoomCode,
        now: Millis,
        open_until: Millis,
    ) -> Result<RoomCode, StoreError> {
        self.write(move |connection| {
            // Writing this row makes those who ask at once take turns, so that they do not each open a room.
            settings::set(connection, "matchmaking", "")?;
            let open = public_rooms::table
                .inner_join(rooms::table)
                .filter(public_rooms::game.eq(encode(&game)).and(public_rooms::open_until.gt(now.0)))
                .filter(public_rooms::expected.lt(MAX_EXPECTED).and(rooms::closed.eq(0)))
                .order((public_rooms::expected.desc(), public_rooms::room))
                .select(public_rooms::room);
            let found: Option<String> = first!(connection, open);
            if let Some(code) = found {
                let one_more = public_rooms::expected.eq(public_rooms::expected + 1);
                execute!(connection, diesel::update(public_rooms::table.find(&code)).set(one_more));
                return code.try_into().map_err(unreadable);
            }
            super::rooms::insert(connection, spare, Setup::public(game), None, now)?;
            let row = (
                public_rooms::room.eq(spare.to_string()),
                public_rooms::game.eq(encode(&game)),
                public_rooms::open_until.eq(open_until.0),
                public_rooms::expected.eq(1),
                public_rooms::playing.eq(0),
                public_rooms::counted_until.eq(0),
            );
            execute!(connection, diesel::insert_into(public_rooms::table).values(row));
            Ok(spare)
        })
        .await
    }

    pub async fn list_public_room(&self, code: RoomCode, listing: Listing) -> Result<(), StoreError> {
        let Listing { open_until, playing, counted_until } = listing;
        let playing = playing as i32;
        self.write(move |connection| {
            let row = public_rooms::table.find(code.to_string());
            // A break begins with those who are here. During it, some who were sent here may be on their way.
            let is_behind = public_rooms::open_until.eq(0).or(public_rooms::expected.lt(playing));
            execute!(
                connection,
                diesel::update(row.clone().filter(is_behind)).set(public_rooms::expected.eq(playing))
            );
            let changes = (
                public_rooms::open_until.eq(open_until.map_or(0, |until| until.0)),
                public_rooms::playing.eq(playing),
                public_rooms::counted_until.eq(counted_until.0),
            );
            execute!(connection, diesel::update(row).set(changes));
            Ok(())
        })
        .await
    }

    /// How many players are in the public rooms of `game`.
    pub async fn playing_in_public(&self, game: Game, now: Millis) -> Result<u32, StoreError> {
        let query = public_rooms::table
            .inner_join(rooms::table)
            .filter(public_rooms::counted_until.gt(now.0).and(public_rooms::game.eq(encode(&game))))
            .filter(rooms::closed.eq(0))
            .select(diesel::dsl::sum(public_rooms::playing));
        let sum: Option<Option<i64>> = self.read(move |connection| Ok(first!(connection, query))).await?;
        sum.flatten().unwrap_or_default().try_into().map_err(unreadable)
    }
}
