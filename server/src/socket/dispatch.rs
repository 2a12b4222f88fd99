//! Takes each command to the actor that decides it.

use hunchless_engine::mystery::{self, Country, Resolution};
use hunchless_engine::play::Command as Move;
use hunchless_engine::solver::Budget;
use hunchless_schema::wire::{Accepted, Command, CommandId, Refusal, RefusalCode};

use super::Caller;
use crate::app::App;
use crate::play::parse_id;
use crate::refused::Refused;
use crate::{play, room};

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
            None => {
                let play = play::solo::start(app, caller, id, &start).await?;
                play::resume(app, caller, play, None).await?;
                accepted.play = Some(play);
            }
        },
        Command::Join { room, spectate, recap } => {
            let (code, seat) = room::join(app, caller, id, &room, room::Entrance { spectate, recap }).await?;
            (accepted.room, accepted.seat) = (Some(code), Some(seat));
        }
        Command::Room { room, order } => room::order(app, caller, id, &room, order).await?,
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
        Command::Resume { play, after } => play::resume(app, caller, parse_id(&play)?, after).await?,
        Command::Ping => {}
    }
    Ok(accepted)
}
