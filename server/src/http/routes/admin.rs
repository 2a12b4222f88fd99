//! The routes of the admin listener. Under `/api`, all but the description need the operator's token.

use std::sync::LazyLock;

use actix_web::http::Method;
use hunchless_engine::{PlayId, Seq};
use hunchless_schema::wire::{
    Actions, Activity, Changed, Flip, LogEntry, LogPage, Overview, Paging, RoomFile, Status, Switch,
    Timeline, TimelineChoice,
};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::health::health_routes;
use super::moderation::moderation_routes;
use super::plays::PlayPath;
use super::rooms::RoomPath;
use crate::admission::parse_switch;
use crate::games::{parse_play_id, parse_room_code};
use crate::http::access::{OperatorRequest, Unmetered};
use crate::http::extract::{Body, Path, Query};
use crate::http::openapi::document;
use crate::http::responses::{Raw, Reply, json};
use crate::http::route::Route;
use crate::operator;
use crate::runtime::Refused;

const LOG_PAGE: usize = 500;

#[rustfmt::skip]
pub fn admin_routes() -> Vec<Route> {
    use Method as M;
    let mut routes = vec![
        Route::new(M::GET, "/metrics", metrics, "Metrics, as Prometheus text"),
        Route::new(M::GET, "/api/overview", overview, "Every node, and the actors most in trouble"),
        Route::new(M::GET, "/api/activity", activity, "Players and finished games by day"),
        Route::new(M::GET, "/api/rooms/{code}", room, "A room's seats, state and actors"),
        Route::new(M::GET, "/api/rooms/{code}/timeline", room_timeline, "One round of a room, in words"),
        Route::new(M::GET, "/api/plays/{play}/timeline", play_timeline, "A play, in words"),
        Route::new(M::POST, "/api/rooms/{code}/close", close_room, "Close a room for good"),
        Route::new(M::GET, "/api/logs/{log}", log, "The events of a room or a play"),
        Route::new(M::PUT, "/api/switches/{switch}", flip, "Turn a switch or the notice on or off"),
        Route::new(M::GET, "/api/actions", actions, "What operators have done"),
        Route::new(M::GET, "/api/openapi.json", description, "This document"),
    ];
    routes.extend(moderation_routes());
    routes.extend(health_routes());
    routes
}

#[derive(Deserialize, JsonSchema)]
struct LogPath {
    /// A room's code or a play's id.
    log: String,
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
    operator::room_file(&app.operator, path.parse()?).await.map(json)
}

async fn room_timeline(
    OperatorRequest { app, .. }: OperatorRequest,
    Path(path): Path<RoomPath>,
    Query(choice): Query<TimelineChoice>,
) -> Reply<Timeline> {
    operator::room_timeline(&app.operator, path.parse()?, choice.round).await.map(json)
}

async fn play_timeline(
    OperatorRequest { app, .. }: OperatorRequest,
    Path(path): Path<PlayPath>,
) -> Reply<Timeline> {
    operator::play_timeline(&app.operator, parse_play_id(&path.play)?).await.map(json)
}

async fn activity(OperatorRequest { app, .. }: OperatorRequest) -> Reply<Activity> {
    Ok(json(operator::activity(&app.operator).await?))
}

async fn close_room(
    OperatorRequest { app, address }: OperatorRequest,
    Path(path): Path<RoomPath>,
) -> Reply<Changed> {
    operator::close_room(&app.operator, path.parse()?, &address).await.map(json)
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
    operator::audit_log(&app.operator).await.map(json)
}

async fn description(_: Unmetered) -> Reply<&'static Value> {
    static DOCUMENT: LazyLock<Value> = LazyLock::new(|| document("Hunchless admin", &admin_routes()));
    Ok(json(&DOCUMENT))
}
