//! The route that lists the dated boards.

use std::collections::HashMap;

use actix_web::HttpRequest;
use actix_web::web::{Json, Query};
use hunchless_schema::wire::{Calendar, Day};
use jiff::ToSpan;
use jiff::civil::Date;
use serde::Deserialize;

use super::context::RequestContext;
use super::listeners::Shared;
use crate::games::Edition;
use crate::runtime::{Refused, clock};

#[derive(Deserialize, schemars::JsonSchema)]
pub struct Choice {
    /// Such as `2027-03`. This month, if left out.
    month: Option<String>,
}

fn parse_month(text: &str) -> Result<Date, Refused> {
    Date::strptime("%Y-%m-%d", format!("{}-01", text.trim()))
        .map_err(|_| Refused::bad_request("a month is written as 2027-03"))
}

pub async fn show(
    app: Shared,
    request: HttpRequest,
    Query(choice): Query<Choice>,
) -> Result<Json<Calendar>, Refused> {
    let account = RequestContext::admit(*app, &request)?.account().await?;
    let (today, first_day) = (app.today(), app.boards.first_day);
    let first = choice.month.as_deref().map_or(Ok(today.first_of_month()), parse_month)?;
    let month: Vec<_> =
        first.series(1.day()).take(first.days_in_month() as usize).map(Edition::daily).collect();
    let week: Vec<_> =
        Edition::weekly(today).leader().day.series(1.day()).take(7).map(Edition::weekly).collect();
    let progress = match account {
        Some(account) => {
            app.store
                .progress(account.id, month.iter().chain(&week).map(|edition| edition.id()).collect())
                .await?
        }
        None => HashMap::new(),
    };
    let describe = |edition: Edition| Day {
        day: edition.day.to_string(),
        level: edition.level(),
        open: edition.check_open(first_day, today).is_ok(),
        started: progress.contains_key(&edition.id()),
        outcome: progress.get(&edition.id()).copied().flatten(),
    };
    Ok(Json(Calendar {
        today: today.to_string(),
        first_day: first_day.to_string(),
        next_day_in_ms: clock::end_of(today, &app.settings.timezone).since(clock::now()),
        daily_theme: app.boards.publish(&app.store, Edition::daily(today)).await?.theme,
        weekly_theme: app.boards.publish(&app.store, Edition::weekly(today)).await?.theme,
        week: week.into_iter().map(describe).collect(),
        month: month.into_iter().map(describe).collect(),
    }))
}
