//! The route that reads back a play that is over.

use actix_web::HttpRequest;
use actix_web::web::{Json, Path};
use hunchless_schema::wire::Replay;

use super::Shared;
use super::visitor::Visitor;
use crate::limits::Action;
use crate::play;
use crate::refused::Refused;

pub async fn replay(app: Shared, request: HttpRequest, id: Path<String>) -> Result<Json<Replay>, Refused> {
    let visitor = Visitor::admit(*app, &request)?;
    let account = visitor.required_session().await?.account;
    visitor.spend(Action::Replay, &account)?;
    Ok(Json(play::replay(*app, account.id, play::parse_id(&id)?).await?))
}
