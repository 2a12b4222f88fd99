//! The routes that open a room and invite others to it. All else about rooms happens on the websocket.

use actix_web::web::{Json, Path};
use actix_web::{HttpRequest, HttpResponse};
use hunchless_engine::room::Setup;
use hunchless_schema::wire::RoomCreated;
use qrcode::QrCode;
use qrcode::render::svg;

use super::context::RequestContext;
use super::listeners::Shared;
use crate::admission::RateLimit;
use crate::games::room;
use crate::runtime::Refused;

pub async fn create(
    app: Shared,
    request: HttpRequest,
    Json(setup): Json<Setup>,
) -> Result<Json<RoomCreated>, Refused> {
    let visitor = RequestContext::admit(*app, &request)?;
    let creator = visitor.acting_account().await?;
    visitor.spend(RateLimit::NewRoom, &creator)?;
    Ok(Json(RoomCreated { code: room::create(*app, &creator, visitor.address, setup).await? }))
}

/// The room's link as a picture. It is drawn for any code, so it tells nobody whether a room exists.
pub async fn qr_code(
    app: Shared,
    request: HttpRequest,
    typed: Path<String>,
) -> Result<HttpResponse, Refused> {
    RequestContext::admit(*app, &request)?;
    let code = room::parse_code(&typed)?;
    let link = app.settings.room_link(code).unwrap_or_else(|| {
        let reached_by = request.connection_info();
        format!("{}://{}/r/{code}", reached_by.scheme(), reached_by.host())
    });
    let picture = QrCode::new(link).map_err(Refused::bad_request)?.render::<svg::Color<'_>>().build();
    Ok(HttpResponse::Ok().content_type("image/svg+xml").body(picture))
}
