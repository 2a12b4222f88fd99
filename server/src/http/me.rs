//! The routes about one's own account. None takes an id, so none can reach another player's.

use actix_web::web::{Json, Payload, Query};
use actix_web::{HttpRequest, HttpResponse, Responder};
use hunchless_schema::wire::{Deletion, Done, Export, History, Me, Paging, Player, Rename};

use super::auth::{WithCookie, signed_out};
use super::visitor::Visitor;
use super::{Reply, Shared};
use crate::limits::Action;
use crate::refused::Refused;
use crate::socket::{Caller, Outbox};
use crate::store::{Account, SESSION_MS};
use crate::{clock, history, sign_in, socket};

/// A session in use is given its whole length again this often.
const RENEWAL_MS: u64 = 7 * 24 * 3_600_000;

pub async fn show(app: Shared, request: HttpRequest) -> WithCookie<Me> {
    let (visitor, now) = (Visitor::admit(*app, &request)?, clock::now());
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
    let account = Visitor::admit(*app, &request)?.acting_account().await?;
    app.store.rename(account.id, &name).await?;
    Ok(Json(Account { name: Some(name), ..account }.to_wire()))
}

pub async fn history(app: Shared, request: HttpRequest, Query(paging): Query<Paging>) -> Reply<History> {
    let account = Visitor::admit(*app, &request)?.required_session().await?.account;
    Ok(Json(history::page(*app, account.id, paging.after.as_deref()).await?))
}

pub async fn export(app: Shared, request: HttpRequest) -> Reply<Export> {
    let visitor = Visitor::admit(*app, &request)?;
    let account = visitor.required_session().await?.account;
    visitor.spend(Action::Export, &account)?;
    Ok(Json(history::export(*app, &account).await?))
}

pub async fn delete(app: Shared, request: HttpRequest, Json(asked): Json<Deletion>) -> WithCookie<Done> {
    let visitor = Visitor::admit(*app, &request)?;
    let account = visitor.acting_account().await?;
    let asker = sign_in::Asker { address: visitor.address, account: Some(account.id) };
    sign_in::delete_account(*app, asker, &account, asked.code.as_deref()).await?;
    signed_out(&visitor)
}

pub async fn connect(app: Shared, request: HttpRequest, _: Payload) -> Result<HttpResponse, Refused> {
    let (visitor, outbox) = (Visitor::admit(*app, &request)?, Outbox::default());
    // Listed before the session is read, so that an ending of the session cannot fall between the two.
    let listing = app.0.sockets.list(visitor.required_token()?.key(), outbox.clone());
    let session = visitor.acting_session().await?;
    let caller = Caller { account: session.account.id, address: visitor.address, outbox };
    socket::accept(*app, caller, (listing, session.ends), &request)
}
