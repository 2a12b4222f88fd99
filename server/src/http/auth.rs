//! The routes that begin and end sessions.

use actix_web::http::header::{AcceptLanguage, Header};
use actix_web::web::Json;
use actix_web::{CustomizeResponder, HttpRequest, Responder};
use hunchless_schema::wire::{CodeRequest, CodeSent, Done, LinkCode, NewGuest, SignOut, SignedIn, Verify};

use super::visitor::Visitor;
use super::{Reply, Shared};
use crate::limits::Action;
use crate::refused::Refused;
use crate::sign_in::Asker;
use crate::store::{Account, Token};
use crate::{clock, sign_in};

/// A reply that also sets or clears the session's cookie.
pub type WithCookie<T> = Result<CustomizeResponder<Json<T>>, Refused>;

fn signed_in(visitor: &Visitor<'_>, (account, token): (Account, Token)) -> WithCookie<SignedIn> {
    let cookie = visitor.session_cookie(Some(&token));
    Ok(Json(SignedIn { token: token.0, player: account.to_wire() }).customize().add_cookie(&cookie))
}

pub fn signed_out(visitor: &Visitor<'_>) -> WithCookie<Done> {
    Ok(Json(Done {}).customize().add_cookie(&visitor.session_cookie(None)))
}

/// Who someone is before they sign in.
async fn newcomer(visitor: &Visitor<'_>) -> Result<Asker, Refused> {
    visitor.check_origin()?;
    Ok(Asker { address: visitor.address, account: visitor.account().await?.map(|account| account.id) })
}

pub async fn guest(app: Shared, request: HttpRequest, Json(guest): Json<NewGuest>) -> WithCookie<SignedIn> {
    let visitor = Visitor::admit(*app, &request)?;
    visitor.check_origin()?;
    app.strain.admit()?;
    app.limits.spend_as_visitor(Action::NewGuest, None, visitor.address)?;
    signed_in(&visitor, app.store.create_guest(guest.name, clock::now()).await?)
}

pub async fn request_code(
    app: Shared,
    request: HttpRequest,
    Json(asked): Json<CodeRequest>,
) -> Reply<CodeSent> {
    let asker = newcomer(&Visitor::admit(*app, &request)?).await?;
    let accepted = AcceptLanguage::parse(&request).map(|header| header.ranked()).unwrap_or_default();
    let languages: Vec<_> =
        asked.language.into_iter().chain(accepted.iter().map(ToString::to_string)).collect();
    Ok(Json(sign_in::request(*app, asker, &asked.email, &languages).await?))
}

pub async fn verify(app: Shared, request: HttpRequest, Json(typed): Json<Verify>) -> WithCookie<SignedIn> {
    let visitor = Visitor::admit(*app, &request)?;
    let asker = newcomer(&visitor).await?;
    // A browser is about to lose the cookie of its last session, and could then never end it.
    signed_in(&visitor, sign_in::verify(*app, asker, &typed, visitor.cookie_token()).await?)
}

pub async fn link(app: Shared, request: HttpRequest) -> Reply<LinkCode> {
    let account = Visitor::admit(*app, &request)?.acting_account().await?;
    Ok(Json(sign_in::offer_link(*app, account.id).await?))
}

pub async fn claim(app: Shared, request: HttpRequest, Json(link): Json<LinkCode>) -> WithCookie<SignedIn> {
    let visitor = Visitor::admit(*app, &request)?;
    let asker = newcomer(&visitor).await?;
    signed_in(&visitor, sign_in::claim_link(*app, asker, &link.code, visitor.cookie_token()).await?)
}

pub async fn sign_out(app: Shared, request: HttpRequest, Json(asked): Json<SignOut>) -> WithCookie<Done> {
    let visitor = Visitor::admit(*app, &request)?;
    let account = visitor.acting_account().await?;
    let bulletin = if asked.everywhere == Some(true) {
        app.store.end_sessions(account.id, clock::now()).await?
    } else {
        app.store.end_session(visitor.required_token()?.key(), clock::now()).await?
    };
    app.bulletins.obey(*app, bulletin).await;
    signed_out(&visitor)
}
