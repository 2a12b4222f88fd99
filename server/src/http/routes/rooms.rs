//! The routes that open a room and invite others to it. All else about rooms happens on the websocket.

use hunchless_engine::RoomCode;
use hunchless_schema::wire::{BoardChoice, NewRoom, RoomCreated, SeenBy};
use qrcode::QrCode;
use qrcode::render::svg;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::admission::RateLimit;
use crate::games::parse_room_code;
use crate::http::access::Authenticated;
use crate::http::context::RequestContext;
use crate::http::extract::{Body, Path, Query};
use crate::http::responses::{Raw, Reply, json};
use crate::runtime::Refused;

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
