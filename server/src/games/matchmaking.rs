//! Finds a visitor a public room that is about to start, or opens one.

use hunchless_engine::RoomCode;
use hunchless_engine::room::{BREAK_MS, Game};
use hunchless_schema::wire::{PlayingNow, Switch};

use super::rooms::{CODE_TRIES, no_free_code};
use super::service::Games;
use crate::runtime::{Refused, clock};
use crate::store::StoreError;

impl Games {
    pub async fn find_public_room(&self, game: Game) -> Result<RoomCode, Refused> {
        let admission = self.context.admission;
        admission.switches.check(Switch::PublicRooms)?;
        admission.switches.check_room(game)?;
        admission.overload.admit()?;
        for _ in 0..CODE_TRIES {
            let (spare, now) = (RoomCode::draw(&mut rand::rng()), clock::now());
            match self.context.store.find_public_room(game, spare, now, now.plus(BREAK_MS)).await {
                Err(StoreError::Conflict) => {}
                found => return Ok(found?),
            }
        }
        Err(no_free_code())
    }

    pub async fn playing_now(&self) -> Result<PlayingNow, Refused> {
        let count = |game| self.context.store.playing_in_public(game, clock::now());
        let (deduction, mystery) = tokio::try_join!(count(Game::Deduction), count(Game::Mystery))?;
        Ok(PlayingNow { deduction, mystery })
    }
}
