//! The routes that read the rankings.

use actix_web::HttpRequest;
use actix_web::web::{Json, Query};
use hunchless_schema::wire::{MailDelivery, Ranking, RankingChoice};
use jiff::civil::Date;

use super::context::RequestContext;
use super::leagues;
use super::listeners::{Reply, Shared};
use crate::games::Edition;
use crate::runtime::{Refused, clock};
use crate::store::{RankKey, RankingScope};

pub async fn daily(app: Shared, request: HttpRequest, Query(choice): Query<RankingChoice>) -> Reply<Ranking> {
    show(app, request, choice, Edition::daily).await
}

pub async fn weekly(
    app: Shared,
    request: HttpRequest,
    Query(choice): Query<RankingChoice>,
) -> Reply<Ranking> {
    show(app, request, choice, Edition::weekly).await
}

async fn show(
    app: Shared,
    request: HttpRequest,
    choice: RankingChoice,
    series: fn(Date) -> Edition,
) -> Reply<Ranking> {
    let visitor = RequestContext::admit(*app, &request)?;
    let edition = series(choice.day.as_deref().map_or(Ok(app.today()), clock::parse_day)?).leader();
    let after =
        choice.after.map_or(Ok(RankKey::TOP), |cursor| cursor.parse()).map_err(|_| Refused::bad_cursor())?;
    let viewer = visitor.account().await?.map(|account| account.id);
    let field = match choice.league {
        Some(id) => {
            let league = leagues::find(*app, id, visitor.required_session().await?.account.id).await?;
            RankingScope::League(
                league.members.iter().filter_map(|member| member.player.parse().ok()).collect(),
            )
        }
        None if app.mailer.delivery() == MailDelivery::Smtp => RankingScope::NoGuests,
        None => RankingScope::Everyone,
    };
    let page = app.store.ranking(edition.ranking(), field, after, viewer).await?;
    Ok(Json(Ranking {
        day: edition.day.to_string(),
        total: page.total,
        rows: page.rows,
        next: page.next,
        own: page.own,
    }))
}
