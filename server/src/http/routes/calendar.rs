//! The route that lists the dated boards.

use hunchless_schema::wire::{Calendar, Day};
use jiff::ToSpan;
use jiff::civil::Date;
use serde::Deserialize;

use crate::games::Edition;
use crate::http::context::RequestContext;
use crate::http::extract::Query;
use crate::http::responses::{Reply, json};
use crate::runtime::{Refused, clock};

#[derive(Deserialize, schemars::JsonSchema)]
pub struct MonthChoice {
    /// Such as `2027-03`. This month, if left out.
    month: Option<String>,
}

fn parse_month(text: &str) -> Result<Date, Refused> {
    Date::strptime("%Y-%m-%d", format!("{}-01", text.trim()))
        .map_err(|_| Refused::bad_request("a month is written as 2027-03"))
}

pub async fn show(context: RequestContext, Query(choice): Query<MonthChoice>) -> Reply<Calendar> {
    let app = context.app;
    let account = context.account_id().await?;
    let boards = &app.games.context.boards;
    let today = app.settings.today();
    let first_day = boards.first_day;
    let first = choice.month.as_deref().map_or(Ok(today.first_of_month()), parse_month)?;
    let month: Vec<_> =
        first.series(1.day()).take(first.days_in_month() as usize).map(Edition::daily).collect();
    let week: Vec<_> =
        Edition::weekly(today).first_of_period().day.series(1.day()).take(7).map(Edition::weekly).collect();
    let ids = || month.iter().chain(&week).map(|edition| edition.id()).collect();
    let (progress, sighted) = match account {
        Some(account) => {
            (app.store.progress(account, ids()).await?, app.store.sighted(account, ids()).await?)
        }
        None => Default::default(),
    };
    let describe = |edition: Edition| Day {
        day: edition.day.to_string(),
        level: edition.level(),
        open: edition.check_open(first_day, today).is_ok(),
        started: progress.contains_key(&edition.id()),
        seen_in_room: sighted.contains(&edition.id()),
        outcome: progress.get(&edition.id()).copied().flatten(),
    };
    Ok(json(Calendar {
        today: today.to_string(),
        first_day: first_day.to_string(),
        next_day_in_ms: clock::end_of(today, &app.settings.timezone).since(clock::now()),
        daily_theme: boards.publish(Edition::daily(today)).await?.theme,
        weekly_theme: boards.publish(Edition::weekly(today)).await?.theme,
        week: week.into_iter().map(describe).collect(),
        month: month.into_iter().map(describe).collect(),
    }))
}
