//! The route that opens a room. All else about rooms happens on the websocket.

use actix_web::HttpRequest;
use actix_web::web::Json;
use hunchless_engine::room::Setup;
use hunchless_schema::wire::RoomCreated;

use super::Shared;
use super::visitor::Visitor;
use crate::limits::Action;
use crate::refused::Refused;
use crate::room;

pub async fn create(
    app: Shared,
    request: HttpRequest,
    Json(setup): Json<Setup>,
) -> Result<Json<RoomCreated>, Refused> {
    let visitor = Visitor::admit(*app, &request)?;
    let creator = visitor.acting_account().await?;
    app.limits.spend(Action::NewRoom, visitor.address)?;
    Ok(Json(RoomCreated { code: room::create(*app, &creator, setup).await? }))
}
