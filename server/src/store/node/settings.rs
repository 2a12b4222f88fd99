//! What the server keeps about itself.

use diesel::prelude::*;
use diesel::upsert::excluded;
use hunchless_engine::Millis;
use hunchless_engine::room::Outage;
use hunchless_schema::store::{boards, settings};
use jiff::civil::Date;
use rand::RngExt;

use crate::runtime::{ClockMark, test_hooks};
use crate::store::db::{
    Connection, FORMAT, Store, StoreError, decode, encode, execute, first, insert_all, on_either, unreadable,
};

const CLOCK: &str = "clock";
const OUTAGES: &str = "outages";

pub fn set(connection: &mut Connection, name: &str, value: &str) -> Result<(), StoreError> {
    let value = settings::value.eq(value);
    let insert = diesel::insert_into(settings::table).values((settings::name.eq(name), value));
    execute!(connection, insert.on_conflict(settings::name).do_update().set(value));
    Ok(())
}

impl Store {
    /// The secret that dated boards are derived from. The first server to ask makes it.
    pub async fn secret(&self) -> Result<[u8; 32], StoreError> {
        let stored =
            self.get_or_insert("secret", hex::encode(test_hooks::rng().random::<[u8; 32]>())).await?;
        hex::FromHex::from_hex(stored).map_err(unreadable)
    }

    /// The stored hash of the operator's token. If there is none, `offered` is stored.
    pub async fn operator_token(&self, offered: String) -> Result<String, StoreError> {
        self.get_or_insert("operator_token", offered).await
    }

    /// The day on which a server first ran on this database.
    pub async fn first_day(&self, today: Date) -> Result<Date, StoreError> {
        self.get_or_insert("first_day", today.to_string()).await?.parse().map_err(unreadable)
    }

    /// The clock's checkpoint from when a server last ran here. None if none has.
    pub async fn clock_mark(&self) -> Result<Option<ClockMark>, StoreError> {
        self.read(|connection| {
            let stored: Option<String> =
                first!(connection, settings::table.find(CLOCK).select(settings::value));
            if let Some(stored) = stored {
                return decode(FORMAT, &stored).map(Some);
            }
            // A server that keeps no mark has still made a board on every day that it ran.
            let dated = boards::table.filter(boards::id.like("daily/%"));
            let latest: Option<Option<i64>> =
                first!(connection, dated.select(diesel::dsl::max(boards::created_at)));
            Ok(latest.flatten().map(|latest| ClockMark::at(Millis(latest))))
        })
        .await
    }

    /// The latest outages before the clock's checkpoint.
    pub async fn outages(&self) -> Result<Vec<Outage>, StoreError> {
        let query = settings::table.find(OUTAGES).select(settings::value);
        let stored: Option<String> = self.read(move |connection| Ok(first!(connection, query))).await?;
        stored.map_or(Ok(Vec::new()), |stored| decode(FORMAT, &stored))
    }

    pub async fn set_clock_mark(&self, mark: ClockMark, outages: Vec<Outage>) -> Result<(), StoreError> {
        let row = |name, value| (settings::name.eq(name), settings::value.eq(value));
        let rows = [row(CLOCK, encode(&mark)), row(OUTAGES, encode(&outages))];
        self.write(move |connection| {
            insert_all!(
                connection,
                settings::table,
                rows,
                .on_conflict(settings::name)
                .do_update()
                .set(settings::value.eq(excluded(settings::value)))
            );
            Ok(())
        })
        .await
    }

    /// Stores a setting unless it has a value, and returns whichever is stored.
    async fn get_or_insert(&self, name: &'static str, offered: String) -> Result<String, StoreError> {
        self.write(move |connection| {
            on_either!(connection, |db| {
                let row = (settings::name.eq(name), settings::value.eq(&offered));
                diesel::insert_into(settings::table).values(row).on_conflict_do_nothing().execute(db)?;
                Ok(settings::table.find(name).select(settings::value).first(db)?)
            })
        })
        .await
    }
}
