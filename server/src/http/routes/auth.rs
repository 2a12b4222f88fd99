//! The routes that begin and end sessions.

use actix_web::http::header::{AcceptLanguage, Header};
use hunchless_schema::wire::{
    CodeRequest, CodeSent, Done, LinkClaim, LinkCode, NewGuest, SessionEnd, SignOut, SignedIn, Verify,
};

use crate::accounts::sign_in::CarriedTokens;
use crate::accounts::{Requester, sign_in};
use crate::admission::{RateLimit, check_name};
use crate::app::App;
use crate::http::access::{Authenticated, Leaving};
use crate::http::context::{RequestContext, no_session};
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

fn carried(context: &RequestContext) -> CarriedTokens {
    CarriedTokens { own: context.required_token().ok(), cookie: context.cookie_token() }
}

pub async fn guest(context: RequestContext, Body(guest): Body<NewGuest>) -> Reply<SignedIn> {
    let App { admission, store, settings, .. } = context.app;
    admission.overload.admit()?;
    guest.name.iter().try_for_each(|name| check_name(&settings.words, name))?;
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
    let (account, token) =
        sign_in::verify(&context.app.accounts, requester, &typed, carried(&context)).await?;
    signed_in(&context, &account, token)
}

pub async fn link(Authenticated { app, account, .. }: Authenticated) -> Reply<LinkCode> {
    Ok(json(sign_in::offer_link(&app.accounts, account.id).await?))
}

pub async fn claim(context: RequestContext, Body(link): Body<LinkClaim>) -> Reply<SignedIn> {
    let requester = requester(&context).await?;
    let (account, token) =
        sign_in::claim_link(&context.app.accounts, requester, &link, carried(&context)).await?;
    signed_in(&context, &account, token)
}

pub async fn sign_out(Leaving { context, account }: Leaving, Body(asked): Body<SignOut>) -> Reply<Done> {
    let everywhere = asked.everywhere == Some(true);
    match account {
        Ok(account) => {
            let only = if everywhere { None } else { Some(context.required_token()?.key()) };
            let change = context.app.store.sign_out(account.id, only, clock::now()).await?;
            context.app.account_changes.apply(change).await;
        }
        Err(SessionEnd::SignedOutEverywhere) => {}
        Err(_) if everywhere => return Err(no_session()),
        Err(_) => {}
    }
    signed_out(&context)
}
