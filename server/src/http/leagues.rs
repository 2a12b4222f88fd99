//! The routes of private leagues. To anyone who is not a member, a league does not exist.

use actix_web::HttpRequest;
use actix_web::web::{Json, Path};
use hunchless_schema::wire::{Done, Invite, League, Leagues, NewLeague, Reason};

use super::context::RequestContext;
use super::listeners::{Reply, Shared};
use crate::admission::RateLimit;
use crate::app::App;
use crate::runtime::{Refused, clock};
use crate::store::{AccountId, MAX_LEAGUES, MAX_MEMBERS, NotJoined};

impl From<NotJoined> for Refused {
    fn from(cause: NotJoined) -> Self {
        match cause {
            NotJoined::NoSuchInvite => Self::not_found("invitation; ask for a new link"),
            NotJoined::Full => Self::forbidden(format_args!("a league has at most {MAX_MEMBERS} members"))
                .because(Reason::LeagueFull),
            NotJoined::TooMany => {
                Self::forbidden(format_args!("a player is in at most {MAX_LEAGUES} leagues"))
                    .because(Reason::TooManyLeagues)
            }
        }
    }
}

pub async fn find(app: &App, id: String, member: AccountId) -> Result<League, Refused> {
    app.store.league(id, member).await?.ok_or_else(|| Refused::not_found("league"))
}

fn check_runs(league: &League, account: AccountId) -> Result<(), Refused> {
    let runs_it = league.members.first().is_some_and(|first| first.player == account.to_string());
    if runs_it { Ok(()) } else { Err(Refused::forbidden("only whoever runs the league can do that")) }
}

pub async fn list(app: Shared, request: HttpRequest) -> Reply<Leagues> {
    let account = RequestContext::admit(*app, &request)?.required_session().await?.account;
    Ok(Json(Leagues { leagues: app.store.leagues(account.id).await? }))
}

pub async fn create(app: Shared, request: HttpRequest, Json(league): Json<NewLeague>) -> Reply<League> {
    let visitor = RequestContext::admit(*app, &request)?;
    let founder = visitor.acting_account().await?;
    visitor.spend(RateLimit::NewLeague, &founder)?;
    Ok(Json(app.store.create_league(league.name, founder.id, clock::now()).await??))
}

pub async fn join(app: Shared, request: HttpRequest, Json(Invite { invite }): Json<Invite>) -> Reply<League> {
    let account = RequestContext::admit(*app, &request)?.acting_account().await?;
    let after_link = invite.rsplit('#').next().unwrap_or_default();
    let invite =
        after_link.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect();
    Ok(Json(app.store.join_league(invite, account.id, clock::now()).await??))
}

pub async fn renew_invite(app: Shared, request: HttpRequest, id: Path<String>) -> Reply<League> {
    let account = RequestContext::admit(*app, &request)?.acting_account().await?;
    let league = find(*app, id.into_inner(), account.id).await?;
    check_runs(&league, account.id)?;
    Ok(Json(League { invite: app.store.renew_invite(league.id.clone()).await?, ..league }))
}

pub async fn remove(app: Shared, request: HttpRequest, path: Path<(String, String)>) -> Reply<Done> {
    let (account, (id, player)) =
        (RequestContext::admit(*app, &request)?.acting_account().await?, path.into_inner());
    let league = find(*app, id, account.id).await?;
    let leaver: AccountId = player.parse().map_err(|_| Refused::not_found("member"))?;
    if leaver != account.id {
        check_runs(&league, account.id)?;
    }
    app.store.leave_league(league.id, leaver).await?;
    Ok(Json(Done {}))
}
