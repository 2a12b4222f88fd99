//! What is said in rooms. A log holds only that a seat spoke.

use diesel::prelude::*;
use hunchless_engine::room::ChatText;
use hunchless_engine::{RoomCode, Seat, Seq};
use hunchless_schema::store::chat;

use super::{Alongside, Store, StoreError, on_either, unreadable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Said {
    /// The place in the room's log of the event that goes with this.
    pub number: Seq,
    pub seat: Seat,
    pub text: ChatText,
}

impl Said {
    pub fn in_room(&self, room: RoomCode) -> Alongside {
        let row = (
            chat::room.eq(room.to_string()),
            chat::seq.eq(i64::from(self.number.0)),
            chat::seat.eq(i32::from(self.seat.0)),
            chat::body.eq(self.text.to_string()),
        );
        Alongside(Box::new(move |connection| {
            Ok(on_either!(connection, |db| diesel::insert_into(chat::table).values(&row).execute(db))
                .map(drop)?)
        }))
    }
}

impl Store {
    /// The last `count` lines up to `last`, oldest first.
    pub async fn chat(&self, room: RoomCode, last: Seq, count: usize) -> Result<Vec<Said>, StoreError> {
        let query = chat::table
            .filter(chat::room.eq(room.to_string()).and(chat::seq.le(i64::from(last.0))))
            .order(chat::seq.desc())
            .limit(count as i64)
            .select((chat::seq, chat::seat, chat::body));
        let rows = self.read(move |connection| Ok(on_either!(connection, |db| query.load(db))?)).await?;
        let said = |(seq, seat, text): (i64, i32, String)| {
            let (number, seat) =
                (Seq(seq.try_into().map_err(unreadable)?), Seat(seat.try_into().map_err(unreadable)?));
            Ok(Said { number, seat, text: text.try_into().map_err(unreadable)? })
        };
        rows.into_iter().rev().map(said).collect()
    }
}
