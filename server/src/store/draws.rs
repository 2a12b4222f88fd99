//! The countries that each player and each room has met lately.

use diesel::prelude::*;
use hunchless_engine::mystery::{Country, Recent};
use hunchless_schema::store::draws;
use rand::Rng;

use super::{AccountId, Connection, FORMAT, Owner, Store, StoreError, decode, encode, execute, first};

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

impl Draw {
    /// A conflict means that another draw came first, which this one might repeat.
    pub(super) fn store(&self, connection: &mut Connection) -> Result<(), StoreError> {
        let after = draws::recent.eq(&self.after);
        let changed = match &self.before {
            None => execute!(
                connection,
                diesel::insert_into(draws::table).values((draws::drawer.eq(&self.drawer), after))
            ),
            Some(before) => execute!(
                connection,
                diesel::update(draws::table.find(&self.drawer).filter(draws::recent.eq(before))).set(after)
            ),
        };
        if changed == 1 { Ok(()) } else { Err(StoreError::Conflict) }
    }
}

pub(super) fn merge(
    connection: &mut Connection,
    guest: AccountId,
    account: AccountId,
) -> Result<(), StoreError> {
    let Some(guests) = stored(connection, &guest.to_string())? else { return Ok(()) };
    let (drawer, before) = (account.to_string(), stored(connection, &account.to_string())?);
    let after = encode(&recent(Some(&guests))?.merged(recent(before.as_deref())?));
    Draw { drawer, before, after }.store(connection)
}

impl Store {
    pub async fn draw_country(
        &self,
        owner: Owner,
        dice: &mut impl Rng,
    ) -> Result<(Country, Draw), StoreError> {
        let drawer = match owner {
            Owner::Player(account) => account.to_string(),
            Owner::Room(code) => code.to_string(),
        };
        let (before, drawer) =
            self.read(move |connection| Ok((stored(connection, &drawer)?, drawer))).await?;
        let mut recent = recent(before.as_deref())?;
        let country = recent.draw(dice);
        Ok((country, Draw { drawer, before, after: encode(&recent) }))
    }
}
