//! The routes of the admin listener. Under `/api`, all but the description need the operator's token.

use std::future::{Ready, ready};
use std::sync::LazyLock;

use actix_web::dev::Payload;
use actix_web::http::Method;
use actix_web::web::{Json, Path, Query};
use actix_web::{FromRequest, HttpRequest, HttpResponse};
use hunchless_engine::{PlayId, Seq};
use hunchless_schema::wire::{
    Actions, Ban, Done, Flip, LogEntry, LogPage, Overview, Paging, RefusalCode, RoomFile, SeatFile, Status,
};
use serde_json::Value;

use super::context::{address, bearer};
use super::listeners::{Reply, Shared};
use super::openapi::{Part, Route, document};
use super::routes;
use crate::admission::switches;
use crate::app::App;
use crate::games::parse_code;
use crate::operator;
use crate::runtime::{Refused, metrics};
use crate::store::Member;

const LOG_PAGE: usize = 500;
const ACTIONS_SHOWN: usize = 200;

#[rustfmt::skip]
pub fn routes() -> Vec<Route> {
    use Method as M;
    let mut routes = vec![
        Route::new(M::GET, "/metrics", metrics, "Metrics, as Prometheus text"),
        Route::new(M::GET, "/api/overview", overview, "Every node, and the actors most in trouble"),
        Route::new(M::GET, "/api/rooms/{code}", room, "A room's seats and plays"),
        Route::new(M::POST, "/api/rooms/{code}/close", close_room, "Close a room for good"),
        Route::new(M::GET, "/api/logs/{log}", log, "The events of a room or a play"),
        Route::new(M::PUT, "/api/players/{player}/ban", ban, "Ban a player, or lift the ban"),
        Route::new(M::PUT, "/api/switches/{switch}", flip, "Turn a switch or the notice on or off"),
        Route::new(M::GET, "/api/actions", actions, "What operators have done"),
        Route::new(M::GET, "/api/openapi.json", description, "This document"),
    ];
    routes.extend(routes::health());
    routes
}

/// Someone who has shown the operator's token.
struct Operator {
    app: &'static App,
    address: String,
}

impl Part for Operator {}

impl FromRequest for Operator {
    type Error = Refused;
    type Future = Ready<Result<Self, Refused>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let app = request.app_data::<Shared>().expect("every listener has the app").0;
        ready(if bearer(request).is_some_and(|token| app.operator_token.is(&app.secret, token)) {
            Ok(Self { app, address: address(app, request).to_string() })
        } else {
            Err(Refused::new(RefusalCode::Unauthorized, "this needs the operator's token"))
        })
    }
}

async fn metrics(app: Shared) -> Result<HttpResponse, Refused> {
    Ok(HttpResponse::Ok().content_type(prometheus::TEXT_FORMAT).body(metrics::exposition(&app)))
}

async fn overview(Operator { app, .. }: Operator) -> Reply<Overview> {
    Ok(Json(operator::overview(app).await))
}

async fn room(Operator { app, .. }: Operator, typed: Path<String>) -> Reply<RoomFile> {
    let room = parse_code(&typed)?;
    let closed = app.store.room(room).await?.ok_or_else(|| Refused::not_found("room"))?.closed;
    let seat =
        |Member { seat, account, name }| SeatFile { seat, name, player: account.map(|id| id.to_string()) };
    let seats = app.store.members(room).await?.into_iter().map(seat).collect();
    let plays = app.store.plays_of(room).await?.into_iter().map(|(play, _)| play).collect();
    Ok(Json(RoomFile { room, closed, seats, plays }))
}

async fn close_room(Operator { app, address }: Operator, typed: Path<String>) -> Reply<Done> {
    operator::close_room(app, parse_code(&typed)?, &address).await.map(|()| Json(Done {}))
}

async fn log(
    Operator { app, .. }: Operator,
    typed: Path<String>,
    Query(paging): Query<Paging>,
) -> Reply<LogPage> {
    let log = typed.parse::<PlayId>().map(String::from).or_else(|_| parse_code(&typed).map(String::from))?;
    let after = paging.after.map_or(Ok(0), |after| after.parse()).map_err(|_| Refused::bad_cursor())?;
    let entries = app.store.part_of_log::<Value>(&log, Seq(after), LOG_PAGE).await?;
    let next = entries.get(LOG_PAGE - 1).map(|last| last.seq.0.to_string());
    let entries = entries.into_iter().map(|entry| LogEntry {
        seq: entry.seq,
        at: entry.at,
        event: entry.event.to_string(),
    });
    Ok(Json(LogPage { entries: entries.collect(), next }))
}

async fn ban(Operator { app, address }: Operator, player: Path<String>, Json(ban): Json<Ban>) -> Reply<Done> {
    let player = player.parse().map_err(|_| Refused::not_found("player"))?;
    operator::set_banned(app, player, ban.banned, &address).await.map(|()| Json(Done {}))
}

async fn flip(
    Operator { app, address }: Operator,
    typed: Path<String>,
    Json(flip): Json<Flip>,
) -> Reply<Status> {
    operator::flip(&app.store, switches::named(&typed).map_err(Refused::bad_request)?, flip, &address)
        .await?;
    app.switches.refresh(app).await?;
    Ok(Json(app.switches.status()))
}

async fn actions(Operator { app, .. }: Operator) -> Reply<Actions> {
    Ok(Json(Actions { actions: app.store.actions(ACTIONS_SHOWN).await? }))
}

async fn description() -> Reply<&'static Value> {
    static DOCUMENT: LazyLock<Value> = LazyLock::new(|| document("Hunchless admin", &routes()));
    Ok(Json(&DOCUMENT))
}
