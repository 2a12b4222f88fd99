//! Takes each command to the actor that decides it.

use hunchless_engine::solver::Budget;
use hunchless_engine::{PlayId, play as rules};
use hunchless_schema::wire::{Accepted, Command, CommandId};

use super::Caller;
use crate::app::App;
use crate::play::{self, Move, Resume};
use crate::refused::Refused;
use crate::room;

fn play_id(text: &str) -> Result<PlayId, Refused> {
    text.parse().map_err(|_| Refused::not_found("play"))
}

pub async fn dispatch(
    app: &'static App,
    caller: &Caller,
    id: &CommandId,
    command: Command,
) -> Result<Accepted, Refused> {
    let (account, mut accepted) = (caller.account, Accepted::default());
    let mover = |command, budget| Move { account, id: id.clone(), command, budget };
    match command {
        Command::Start(start) => match (start.mode, &start.room) {
            (Some(mode), None) => {
                accepted.play = Some(play::solo::start(app, caller, id, mode, &start).await?)
            }
            (None, Some(room)) => room::start_round(app, caller, id, room, &start).await?,
            _ => return Err(Refused::bad_request("start takes either a mode or a room")),
        },
        Command::Join { room } => {
            let (code, seat) = room::join(app, caller, id, &room).await?;
            (accepted.room, accepted.seat) = (Some(code), Some(seat));
        }
        Command::Tap { play, cell, state } => {
            app.plays.ask(app, play_id(&play)?, mover(rules::Command::Tap(cell, state), Budget::TAP)).await?;
        }
        Command::Hint { play } => {
            app.plays.ask(app, play_id(&play)?, mover(rules::Command::Hint, Budget::HINT)).await?
        }
        Command::Resume { play, after } => {
            app.plays
                .ask(app, play_id(&play)?, Resume { account, outbox: caller.outbox.clone(), after })
                .await?;
        }
        Command::Ping => {}
    }
    Ok(accepted)
}
