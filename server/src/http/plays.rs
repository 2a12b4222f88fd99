//! The route that reads back a play that is over.

use actix_web::HttpRequest;
use actix_web::web::{Json, Path};
use hunchless_schema::wire::Replay;

use super::context::RequestContext;
use super::listeners::Shared;
use crate::admission::RateLimit;
use crate::games::{play, replay};
use crate::runtime::Refused;

pub async fn replay(app: Shared, request: HttpRequest, id: Path<String>) -> Result<Json<Replay>, Refused> {
    let visitor = RequestContext::admit(*app, &request)?;
    let account = visitor.required_session().await?.account;
    visitor.spend(RateLimit::Replay, &account)?;
    Ok(Json(replay::replay(*app, account.id, play::parse_id(&id)?).await?))
}
