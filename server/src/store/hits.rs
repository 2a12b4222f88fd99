//! Rate limits that must hold across restarts and nodes: so many hits in any hour.

use std::time::Duration;

use diesel::dsl::{count_star, max, min};
use diesel::prelude::*;
use hunchless_engine::Millis;
use hunchless_schema::store::hits;

use super::{Connection, Store, StoreError, execute, first};

const HOUR_MS: u64 = 3_600_000;

/// The number of the next hit, or how long it is until there may be one.
fn next(
    connection: &mut Connection,
    subject: &str,
    limit: u32,
    now: Millis,
) -> Result<Result<i64, Duration>, StoreError> {
    let own = hits::table.filter(hits::subject.eq(subject));
    // The number is read first, so that a hit which the count misses also takes that number.
    let last: Option<Option<i64>> = first!(connection, own.select(max(hits::number)));
    let live = own.filter(hits::expires_at.gt(now.0)).select((count_star(), min(hits::expires_at)));
    let (count, soonest): (i64, Option<i64>) = first!(connection, live).unwrap_or_default();
    Ok(if count < limit.into() {
        Ok(last.flatten().unwrap_or(0) + 1)
    } else {
        Err(Duration::from_millis(soonest.map_or(HOUR_MS, |soonest| Millis(soonest).since(now))))
    })
}

impl Store {
    /// Counts a hit, or says how long to wait. One insert decides: of two nodes that both see room for
    /// one more, only one can store that number, and the other looks again.
    pub async fn hit(
        &self,
        subject: String,
        limit: u32,
        now: Millis,
    ) -> Result<Result<(), Duration>, StoreError> {
        self.write(move |connection| {
            loop {
                let number = match next(connection, &subject, limit, now)? {
                    Ok(number) => number,
                    Err(wait) => return Ok(Err(wait)),
                };
                let row = (
                    hits::subject.eq(&subject),
                    hits::number.eq(number),
                    hits::expires_at.eq(now.plus(HOUR_MS).0),
                );
                if execute!(connection, diesel::insert_into(hits::table).values(row).on_conflict_do_nothing())
                    == 1
                {
                    return Ok(Ok(()));
                }
            }
        })
        .await
    }

    /// Takes back the latest hit. Its row stays until it is swept, so that its number is not used again.
    pub async fn forget_hit(&self, subject: String) -> Result<(), StoreError> {
        self.write(move |connection| {
            let counted = hits::table.filter(hits::subject.eq(&subject).and(hits::expires_at.gt(0)));
            let latest: Option<Option<i64>> = first!(connection, counted.select(max(hits::number)));
            execute!(
                connection,
                diesel::update(counted.filter(hits::number.nullable().eq(latest.flatten())))
                    .set(hits::expires_at.eq(0))
            );
            Ok(())
        })
        .await
    }
}
