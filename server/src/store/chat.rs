//! What is said in rooms. A log holds only that a seat spoke.

use diesel::prelude::*;
use hunchless_engine::room::ChatText;
use hunchless_engine::{Millis, RoomCode, Seat, Seq};
use hunchless_schema::store::chat;

use super::{Alongside, Store, StoreError, execute, load, rooms, unreadable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Said {
    /// The place in the room's log of the event that goes with this.
    pub number: Seq,
    pub seat: Seat,
    pub text: ChatText,
}

impl Said {
    pub fn in_room(&self, room: RoomCode, now: Millis) -> Alongside {
        let row = (
            chat::room.eq(room.to_string()),
            chat::seq.eq(i64::from(self.number.0)),
            chat::seat.eq(i32::from(self.seat.0)),
            chat::body.eq(self.text.to_string()),
            chat::said_at.eq(now.0),
        );
        let seat = self.seat;
        Alongside(Box::new(move |connection| {
            if rooms::hold_seat(connection, room, seat)? {
                execute!(connection, diesel::insert_into(chat::table).values(&row));
            }
            Ok(())
        }))
    }
}

impl Store {
    /// All that one seat has said, oldest first.
    pub async fn said_by(&self, room: RoomCode, seat: Seat) -> Result<Vec<String>, StoreError> {
        let own = chat::table.filter(chat::room.eq(room.to_string()).and(chat::seat.eq(i32::from(seat.0))));
        self.read(move |connection| Ok(load!(connection, own.order(chat::seq).select(chat::body)))).await
    }

    /// The last `count` lines up to `last`, oldest first.
    pub async fn chat(&self, room: RoomCode, last: Seq, count: usize) -> Result<Vec<Said>, StoreError> {
        let query = chat::table
            .filter(chat::room.eq(room.to_string()).and(chat::seq.le(i64::from(last.0))))
            .order(chat::seq.desc())
            .limit(count as i64)
            .select((chat::seq, chat::seat, chat::body));
        let rows = self.read(move |connection| Ok(load!(connection, query))).await?;
        let said = |(seq, seat, text): (i64, i32, String)| {
            let (number, seat) =
                (Seq(seq.try_into().map_err(unreadable)?), Seat(seat.try_into().map_err(unreadable)?));
            Ok(Said { number, seat, text: text.try_into().map_err(unreadable)? })
        };
        rows.into_iter().rev().map(said).collect()
    }
}
