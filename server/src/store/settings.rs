//! What the server keeps about itself.

use diesel::prelude::*;
use hunchless_schema::store::settings;
use jiff::civil::Date;
use rand::RngExt;

use super::{Store, StoreError, on_either, unreadable};
use crate::rehearsal;

impl Store {
    /// The secret that dated boards are derived from. The first server to ask makes it.
    pub async fn secret(&self) -> Result<[u8; 32], StoreError> {
        let stored = self.first_value("secret", hex::encode(rehearsal::dice().random::<[u8; 32]>())).await?;
        hex::FromHex::from_hex(stored).map_err(unreadable)
    }

    /// Offers a hash for the operator's token, and returns the first that was ever offered.
    pub async fn operator_token(&self, offered: String) -> Result<String, StoreError> {
        self.first_value("operator_token", offered).await
    }

    /// The day on which a server first ran on this database.
    pub async fn first_day(&self, today: Date) -> Result<Date, StoreError> {
        self.first_value("first_day", today.to_string()).await?.parse().map_err(unreadable)
    }

    /// Offers a value for a setting, and returns the first that was ever offered for it.
    async fn first_value(&self, name: &'static str, offered: String) -> Result<String, StoreError> {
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
