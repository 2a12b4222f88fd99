//! The routes about one's own account. None takes an id, so none can reach another player's.

use actix_web::web::{Json, Payload, Query};
use actix_web::{HttpRequest, HttpResponse, Responder};
use hunchless_schema::wire::{Deletion, Done, Export, History, Me, Paging, Player, Rename};

use super::auth::{WithCookie, signed_out};
use super::context::RequestContext;
use super::listeners::{Reply, Shared};
use crate::accounts::{history, sign_in};
use crate::admission::RateLimit;
use crate::games::Caller;
use crate::outbox::Outbox;
use crate::runtime::{Refused, clock};
use crate::socket;
use crate::store::{Account, SESSION_MS};

/// A session in use is given its whole length again this often.
const RENEWAL_MS: u64 = 7 * 24 * 3_600_000;

pub async fn show(app: Shared, request: HttpRequest) -> WithCookie<Me> {
    let (visitor, now) = (RequestContext::admit(*app, &request)?, clock::now());
    let session = visitor.session().await?;
    let reply = Json(Me { player: session.as_ref().map(|session| session.account.to_wire()) }).customize();
    if session.is_none_or(|session| session.ends.since(now) > SESSION_MS - RENEWAL_MS) {
        return Ok(reply);
    }
    let token = visitor.required_token()?;
    app.store.renew_session(token.key(), now).await?;
    Ok(reply.add_cookie(&visitor.session_cookie(Some(&token))))
}

pub async fn rename(app: Shared, request: HttpRequest, Json(Rename { name }): Json<Rename>) -> Reply<Player> {
    let account = RequestContext::admit(*app, &request)?.acting_account().await?;
    app.store.rename(account.id, &name).await?;
    Ok(Json(Account { name: Some(name), ..account }.to_wire()))
}

pub async fn history(app: Shared, request: HttpRequest, Query(paging): Query<Paging>) -> Reply<History> {
    let account = RequestContext::admit(*app, &request)?.required_session().await?.account;
    Ok(Json(history::page(*app, account.id, paging.after.as_deref()).await?))
}

pub async fn export(app: Shared, request: HttpRequest) -> Reply<Export> {
    let visitor = RequestContext::admit(*app, &request)?;
    let account = visitor.required_session().await?.account;
    visitor.spend(RateLimit::Export, &account)?;
    Ok(Json(history::export(*app, &account).await?))
}

pub async fn delete(app: Shared, request: HttpRequest, Json(asked): Json<Deletion>) -> WithCookie<Done> {
    let visitor = RequestContext::admit(*app, &request)?;
    let account = visitor.acting_account().await?;
    let requester = sign_in::Requester { address: visitor.address, account: Some(account.id) };
    sign_in::delete_account(*app, requester, &account, asked.code.as_deref()).await?;
    signed_out(&visitor)
}

pub async fn connect(app: Shared, request: HttpRequest, _: Payload) -> Result<HttpResponse, Refused> {
    let (visitor, outbox) = (RequestContext::admit(*app, &request)?, Outbox::default());
    // Listed before the session is read, so that an ending of the session cannot fall between the two.
    let registration = app.0.sockets.list(visitor.required_token()?.key(), outbox.clone());
    let session = visitor.acting_session().await?;
    let caller = Caller { account: session.account.id, address: visitor.address, outbox };
    socket::accept(*app, caller, (registration, session.ends), &request)
}
