//! Every route that players can reach. The router and the OpenAPI document are both made from this list.

use std::sync::LazyLock;

use actix_web::http::Method;
use hunchless_schema::wire::Status;
use serde_json::Value;

use super::health::health_routes;
use super::{auth, boards, calendar, leagues, me, plays, rankings, reports, rooms, site, websocket};
use crate::http::access::Unmetered;
use crate::http::openapi::document;
use crate::http::responses::{Reply, json};
use crate::http::route::Route;

#[rustfmt::skip]
pub fn player_routes() -> Vec<Route> {
    use Method as M;
    let mut routes = vec![
        Route::new(M::POST, "/api/auth/guest", auth::guest, "Become a guest"),
        Route::new(M::POST, "/api/auth/request", auth::request_code, "Have a six-digit code mailed"),
        Route::new(M::POST, "/api/auth/verify", auth::verify, "Sign in with a mailed code"),
        Route::new(M::POST, "/api/auth/link", auth::link, "Make a code that signs another device in"),
        Route::new(M::POST, "/api/auth/claim", auth::claim, "Sign in with another device's code"),
        Route::new(M::POST, "/api/auth/sign-out", auth::sign_out, "End this session, or every one"),
        Route::new(M::GET, "/api/me", me::show, "Who this session belongs to"),
        Route::new(M::PATCH, "/api/me", me::rename, "Change one's name"),
        Route::new(M::GET, "/api/me/history", me::history, "One's streak and past solo plays"),
        Route::new(M::GET, "/api/me/statistics", me::statistics, "One's solved boards, by level and size"),
        Route::new(M::GET, "/api/me/boards", boards::own, "The boards that one has shared or made"),
        Route::new(M::GET, "/api/me/rooms", rooms::own, "The rooms that one has opened or is in"),
        Route::new(M::GET, "/api/me/export", me::export, "All that the server holds about oneself"),
        Route::new(M::POST, "/api/me/delete", me::delete, "Delete one's account"),
        Route::new(M::GET, "/api/calendar", calendar::show, "The dated boards of a month"),
        Route::new(M::GET, "/api/rankings/daily", rankings::daily, "The ranking of a daily"),
        Route::new(M::GET, "/api/rankings/weekly", rankings::weekly, "The ranking of a weekly edition"),
        Route::new(M::GET, "/api/leagues", leagues::list, "One's leagues"),
        Route::new(M::POST, "/api/leagues", leagues::create, "Found a league"),
        Route::new(M::POST, "/api/leagues/preview", leagues::preview, "The league that an invitation leads to"),
        Route::new(M::POST, "/api/leagues/join", leagues::join, "Join a league"),
        Route::new(M::POST, "/api/leagues/{league}/invite", leagues::renew_invite, "Replace a league's invitation"),
        Route::new(M::DELETE, "/api/leagues/{league}/members/{player}", leagues::remove, "Leave a league, or remove a member"),
        Route::new(M::POST, "/api/rooms", rooms::create, "Open a room"),
        Route::new(M::GET, "/api/rooms/{code}/qr.svg", rooms::qr_code, "A room's link as a QR code, in SVG"),
        Route::new(M::GET, "/api/rooms/{code}/seen", rooms::seen, "Which members of a room have seen a board"),
        Route::new(M::GET, "/api/rooms/{code}/results", rooms::results, "The tables of a room's rounds"),
        Route::new(M::GET, "/api/rooms/{code}/results.csv", rooms::results_csv, "The tables of a room's rounds, as CSV"),
        Route::new(M::POST, "/api/matchmaking", rooms::find_public, "Find a public room that is about to start"),
        Route::new(M::GET, "/api/matchmaking", rooms::playing_now, "How many are playing in public rooms"),
        Route::new(M::POST, "/api/boards", boards::create, "Give a link to a finished play's board, or to a new one"),
        Route::new(M::POST, "/api/boards/upload", boards::upload, "Give a link to the board in a puzzle file"),
        Route::new(M::GET, "/api/boards/{board}", boards::show, "What a link shows before play begins"),
        Route::new(M::PATCH, "/api/boards/{board}", boards::set_closing, "Set or clear a link's closing date"),
        Route::new(M::DELETE, "/api/boards/{board}", boards::withdraw, "Withdraw a link, with its table and its text"),
        Route::new(M::GET, "/api/boards/{board}/design", boards::design, "All that a board's maker chose"),
        Route::new(M::PUT, "/api/boards/{board}/design", boards::redesign, "Change a board that one has made"),
        Route::new(M::GET, "/api/boards/{board}/ghosts", boards::ghosts, "The pace of the sharer and the best players"),
        Route::new(M::GET, "/api/boards/{board}/results", boards::results, "A link's table"),
        Route::new(M::GET, "/api/boards/{board}/results.csv", boards::results_csv, "A link's table, as CSV"),
        Route::new(M::DELETE, "/api/boards/{board}/results/{play}", boards::remove_row, "Remove a row of a link's table"),
        Route::new(M::POST, "/api/reports", reports::create, "Report a name, a line of chat or a board to the operator"),
        Route::new(M::GET, "/api/plays/{play}/replay", plays::replay, "A board that is over, move by move"),
        Route::new(M::GET, "/api/plays/{play}/review", plays::review, "A board that is over, beside its easiest route"),
        Route::new(M::GET, "/api/status", status, "The switches, the notice, and whether mail is sent"),
        Route::new(M::GET, "/api/site", site::show, "Who runs this site, their terms, and for how long it keeps things"),
        Route::new(M::GET, "/api/arrival", site::arrival, "How this request reached the server, for `hunchless check`"),
        Route::new(M::GET, "/api/ws", websocket::connect, "The websocket"),
        Route::new(M::GET, "/api/ws/check", websocket::check, "The refusal that a new websocket would get, if any"),
        Route::new(M::GET, "/api/openapi.json", description, "This document"),
    ];
    routes.extend(health_routes());
    routes
}

async fn status(Unmetered(app): Unmetered) -> Reply<Status> {
    Ok(json(app.admission.switches.status()))
}

async fn description(_: Unmetered) -> Reply<&'static Value> {
    static DOCUMENT: LazyLock<Value> = LazyLock::new(|| document("Hunchless", &player_routes()));
    Ok(json(&DOCUMENT))
}
