//! What the server keeps about itself.

use diesel::prelude::*;
use hunchless_schema::store::settings;

use super::{Store, StoreError, on_either, unreadable};

impl Store {
    /// The secret that dated boards are derived from. The first server to ask makes it.
    pub async fn secret(&self) -> Result<[u8; 32], StoreError> {
        let fresh = hex::encode(rand::random::<[u8; 32]>());
        let stored: String = self
            .write(move |connection| {
                on_either!(connection, |db| {
                    let row = (settings::name.eq("secret"), settings::value.eq(&fresh));
                    diesel::insert_into(settings::table).values(row).on_conflict_do_nothing().execute(db)?;
                    Ok(settings::table.find("secret").select(settings::value).first(db)?)
                })
            })
            .await?;
        hex::FromHex::from_hex(stored).map_err(unreadable)
    }
}
