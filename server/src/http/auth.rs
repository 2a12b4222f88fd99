//! The routes that begin and end sessions.

use actix_web::http::header::{AcceptLanguage, Header};
use actix_web::web::Json;
use actix_web::{CustomizeResponder, HttpRequest, Responder};
use hunchless_schema::wire::{CodeRequest, CodeSent, Done, LinkCode, NewGuest, SignOut, SignedIn, Verify};

use super::visitor::Visitor;
use super::{Reply, Shared};
use crate::limits::Action;
use crate::refused::Refused;
use crate::store::{Account, AccountId, Token};
use crate::{clock, sign_in};

/// A reply that also sets or clears the session's cookie.
pub type WithCookie<T> = Result<CustomizeResponder<Json<T>>, Refused>;

fn signed_in(visitor: &Visitor<'_>, (account, token): (Account, Token)) -> WithCookie<SignedIn> {
    let cookie = visitor.session_cookie(Some(&token));
    Ok(Json(SignedIn { token: token.0, player: account.to_wire() }).customize().add_cookie(&cookie))
}

/// A browser is about to lose the cookie of its last session, and could then never end it.
async fn signed_in_instead(
    app: Shared,
    visitor: &Visitor<'_>,
    admitted: (Account, Token),
) -> WithCookie<SignedIn> {
    if let Some(last) = visitor.cookie_token() {
        // The code is used up, so a failure here must not undo the sign-in.
        if let Ok(bulletin) = app.store.end_session(last.key(), clock::now()).await {
            app.bulletins.obey(*app, bulletin).await;
        }
    }
    signed_in(visitor, admitted)
}

pub fn signed_out(visitor: &Visitor<'_>) -> WithCookie<Done> {
    Ok(Json(Done {}).customize().add_cookie(&visitor.session_cookie(None)))
}

/// Who someone was before they signed in.
async fn newcomer(visitor: &Visitor<'_>) -> Result<Option<AccountId>, Refused> {
    visitor.check_origin()?;
    Ok(visitor.account().await?.map(|account| account.id))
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
    let visitor = Visitor::admit(*app, &request)?;
    visitor.check_origin()?;
    let accepted = AcceptLanguage::parse(&request).map(|header| header.ranked()).unwrap_or_default();
    let languages = asked.language.into_iter().chain(accepted.iter().map(ToString::to_string)).collect();
    Ok(Json(sign_in::request(*app, visitor.address, &asked.email, languages).await?))
}

pub async fn verify(app: Shared, request: HttpRequest, Json(typed): Json<Verify>) -> WithCookie<SignedIn> {
    let visitor = Visitor::admit(*app, &request)?;
    let admitted = sign_in::verify(*app, visitor.address, &typed, newcomer(&visitor).await?).await?;
    signed_in_instead(app, &visitor, admitted).await
}

pub async fn link(app: Shared, request: HttpRequest) -> Reply<LinkCode> {
    let account = Visitor::admit(*app, &request)?.acting_account().await?;
    Ok(Json(sign_in::offer_link(*app, account.id).await?))
}

pub async fn claim(app: Shared, request: HttpRequest, Json(link): Json<LinkCode>) -> WithCookie<SignedIn> {
    let visitor = Visitor::admit(*app, &request)?;
    let admitted = sign_in::claim_link(*app, visitor.address, &link.code, newcomer(&visitor).await?).await?;
    signed_in_instead(app, &visitor, admitted).await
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
