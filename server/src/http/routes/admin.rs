//! The routes of the admin listener. Under `/api`, all but the description need the operator's token.

use std::sync::LazyLock;

use actix_web::http::Method;
use hunchless_engine::{PlayId, Seq};
use hunchless_schema::wire::{
    Actions, Ban, Done, Flip, LogEntry, LogPage, Overview, Paging, RoomFile, SeatFile, Status, Switch,
};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::health::health_routes;
use super::rooms::RoomPath;
use crate::admission::parse_switch;
use crate::games::parse_room_code;
use crate::http::access::{OperatorRequest, Unmetered};
use crate::http::extract::{Body, Path, Query};
use crate::http::openapi::document;
use crate::http::responses::{Raw, Reply, json};
use crate::http::route::Route;
use crate::operator;
use crate::runtime::Refused;
use crate::store::Member;

const LOG_PAGE: usize = 500;
const ACTIONS_SHOWN: usize = 200;

#[rustfmt::skip]
pub fn admin_routes() -> Vec<Route> {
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
    routes.extend(health_routes());
    routes
}

#[derive(Deserialize, JsonSchema)]
struct LogPath {
    /// A room's code or a play's id.
    log: String,
}

#[derive(Deserialize, JsonSchema)]
struct PlayerPath {
    /// A player's id.
    player: String,
}

#[derive(Deserialize, JsonSchema)]
struct SwitchPath {
    #[schemars(with = "Switch")]
    switch: String,
}

async fn metrics(Unmetered(app): Unmetered) -> Raw {
    Raw::text(prometheus::TEXT_FORMAT, operator::exposition(&app.operator))
}

async fn overview(OperatorRequest { app, .. }: OperatorRequest) -> Reply<Overview> {
    Ok(json(operator::overview(&app.operator).await))
}

async fn room(OperatorRequest { app, .. }: OperatorRequest, Path(path): Path<RoomPath>) -> Reply<RoomFile> {
    let room = path.parse()?;
    let closed = app.store.room(room).await?.ok_or_else(|| Refused::not_found("room"))?.closed;
    let seat =
        |Member { seat, account, name }| SeatFile { seat, name, player: account.map(|id| id.to_string()) };
    let seats = app.store.members(room).await?.into_iter().map(seat).collect();
    let plays = app.store.plays_of(room).await?.into_iter().map(|(play, _)| play).collect();
    Ok(json(RoomFile { room, closed, seats, plays }))
}

async fn close_room(
    OperatorRequest { app, address }: OperatorRequest,
    Path(path): Path<RoomPath>,
) -> Reply<Done> {
    operator::close_room(&app.operator, path.parse()?, &address).await.map(|()| json(Done {}))
}

async fn log(
    OperatorRequest { app, .. }: OperatorRequest,
    Path(LogPath { log: typed }): Path<LogPath>,
    Query(paging): Query<Paging>,
) -> Reply<LogPage> {
    let log =
        typed.parse::<PlayId>().map(String::from).or_else(|_| parse_room_code(&typed).map(String::from))?;
    let after = paging.after.map_or(Ok(0), |after| after.parse()).map_err(|_| Refused::bad_cursor())?;
    let entries = app.store.part_of_log::<Value>(&log, Seq(after), LOG_PAGE).await?;
    let next = entries.get(LOG_PAGE - 1).map(|last| last.seq.0.to_string());
    let entries = entries.into_iter().map(|entry| LogEntry {
        seq: entry.seq,
        at: entry.at,
        event: entry.event.to_string(),
    });
    Ok(json(LogPage { entries: entries.collect(), next }))
}

async fn ban(
    OperatorRequest { app, address }: OperatorRequest,
    Path(PlayerPath { player }): Path<PlayerPath>,
    Body(ban): Body<Ban>,
) -> Reply<Done> {
    let player = player.parse().map_err(|_| Refused::not_found("player"))?;
    operator::set_banned(&app.operator, player, ban.banned, &address).await.map(|()| json(Done {}))
}

async fn flip(
    OperatorRequest { app, address }: OperatorRequest,
    Path(path): Path<SwitchPath>,
    Body(flip): Body<Flip>,
) -> Reply<Status> {
    let switch = parse_switch(&path.switch).map_err(Refused::bad_request)?;
    operator::flip(app.store, switch, flip, &address).await?;
    app.admission.switches.refresh().await?;
    Ok(json(app.admission.switches.status()))
}

async fn actions(OperatorRequest { app, .. }: OperatorRequest) -> Reply<Actions> {
    Ok(json(Actions { actions: app.store.actions(ACTIONS_SHOWN).await? }))
}

async fn description(_: Unmetered) -> Reply<&'static Value> {
    static DOCUMENT: LazyLock<Value> = LazyLock::new(|| document("Hunchless admin", &admin_routes()));
    Ok(json(&DOCUMENT))
}
