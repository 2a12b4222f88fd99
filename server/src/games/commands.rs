//! Takes each websocket command to the actor on this node that decides it.

use hunchless_engine::mystery::{self, Country, Resolution};
use hunchless_engine::play;
use hunchless_engine::solver::Budget;
use hunchless_schema::wire::{Accepted, Command, Refusal, RefusalCode, Request};

use super::caller::Caller;
use super::room::JoinOptions;
use super::service::{Games, parse_play_id, parse_room_code};
use crate::runtime::Refused;

fn parse_country(typed: &str) -> Result<Country, Refused> {
    let (code, cause, candidates) = match mystery::resolve(typed) {
        Resolution::Match(country) => return Ok(country),
        Resolution::Ambiguous(all) => {
            (RefusalCode::AmbiguousCountry, "that could be more than one country", all)
        }
        Resolution::Unknown(near) => (RefusalCode::UnknownCountry, "no country has that name", near),
        Resolution::NotInGame => (RefusalCode::UnknownCountry, "that place is not in this game", Vec::new()),
    };
    Err(Refused(Refusal { candidates: Some(candidates), ..Refused::new(code, cause).0 }))
}

impl Games {
    /// In a cluster, this node must own the room or play that the command names. A solo start does not come here.
    ///
    /// A future is as large as its largest branch, and one is made for every tap. So the rare branches are boxed.
    pub async fn execute(
        &self,
        caller: &Caller,
        Request { id, command }: Request,
    ) -> Result<Accepted, Refused> {
        let make_move = |play, command, budget| self.make_move(caller, &id, play, command, budget);
        match command {
            Command::Tap { play, cell, state } => {
                make_move(parse_play_id(&play)?, play::Command::Tap(cell, state), Budget::TAP).await?;
            }
            Command::Hint { play } => {
                make_move(parse_play_id(&play)?, play::Command::Hint, Budget::HINT).await?
            }
            Command::Share { play, cell } => {
                make_move(parse_play_id(&play)?, play::Command::Share(cell), Budget::TAP).await?;
            }
            Command::Guess { play, country } => {
                let play = parse_play_id(&play)?;
                make_move(play, play::Command::Guess(parse_country(&country)?), Budget::TAP).await?;
            }
            Command::Resume { play, after } => {
                Box::pin(self.resume(caller, parse_play_id(&play)?, after)).await?
            }
            Command::Start(start) => {
                let room = start.room.as_deref().unwrap_or_default();
                Box::pin(self.start_round(caller, &id, room, &start)).await?;
            }
            Command::Join { room, spectate, recap } => {
                let (code, seat) =
                    Box::pin(self.join(caller, &id, &room, JoinOptions { spectate, recap })).await?;
                return Ok(Accepted { room: Some(code), seat: Some(seat), ..Accepted::default() });
            }
            Command::Unfollow { room } => Box::pin(self.unfollow(caller, parse_room_code(&room)?)).await,
            Command::Room { room, order } => Box::pin(self.order(caller, &id, &room, order)).await?,
            Command::Ping => {}
        }
        Ok(Accepted::default())
    }
}
