//! Takes each command to the actor that decides it.

use hunchless_engine::PlayId;
use hunchless_engine::play::Command as Move;
use hunchless_engine::solver::Budget;
use hunchless_schema::wire::{Accepted, Command, CommandId};

use super::Caller;
use crate::app::App;
use crate::refused::Refused;
use crate::{play, room};

fn play_id(text: &str) -> Result<PlayId, Refused> {
    text.parse().map_err(|_| Refused::not_found("play"))
}

pub async fn dispatch(
    app: &'static App,
    caller: &Caller,
    id: &CommandId,
    command: Command,
) -> Result<Accepted, Refused> {
    let mut accepted = Accepted::default();
    match command {
        Command::Start(start) => match &start.room {
            Some(room) => room::start_round(app, caller, id, room, &start).await?,
            None => accepted.play = Some(play::solo::start(app, caller, id, &start).await?),
        },
        Command::Join { room, spectate, recap } => {
            let (code, seat) = room::join(app, caller, id, &room, room::Entrance { spectate, recap }).await?;
            (accepted.room, accepted.seat) = (Some(code), Some(seat));
        }
        Command::Room { room, order } => room::order(app, caller, id, &room, order).await?,
        Command::Tap { play, cell, state } => {
            play::make_move(app, caller, id, play_id(&play)?, Move::Tap(cell, state), Budget::TAP).await?
        }
        Command::Hint { play } => {
            play::make_move(app, caller, id, play_id(&play)?, Move::Hint, Budget::HINT).await?
        }
        Command::Resume { play, after } => play::resume(app, caller, play_id(&play)?, after).await?,
        Command::Ping => {}
    }
    Ok(accepted)
}
