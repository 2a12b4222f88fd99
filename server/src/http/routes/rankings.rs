//! The routes that read the rankings.

use hunchless_engine::ranking::RankKey;
use hunchless_schema::wire::{MailDelivery, Ranking, RankingChoice};
use jiff::civil::Date;

use super::leagues;
use crate::games::Edition;
use crate::http::context::RequestContext;
use crate::http::extract::Query;
use crate::http::responses::{Reply, json};
use crate::runtime::{Refused, clock};
use crate::store::{RankingScope, parse_ranking_cursor};

pub async fn daily(context: RequestContext, Query(choice): Query<RankingChoice>) -> Reply<Ranking> {
    show(context, choice, Edition::daily).await
}

pub async fn weekly(context: RequestContext, Query(choice): Query<RankingChoice>) -> Reply<Ranking> {
    show(context, choice, Edition::weekly).await
}

async fn show(context: RequestContext, choice: RankingChoice, series: fn(Date) -> Edition) -> Reply<Ranking> {
    let app = context.app;
    let edition =
        series(choice.day.as_deref().map_or(Ok(app.settings.today()), clock::parse_day)?).first_of_period();
    let after = choice
        .after
        .as_deref()
        .map_or(Some(RankKey::TOP), parse_ranking_cursor)
        .ok_or_else(Refused::bad_cursor)?;
    let viewer = context.account_id().await?;
    let scope = match choice.league {
        Some(id) => {
            let league = leagues::find(app, id, context.required_session().await?.account.id).await?;
            RankingScope::League(
                league.members.iter().filter_map(|member| member.player.parse().ok()).collect(),
            )
        }
        None if app.accounts.mailer.delivery() == MailDelivery::Smtp => RankingScope::NoGuests,
        None => RankingScope::Everyone,
    };
    let page = app.store.ranking(edition.ranking(), scope, after, viewer).await?;
    Ok(json(Ranking {
        day: edition.day.to_string(),
        total: page.total,
        rows: page.rows,
        next: page.next,
        own: page.own,
    }))
}
