//! The routes about one's own account. None takes an id, so none can reach another player's.

use hunchless_schema::wire::{
    Deletion, Done, Export, History, Me, Paging, Player, Rename, SessionEnd, Statistics,
};

use super::auth::signed_out;
use crate::accounts::{Requester, history, sign_in};
use crate::admission::{RateLimit, check_name};
use crate::http::access::{Authenticated, Leaving};
use crate::http::context::{RequestContext, no_session};
use crate::http::extract::{Body, Query};
use crate::http::responses::{Reply, json};
use crate::runtime::clock;
use crate::store::{Account, SESSION_MS};

/// A session in use is given its whole length again this often.
const RENEWAL_MS: u64 = 7 * 24 * 3_600_000;

pub async fn show(context: RequestContext) -> Reply<Me> {
    let now = clock::now();
    let Some(session) = context.session().await? else {
        return Ok(json(Me { player: None, ended: context.session_end().await? }));
    };
    let reply = json(Me { player: Some(session.account.to_wire()), ended: None });
    if session.ends.since(now) > SESSION_MS - RENEWAL_MS {
        return Ok(reply);
    }
    let token = context.required_token()?;
    context.app.store.renew_session(token.key(), now).await?;
    Ok(reply.with_cookie(context.session_cookie(Some(&token))))
}

pub async fn rename(
    Authenticated { app, account, .. }: Authenticated,
    Body(Rename { name }): Body<Rename>,
) -> Reply<Player> {
    check_name(&app.settings.words, &name)?;
    app.store.rename(account.id, &name).await?;
    Ok(json(Account { name: Some(name), ..account }.to_wire()))
}

pub async fn history(
    Authenticated { app, account, .. }: Authenticated,
    Query(paging): Query<Paging>,
) -> Reply<History> {
    Ok(json(history::page(&app.accounts, account.id, paging.after.as_deref()).await?))
}

pub async fn statistics(player: Authenticated) -> Reply<Statistics> {
    player.spend(RateLimit::Replay)?;
    Ok(json(history::statistics(&player.app.accounts, player.account.id).await?))
}

pub async fn export(player: Authenticated) -> Reply<Export> {
    player.spend(RateLimit::Export)?;
    Ok(json(history::export(&player.app.accounts, &player.account).await?))
}

pub async fn delete(Leaving { context, account }: Leaving, Body(asked): Body<Deletion>) -> Reply<Done> {
    let account = match account {
        Ok(account) => account,
        Err(SessionEnd::Deleted) => return signed_out(&context),
        Err(_) => return Err(no_session()),
    };
    let requester = Requester { address: context.address, account: Some(account.id) };
    sign_in::delete_account(&context.app.accounts, requester, &account, asked.code.as_deref()).await?;
    signed_out(&context)
}
