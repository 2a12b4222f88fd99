//! The route that reads back a play that is over.

use actix_web::HttpRequest;
use actix_web::web::{Json, Path};
use hunchless_schema::wire::Replay;

use super::Shared;
use super::visitor::Visitor;
use crate::play;
use crate::refused::Refused;

pub async fn replay(app: Shared, request: HttpRequest, id: Path<String>) -> Result<Json<Replay>, Refused> {
    let account = Visitor::admit(*app, &request)?.required_account().await?;
    Ok(Json(play::replay(*app, account.id, id.parse().map_err(|_| Refused::not_found("play"))?).await?))
}
