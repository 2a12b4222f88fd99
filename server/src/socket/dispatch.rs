//! Takes each command to the actor that decides it.
//!
//! A future is as large as its largest branch, and one is made for every tap. So the rare branches are boxed.

use hunchless_engine::mystery::{self, Country, Resolution};
use hunchless_engine::play::Command as Move;
use hunchless_engine::solver::Budget;
use hunchless_schema::wire::{Accepted, Command, Refusal, RefusalCode, Request};

use super::room_codes;
use crate::app::App;
use crate::cluster::OwnerRoutes;
use crate::games::{Caller, parse_id, play, room, solo};
use crate::runtime::{METRICS, Refused};

fn country(typed: &str) -> Result<Country, Refused> {
    let (code, cause, candidates) = match mystery::resolve(typed) {
        Resolution::Match(country) => return Ok(country),
        Resolution::Ambiguous(all) => {
            (RefusalCode::AmbiguousCountry, "that could be more than one country", all)
        }
        Resolution::Unknown(near) => (RefusalCode::UnknownCountry, "no country has that name", near),
    };
    Err(Refused(Refusal { candidates: Some(candidates), ..Refused::new(code, cause).0 }))
}

/// Takes a command of a socket on this node to the node that must decide it.
pub async fn dispatch(
    app: &'static App,
    caller: &Caller,
    routes: &OwnerRoutes,
    mut request: Request,
) -> Result<Accepted, Refused> {
    let mut started = None;
    match &request.command {
        Command::Resume { .. } => METRICS.resumes.inc(),
        // Any node can store a new solo play. Following it is then up to its owner.
        Command::Start(start) if start.room.is_none() => {
            let play = *started.insert(Box::pin(solo::start(app, caller, &request.id, start)).await?);
            request.command = Command::Resume { play: play.into(), after: None };
        }
        _ => {}
    }
    let room = room_codes::named_by(&request.command).map(str::to_owned);
    let route = async |request| match &app.cluster {
        Some(cluster) => Box::pin(routes.route(app, cluster, caller, request)).await,
        None => execute(app, caller, request).await,
    };
    let accepted = match room {
        Some(typed) => Box::pin(room_codes::limit_guesses(app, caller, &typed, route(request))).await?,
        None => route(request).await?,
    };
    Ok(Accepted { play: started, ..accepted })
}

/// Puts a command to the actor on this node that decides it.
pub async fn execute(
    app: &'static App,
    caller: &Caller,
    Request { id, command }: Request,
) -> Result<Accepted, Refused> {
    let (id, mut accepted) = (&id, Accepted::default());
    match command {
        Command::Start(start) => {
            Box::pin(room::start_round(app, caller, id, start.room.as_deref().unwrap_or_default(), &start))
                .await?
        }
        Command::Join { room, spectate, recap } => {
            let (code, seat) =
                Box::pin(room::join(app, caller, id, &room, room::JoinOptions { spectate, recap })).await?;
            (accepted.room, accepted.seat) = (Some(code), Some(seat));
        }
        Command::Room { room, order } => Box::pin(room::order(app, caller, id, &room, order)).await?,
        Command::Tap { play, cell, state } => {
            play::make_move(app, caller, id, parse_id(&play)?, Move::Tap(cell, state), Budget::TAP).await?
        }
        Command::Hint { play } => {
            play::make_move(app, caller, id, parse_id(&play)?, Move::Hint, Budget::HINT).await?
        }
        Command::Guess { play, country: typed } => {
            play::make_move(app, caller, id, parse_id(&play)?, Move::Guess(country(&typed)?), Budget::TAP)
                .await?
        }
        Command::Resume { play, after } => {
            Box::pin(play::resume(app, caller, parse_id(&play)?, after)).await?
        }
        Command::Ping => {}
    }
    Ok(accepted)
}
