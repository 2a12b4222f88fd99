//! The routes that open or find a room, invite others to it, and list its results. All else about rooms happens on the websocket.

use hunchless_engine::RoomCode;
use hunchless_schema::wire::{
    BoardChoice, Matchmaking, NewRoom, OwnRooms, PlayingNow, RoomCreated, RoomResults, RoundRow, RoundTable,
    SeenBy,
};
use qrcode::QrCode;
use qrcode::render::svg;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::admission::RateLimit;
use crate::games::{Readers, parse_room_code};
use crate::http::access::Authenticated;
use crate::http::context::RequestContext;
use crate::http::extract::{Body, Path, Query};
use crate::http::responses::{Raw, Reply, json};
use crate::http::spreadsheet::{self, local_time, seconds, yes_or_no};
use crate::runtime::Refused;

/// The most tables that a member is sent. The download has them all.
const MAX_TABLES: usize = 100;

#[derive(Deserialize, JsonSchema)]
pub struct RoomPath {
    #[schemars(with = "RoomCode")]
    code: String,
}

impl RoomPath {
    pub fn parse(&self) -> Result<RoomCode, Refused> {
        parse_room_code(&self.code)
    }
}

pub async fn create(creator: Authenticated, Body(room): Body<NewRoom>) -> Reply<RoomCreated> {
    creator.spend(RateLimit::NewRoom)?;
    let code = creator.app.games.create_room(&creator.account, creator.context.address, room).await?;
    Ok(json(RoomCreated { code }))
}

pub async fn find_public(player: Authenticated, Body(asked): Body<Matchmaking>) -> Reply<RoomCreated> {
    player.spend(RateLimit::NewRoom)?;
    Ok(json(RoomCreated { code: player.app.games.find_public_room(asked.game).await? }))
}

pub async fn playing_now(context: RequestContext) -> Reply<PlayingNow> {
    Ok(json(context.app.games.playing_now().await?))
}

pub async fn own(Authenticated { app, account, .. }: Authenticated) -> Reply<OwnRooms> {
    let since = app.trusted_clock.now().minus(app.settings.retention.as_millis() as u64);
    Ok(json(OwnRooms { rooms: app.store.own_rooms(account.id, since).await? }))
}

pub async fn results(member: Authenticated, Path(path): Path<RoomPath>) -> Reply<RoomResults> {
    member.spend(RateLimit::Replay)?;
    let mut rounds =
        member.app.games.room_results(member.account.id, path.parse()?, Readers::Members).await?;
    rounds.drain(..rounds.len().saturating_sub(MAX_TABLES));
    Ok(json(RoomResults { rounds }))
}

/// The word that the protocol has for a value of an enum.
fn wire_name(value: impl Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().into()
}

pub async fn results_csv(host: Authenticated, Path(path): Path<RoomPath>) -> Result<Raw, Refused> {
    host.spend(RateLimit::Replay)?;
    let code = path.parse()?;
    let tables = host.app.games.room_results(host.account.id, code, Readers::Host).await?;
    let line = |table: &RoundTable, RoundRow { name, own_name, placing }: &RoundRow| {
        [
            own_name.as_ref().unwrap_or(name).to_string(),
            own_name.as_ref().map(|_| name.to_string()).unwrap_or_default(),
            table.number.to_string(),
            table.match_number.map(|number| number.to_string()).unwrap_or_default(),
            wire_name(table.game),
            wire_name(table.mode),
            placing.team.map(|team| team.number().to_string()).unwrap_or_default(),
            placing.place.to_string(),
            placing.points.to_string(),
            yes_or_no(placing.solved_ms.is_some()),
            placing.solved_ms.map(seconds).unwrap_or_default(),
            seconds(placing.penalty_ms),
            placing.revealed.to_string(),
            placing.mistakes.to_string(),
            placing.hints.to_string(),
            local_time(table.started_at, &host.app.settings.timezone),
        ]
    };
    #[rustfmt::skip]
    let header = [
        "name", "shown_as", "round", "match", "game", "mode", "team", "place", "points", "solved", "seconds",
        "penalty_seconds", "squares", "mistakes", "hints", "started",
    ];
    let lines = tables.iter().flat_map(|table| table.rows.iter().map(|row| line(table, row)));
    Ok(spreadsheet::download(&format!("room-{code}.csv"), header, lines))
}

pub async fn seen(
    host: Authenticated,
    Path(path): Path<RoomPath>,
    Query(choice): Query<BoardChoice>,
) -> Reply<SeenBy> {
    host.spend(RateLimit::Replay)?;
    Ok(json(host.app.games.seen_by(host.account.id, path.parse()?, &choice).await?))
}

/// The room's link as a picture. It is drawn for any code, so it tells nobody whether a room exists.
pub async fn qr_code(
    RequestContext { app, request, .. }: RequestContext,
    Path(path): Path<RoomPath>,
) -> Result<Raw, Refused> {
    let code = path.parse()?;
    let link = app.settings.room_link(code).unwrap_or_else(|| {
        let reached_by = request.connection_info();
        format!("{}://{}/r/{code}", reached_by.scheme(), reached_by.host())
    });
    let picture = QrCode::new(link).map_err(Refused::bad_request)?.render::<svg::Color<'_>>().build();
    Ok(Raw::text("image/svg+xml", picture))
}
