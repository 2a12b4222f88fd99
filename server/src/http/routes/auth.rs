//! The routes that begin and end sessions.

use actix_web::http::header::{AcceptLanguage, Header};
use hunchless_schema::wire::{CodeRequest, CodeSent, Done, LinkCode, NewGuest, SignOut, SignedIn, Verify};

use crate::accounts::{Requester, sign_in};
use crate::admission::RateLimit;
use crate::app::App;
use crate::http::access::Authenticated;
use crate::http::context::RequestContext;
use crate::http::extract::Body;
use crate::http::responses::{Reply, json};
use crate::runtime::{Refused, clock};
use crate::store::{Account, SessionToken};

fn signed_in(context: &RequestContext, account: &Account, token: SessionToken) -> Reply<SignedIn> {
    let cookie = context.session_cookie(Some(&token));
    Ok(json(SignedIn { token: token.0, player: account.to_wire() }).with_cookie(cookie))
}

pub fn signed_out(context: &RequestContext) -> Reply<Done> {
    Ok(json(Done {}).with_cookie(context.session_cookie(None)))
}

async fn requester(context: &RequestContext) -> Result<Requester, Refused> {
    Ok(Requester { address: context.address, account: context.account_id().await? })
}

pub async fn guest(context: RequestContext, Body(guest): Body<NewGuest>) -> Reply<SignedIn> {
    let App { admission, store, .. } = context.app;
    admission.overload.admit()?;
    admission.rate_limits.spend_by_token(RateLimit::NewGuest, None, context.address)?;
    let (account, token) = store.create_guest(guest.name, clock::now()).await?;
    signed_in(&context, &account, token)
}

pub async fn request_code(context: RequestContext, Body(asked): Body<CodeRequest>) -> Reply<CodeSent> {
    let requester = requester(&context).await?;
    let accepted = AcceptLanguage::parse(&context.request).map(|header| header.ranked()).unwrap_or_default();
    let languages: Vec<_> =
        asked.language.into_iter().chain(accepted.iter().map(ToString::to_string)).collect();
    Ok(json(sign_in::request_code(&context.app.accounts, requester, &asked.email, &languages).await?))
}

pub async fn verify(context: RequestContext, Body(typed): Body<Verify>) -> Reply<SignedIn> {
    let requester = requester(&context).await?;
    // A browser is about to lose the cookie of its last session, and could then never end it.
    let replaced = context.cookie_token();
    let (account, token) = sign_in::verify(&context.app.accounts, requester, &typed, replaced).await?;
    signed_in(&context, &account, token)
}

pub async fn link(Authenticated { app, account, .. }: Authenticated) -> Reply<LinkCode> {
    Ok(json(sign_in::offer_link(&app.accounts, account.id).await?))
}

pub async fn claim(context: RequestContext, Body(link): Body<LinkCode>) -> Reply<SignedIn> {
    let requester = requester(&context).await?;
    let replaced = context.cookie_token();
    let (account, token) =
        sign_in::claim_link(&context.app.accounts, requester, &link.code, replaced).await?;
    signed_in(&context, &account, token)
}

pub async fn sign_out(
    Authenticated { app, context, account }: Authenticated,
    Body(asked): Body<SignOut>,
) -> Reply<Done> {
    let change = if asked.everywhere == Some(true) {
        app.store.end_sessions(account.id, clock::now()).await?
    } else {
        app.store.end_session(context.required_token()?.key(), clock::now()).await?
    };
    app.account_changes.apply(change).await;
    signed_out(&context)
}
