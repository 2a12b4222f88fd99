//! Players and finished games by day.

use std::ops::Range;

use hunchless_schema::wire::{Activity, DayActivity};
use jiff::ToSpan;
use jiff::civil::Date;

use super::service::Operator;
use crate::runtime::clock;
use crate::store::StoreError;

const DAYS: usize = 30;

fn today(operator: &Operator) -> Date {
    let context = operator.games.context;
    clock::day(context.trusted_clock.now(), &context.settings.timezone)
}

/// A day's milliseconds.
fn span_of(operator: &Operator, date: Date) -> Range<i64> {
    let zone = &operator.games.context.settings.timezone;
    clock::end_of(date.saturating_sub(1.day()), zone).0..clock::end_of(date, zone).0
}

/// The days before `today`, earliest first. Those that are not stored yet are counted and stored.
async fn days_before(operator: &Operator, today: Date) -> Result<Vec<DayActivity>, StoreError> {
    let store = operator.store;
    let dates: Vec<Date> = today.series((-1).day()).take(DAYS).skip(1).collect();
    let stored = store.stored_days(dates.iter().map(Date::to_string).collect()).await?;
    let first_start = store.first_play_start().await?;
    let mut days = Vec::new();
    for &date in dates.iter().rev() {
        let (day, span) = (date.to_string(), span_of(operator, date));
        days.push(if let Some(known) = stored.iter().find(|known| known.day == day) {
            known.clone()
        } else if first_start.is_none_or(|first| first.0 >= span.end) {
            DayActivity { day, players: 0, returning: 0, games: 0 }
        } else {
            let counted = store.count_day(day, span).await?;
            if counted.players + counted.games > 0 {
                store.store_day(counted.clone()).await?;
            }
            counted
        });
    }
    Ok(days)
}

pub async fn store_past_days(operator: &Operator) -> Result<(), StoreError> {
    days_before(operator, today(operator)).await.map(drop)
}

pub async fn activity(operator: &Operator) -> Result<Activity, StoreError> {
    let today = today(operator);
    let mut days = days_before(operator, today).await?;
    days.push(operator.store.count_day(today.to_string(), span_of(operator, today)).await?);
    Ok(Activity { days })
}
