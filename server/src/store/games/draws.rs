//! The countries that each player and each room has met lately.

use diesel::prelude::*;
use hunchless_engine::mystery::{Country, Recent};
use hunchless_schema::store::draws;
use rand::Rng;

use super::parent::Parent;
use crate::store::accounts::AccountId;
use crate::store::db::{Connection, FORMAT, Store, StoreError, decode, encode, execute, first, insert_all};

/// A draw that is yet to be stored, with the play that it is for.
#[derive(Clone)]
pub struct Draw {
    drawer: String,
    before: Option<String>,
    after: String,
}

fn stored(connection: &mut Connection, drawer: &str) -> Result<Option<String>, StoreError> {
    Ok(first!(connection, draws::table.find(drawer).select(draws::recent)))
}

fn recent(stored: Option<&str>) -> Result<Recent, StoreError> {
    stored.map_or_else(|| Ok(Recent::default()), |body| decode(FORMAT, body))
}

#[derive(Insertable)]
#[diesel(table_name = draws, treat_none_as_default_value = false)]
struct Row<'a> {
    drawer: &'a str,
    recent: &'a str,
}

/// A compare-and-swap of each. A conflict means that another draw came first, which one of these might repeat.
pub fn store(connection: &mut Connection, all: &[&Draw]) -> Result<(), StoreError> {
    let unchanged: Vec<String> =
        all.iter().filter_map(|draw| Some(format!("{}{}", draw.drawer, draw.before.as_ref()?))).collect();
    if !unchanged.is_empty() {
        let theirs = draws::table.filter(draws::drawer.eq_any(all.iter().map(|draw| &draw.drawer)));
        let replaced = theirs.filter(draws::drawer.concat(draws::recent).eq_any(unchanged));
        execute!(connection, diesel::delete(replaced));
    }
    let rows: Vec<_> = all.iter().map(|draw| Row { drawer: &draw.drawer, recent: &draw.after }).collect();
    insert_all!(connection, draws::table, rows);
    Ok(())
}

pub fn merge(connection: &mut Connection, guest: AccountId, account: AccountId) -> Result<(), StoreError> {
    let Some(guests) = stored(connection, &guest.to_string())? else { return Ok(()) };
    let drawer = account.to_string();
    let before = stored(connection, &drawer)?;
    let after = encode(&recent(Some(&guests))?.merged(recent(before.as_deref())?));
    store(connection, &[&Draw { drawer, before, after }])
}

impl Store {
    pub async fn draw_country(
        &self,
        parent: Parent,
        rng: &mut impl Rng,
    ) -> Result<(Country, Draw), StoreError> {
        let drawer = match parent {
            Parent::Player(account) => account.to_string(),
            Parent::Room(code) => code.to_string(),
        };
        let key = drawer.clone();
        let before = self.read(move |connection| stored(connection, &key)).await?;
        let mut recent = recent(before.as_deref())?;
        let country = recent.draw(rng);
        Ok((country, Draw { drawer, before, after: encode(&recent) }))
    }
}
