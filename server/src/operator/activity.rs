//! Players and finished games by day.

use hunchless_schema::wire::{Activity, DayActivity};
use jiff::ToSpan;
use jiff::civil::Date;

use super::service::Operator;
use crate::runtime::clock;
use crate::store::StoreError;

const DAYS: usize = 30;

/// Counts the days that are not stored yet, and stores those that are over.
///
/// It also runs every hour, so that a day is counted before the sweep removes its rooms and its guests.
pub async fn activity(operator: &Operator) -> Result<Activity, StoreError> {
    let (store, context) = (operator.store, operator.games.context);
    let zone = &context.settings.timezone;
    let today = clock::day(context.trusted_clock.now(), zone);
    let dates: Vec<Date> = today.series((-1).day()).take(DAYS).collect();
    let stored = store.stored_days(dates.iter().map(Date::to_string).collect()).await?;
    let first_start = store.first_play_start().await?;
    let mut days = Vec::new();
    for &date in dates.iter().rev() {
        let day = date.to_string();
        let span = clock::end_of(date.saturating_sub(1.day()), zone).0..clock::end_of(date, zone).0;
        days.push(if let Some(known) = stored.iter().find(|known| known.day == day) {
            known.clone()
        } else if first_start.is_none_or(|first| first.0 >= span.end) {
            DayActivity { day, players: 0, returning: 0, games: 0 }
        } else {
            let counted = store.count_day(day, span).await?;
            if date < today && counted.players + counted.games > 0 {
                store.store_day(counted.clone()).await?;
            }
            counted
        });
    }
    Ok(Activity { days })
}
