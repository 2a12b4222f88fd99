//! Routes by which someone becomes a player and connects.

use actix_web::web::{Json, Payload};
use actix_web::{HttpRequest, HttpResponse};
use hunchless_schema::wire::{Me, NewGuest, Player, Rename, SignedIn};

use super::Shared;
use super::visitor::{SESSION, Visitor};
use crate::limits::Action;
use crate::refused::Refused;
use crate::socket::{Caller, Outbox};
use crate::store::Account;
use crate::{clock, socket};

pub async fn create_guest(
    app: Shared,
    request: HttpRequest,
    Json(guest): Json<NewGuest>,
) -> Result<HttpResponse, Refused> {
    let visitor = Visitor::admit(*app, &request)?;
    visitor.check_origin()?;
    app.limits.spend(Action::NewGuest, visitor.address)?;
    let now = clock::now();
    let (account, token) =
        app.store.create_guest(guest.name, now, now.plus(SESSION.whole_milliseconds() as u64)).await?;
    Ok(HttpResponse::Ok()
        .cookie(visitor.session_cookie(token.clone()))
        .json(SignedIn { token, player: account.to_wire() }))
}

pub async fn me(app: Shared, request: HttpRequest) -> Result<Json<Me>, Refused> {
    let account = Visitor::admit(*app, &request)?.account().await?;
    Ok(Json(Me { player: account.as_ref().map(Account::to_wire) }))
}

pub async fn rename(
    app: Shared,
    request: HttpRequest,
    Json(Rename { name }): Json<Rename>,
) -> Result<Json<Player>, Refused> {
    let account = Visitor::admit(*app, &request)?.acting_account().await?;
    app.store.rename(account.id, &name).await?;
    Ok(Json(Account { name: Some(name), ..account }.to_wire()))
}

pub async fn connect(app: Shared, request: HttpRequest, body: Payload) -> Result<HttpResponse, Refused> {
    let visitor = Visitor::admit(*app, &request)?;
    let caller = Caller {
        account: visitor.acting_account().await?.id,
        address: visitor.address,
        outbox: Outbox::default(),
    };
    socket::accept(*app, caller, &request, body)
}
