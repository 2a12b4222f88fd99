//! The routes of private leagues. To anyone who is neither a member nor invited, a league does not exist.

use hunchless_engine::text::find_code;
use hunchless_schema::wire::{Done, Invite, League, LeaguePreview, Leagues, NewLeague};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::admission::{RateLimit, check_name};
use crate::app::App;
use crate::http::access::Authenticated;
use crate::http::context::RequestContext;
use crate::http::extract::{Body, Path};
use crate::http::responses::{Reply, json};
use crate::runtime::{Refused, clock};
use crate::store::AccountId;

#[derive(Deserialize, JsonSchema)]
pub struct LeaguePath {
    /// A league's id.
    league: String,
}

#[derive(Deserialize, JsonSchema)]
pub struct MemberPath {
    /// A league's id.
    league: String,
    /// The id of one of its members.
    player: String,
}

pub async fn find(app: &App, id: String, member: AccountId) -> Result<League, Refused> {
    app.store.league(id, member).await?.ok_or_else(|| Refused::not_found("league"))
}

fn check_runs(league: &League, account: AccountId) -> Result<(), Refused> {
    let runs_it = league.members.first().is_some_and(|first| first.player == account.to_string());
    if runs_it { Ok(()) } else { Err(Refused::forbidden("only whoever runs the league can do that")) }
}

pub async fn list(Authenticated { app, account, .. }: Authenticated) -> Reply<Leagues> {
    Ok(json(Leagues { leagues: app.store.leagues(account.id).await? }))
}

pub async fn create(founder: Authenticated, Body(league): Body<NewLeague>) -> Reply<League> {
    check_name(&founder.app.settings.words, &league.name)?;
    founder.spend(RateLimit::NewLeague)?;
    Ok(json(founder.app.store.create_league(league.name, founder.account.id, clock::now()).await??))
}

fn read_invite(Invite { invite }: &Invite) -> String {
    let is_invite = |word: &str| word.len() == 24 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    find_code(invite, |word| is_invite(word).then(|| word.to_lowercase())).unwrap_or_default()
}

/// It changes nothing, and is a POST only to keep the invitation out of logs of addresses.
pub async fn preview(context: RequestContext, Body(invite): Body<Invite>) -> Reply<LeaguePreview> {
    let viewer = context.account_id().await?;
    Ok(json(context.app.store.preview_league(read_invite(&invite), viewer).await??))
}

pub async fn join(
    Authenticated { app, account, .. }: Authenticated,
    Body(invite): Body<Invite>,
) -> Reply<League> {
    Ok(json(app.store.join_league(read_invite(&invite), account.id, clock::now()).await??))
}

pub async fn renew_invite(
    Authenticated { app, account, .. }: Authenticated,
    Path(path): Path<LeaguePath>,
) -> Reply<League> {
    let league = find(app, path.league, account.id).await?;
    check_runs(&league, account.id)?;
    Ok(json(League { invite: app.store.renew_invite(league.id.clone()).await?, ..league }))
}

pub async fn remove(
    Authenticated { app, account, .. }: Authenticated,
    Path(path): Path<MemberPath>,
) -> Reply<Done> {
    let leaver: AccountId = path.player.parse().map_err(|_| Refused::not_found("member"))?;
    let Some(league) = app.store.league(path.league, account.id).await? else {
        // Leaving is idempotent: whoever is not in the league has what they asked for.
        return if leaver == account.id { Ok(json(Done {})) } else { Err(Refused::not_found("league")) };
    };
    if leaver != account.id {
        check_runs(&league, account.id)?;
    }
    app.store.leave_league(league.id, leaver).await?;
    Ok(json(Done {}))
}
