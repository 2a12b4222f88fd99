//! The routes that begin and end sessions.

use actix_web::http::header::{AcceptLanguage, Header};
use actix_web::web::Json;
use actix_web::{CustomizeResponder, HttpRequest, Responder};
use hunchless_schema::wire::{CodeRequest, CodeSent, Done, LinkCode, NewGuest, SignOut, SignedIn, Verify};

use super::context::RequestContext;
use super::listeners::{Reply, Shared};
use crate::accounts::{Requester, sign_in};
use crate::admission::RateLimit;
use crate::runtime::{Refused, clock};
use crate::store::{Account, Token};

/// A reply that also sets or clears the session's cookie.
pub type WithCookie<T> = Result<CustomizeResponder<Json<T>>, Refused>;

fn signed_in(visitor: &RequestContext<'_>, (account, token): (Account, Token)) -> WithCookie<SignedIn> {
    let cookie = visitor.session_cookie(Some(&token));
    Ok(Json(SignedIn { token: token.0, player: account.to_wire() }).customize().add_cookie(&cookie))
}

pub fn signed_out(visitor: &RequestContext<'_>) -> WithCookie<Done> {
    Ok(Json(Done {}).customize().add_cookie(&visitor.session_cookie(None)))
}

/// Who someone is before they sign in.
async fn newcomer(visitor: &RequestContext<'_>) -> Result<Requester, Refused> {
    visitor.check_origin()?;
    Ok(Requester { address: visitor.address, account: visitor.account().await?.map(|account| account.id) })
}

pub async fn guest(app: Shared, request: HttpRequest, Json(guest): Json<NewGuest>) -> WithCookie<SignedIn> {
    let visitor = RequestContext::admit(*app, &request)?;
    visitor.check_origin()?;
    app.overload.admit()?;
    app.limits.spend_as_visitor(RateLimit::NewGuest, None, visitor.address)?;
    signed_in(&visitor, app.store.create_guest(guest.name, clock::now()).await?)
}

pub async fn request_code(
    app: Shared,
    request: HttpRequest,
    Json(asked): Json<CodeRequest>,
) -> Reply<CodeSent> {
    let requester = newcomer(&RequestContext::admit(*app, &request)?).await?;
    let accepted = AcceptLanguage::parse(&request).map(|header| header.ranked()).unwrap_or_default();
    let languages: Vec<_> =
        asked.language.into_iter().chain(accepted.iter().map(ToString::to_string)).collect();
    Ok(Json(sign_in::request(*app, requester, &asked.email, &languages).await?))
}

pub async fn verify(app: Shared, request: HttpRequest, Json(typed): Json<Verify>) -> WithCookie<SignedIn> {
    let visitor = RequestContext::admit(*app, &request)?;
    let requester = newcomer(&visitor).await?;
    // A browser is about to lose the cookie of its last session, and could then never end it.
    signed_in(&visitor, sign_in::verify(*app, requester, &typed, visitor.cookie_token()).await?)
}

pub async fn link(app: Shared, request: HttpRequest) -> Reply<LinkCode> {
    let account = RequestContext::admit(*app, &request)?.acting_account().await?;
    Ok(Json(sign_in::offer_link(*app, account.id).await?))
}

pub async fn claim(app: Shared, request: HttpRequest, Json(link): Json<LinkCode>) -> WithCookie<SignedIn> {
    let visitor = RequestContext::admit(*app, &request)?;
    let requester = newcomer(&visitor).await?;
    signed_in(&visitor, sign_in::claim_link(*app, requester, &link.code, visitor.cookie_token()).await?)
}

pub async fn sign_out(app: Shared, request: HttpRequest, Json(asked): Json<SignOut>) -> WithCookie<Done> {
    let visitor = RequestContext::admit(*app, &request)?;
    let account = visitor.acting_account().await?;
    let change = if asked.everywhere == Some(true) {
        app.store.end_sessions(account.id, clock::now()).await?
    } else {
        app.store.end_session(visitor.required_token()?.key(), clock::now()).await?
    };
    app.account_changes.apply(*app, change).await;
    signed_out(&visitor)
}
