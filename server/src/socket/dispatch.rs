//! Decides whether a command runs on this node or is forwarded to another.

use hunchless_schema::wire::{Accepted, Command, Request};

use super::room_codes;
use crate::app::App;
use crate::cluster::OwnerRoutes;
use crate::games::{Caller, room_named_by};
use crate::runtime::{METRICS, Refused};

/// A future is as large as its largest branch, and one is made for every tap. So the rare branches are boxed.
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
            let play = Box::pin(app.games.start_solo(caller, &request.id, start)).await?;
            started = Some(play);
            request.command = Command::Resume { play: play.into(), after: None };
        }
        _ => {}
    }
    let room = room_named_by(&request.command).map(str::to_owned);
    let route = async |request| match app.cluster {
        Some(cluster) => Box::pin(routes.send(cluster, caller, request)).await,
        None => app.games.execute(caller, request).await,
    };
    let accepted = match room {
        Some(typed) => Box::pin(room_codes::limit_guesses(app, caller, &typed, route(request))).await?,
        None => route(request).await?,
    };
    Ok(Accepted { play: started, ..accepted })
}
