//! The admin routes about players and reports.

use actix_web::http::Method;
use hunchless_schema::wire::{
    Ban, Bans, Changed, FoundPlayers, NewName, Paging, PlayerFile, PlayerSearch, ReportChoice, ReportCount,
    Reports, Resolution,
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::boards::BoardPath;
use crate::http::access::OperatorRequest;
use crate::http::extract::{Body, Path, Query};
use crate::http::responses::{Reply, json};
use crate::http::route::Route;
use crate::operator;

#[rustfmt::skip]
pub fn moderation_routes() -> [Route; 11] {
    use Method as M;
    [
        Route::new(M::GET, "/api/players", search, "Find players by name"),
        Route::new(M::GET, "/api/players/{player}", player, "A player's rooms, results, boards and reports"),
        Route::new(M::PUT, "/api/players/{player}/ban", ban, "Ban a player, or lift the ban"),
        Route::new(M::PUT, "/api/players/{player}/name", rename, "Rename a player, in their rooms too"),
        Route::new(M::DELETE, "/api/players/{player}/chat", clear_chat, "Delete all that a player has said"),
        Route::new(M::DELETE, "/api/players/{player}/boards", withdraw_boards, "Withdraw all of a player's links"),
        Route::new(M::DELETE, "/api/boards/{board}", withdraw_board, "Withdraw one link"),
        Route::new(M::GET, "/api/bans", bans, "The players who are banned"),
        Route::new(M::GET, "/api/reports", reports, "The open or the resolved reports, with their evidence"),
        Route::new(M::GET, "/api/reports/count", count, "How many reports are open"),
        Route::new(M::PUT, "/api/reports/{report}", resolve, "Resolve a report, or open it again"),
    ]
}

#[derive(Deserialize, JsonSchema)]
struct PlayerPath {
    /// A player's id.
    player: String,
}

#[derive(Deserialize, JsonSchema)]
struct ReportPath {
    /// A report's id.
    report: String,
}

async fn search(
    OperatorRequest { app, .. }: OperatorRequest,
    Query(search): Query<PlayerSearch>,
) -> Reply<FoundPlayers> {
    operator::find_players(&app.operator, &search.name).await.map(json)
}

async fn player(
    OperatorRequest { app, .. }: OperatorRequest,
    Path(path): Path<PlayerPath>,
) -> Reply<PlayerFile> {
    operator::player_file(&app.operator, &path.player).await.map(json)
}

async fn ban(
    OperatorRequest { app, address }: OperatorRequest,
    Path(path): Path<PlayerPath>,
    Body(ban): Body<Ban>,
) -> Reply<Changed> {
    operator::set_banned(&app.operator, &path.player, ban.banned, &address).await.map(json)
}

async fn rename(
    OperatorRequest { app, address }: OperatorRequest,
    Path(path): Path<PlayerPath>,
    Body(NewName { name }): Body<NewName>,
) -> Reply<Changed> {
    operator::rename(&app.operator, &path.player, &name, &address).await.map(json)
}

async fn clear_chat(
    OperatorRequest { app, address }: OperatorRequest,
    Path(path): Path<PlayerPath>,
) -> Reply<Changed> {
    operator::clear_chat(&app.operator, &path.player, &address).await.map(json)
}

async fn withdraw_boards(
    OperatorRequest { app, address }: OperatorRequest,
    Path(path): Path<PlayerPath>,
) -> Reply<Changed> {
    operator::withdraw_boards(&app.operator, &path.player, &address).await.map(json)
}

async fn withdraw_board(
    OperatorRequest { app, address }: OperatorRequest,
    Path(path): Path<BoardPath>,
) -> Reply<Changed> {
    operator::withdraw_board(&app.operator, &path.board, &address).await.map(json)
}

async fn bans(OperatorRequest { app, .. }: OperatorRequest, Query(paging): Query<Paging>) -> Reply<Bans> {
    operator::bans(&app.operator, paging.after).await.map(json)
}

async fn reports(
    OperatorRequest { app, .. }: OperatorRequest,
    Query(choice): Query<ReportChoice>,
) -> Reply<Reports> {
    operator::reports(&app.operator, choice).await.map(json)
}

async fn count(OperatorRequest { app, .. }: OperatorRequest) -> Reply<ReportCount> {
    Ok(json(ReportCount { open: app.store.open_reports().await? as u32 }))
}

async fn resolve(
    OperatorRequest { app, address }: OperatorRequest,
    Path(path): Path<ReportPath>,
    Body(resolution): Body<Resolution>,
) -> Reply<Changed> {
    operator::resolve(&app.operator, &path.report, resolution.resolved, &address).await.map(json)
}
