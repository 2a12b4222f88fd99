//! Takes a move, such as a tap or a request for a hint, to its play.

use std::sync::Arc;
use std::time::Instant;

use hunchless_engine::PlayId;
use hunchless_engine::play::Command;
use hunchless_engine::solver::Budget;
use hunchless_schema::wire::{CommandId, RefusalCode};

use super::actor::ActorRef;
use super::caller::Caller;
use super::play::{Move, PlayActor};
use super::room::RequestRoster;
use super::service::Games;
use crate::admission::ChargedTo;
use crate::runtime::{METRICS, Refused};

fn outcome_label(answer: &Result<(), Refused>) -> &'static str {
    match answer {
        Ok(()) => "accepted",
        Err(refused) if refused.is(RefusalCode::NotForced) => "mistake",
        Err(refused) if refused.is(RefusalCode::Unavailable) => "unavailable",
        Err(_) => "refused",
    }
}

impl Games {
    pub async fn make_move(
        &self,
        caller: &Caller,
        id: &CommandId,
        play: PlayId,
        command: Command,
        budget: Budget,
    ) -> Result<(), Refused> {
        let message = Move {
            charged_to: caller.charged_to(),
            id: id.clone(),
            command,
            budget,
            arrived: Instant::now(),
        };
        let answer = self.send_move(play, message).await;
        if command.is_answer() {
            METRICS.taps.with_label_values(&[outcome_label(&answer)]).inc();
        }
        answer
    }

    async fn send_move(&self, id: PlayId, message: Move) -> Result<(), Refused> {
        let play = self.plays.get(message.charged_to, id)?;
        if !play.retained().can_judge(self.context.uptime) {
            // Boxed, so that this rare step does not enlarge every tap's future.
            Box::pin(self.open_play(&play, message.charged_to, id)).await?;
        }
        let message = Arc::new(message);
        // A hint can take the solver far longer, and must not hold up the taps that came before it.
        if message.command.is_answer() {
            play.retained().backlog.list(&message);
        }
        play.ask(message).await
    }

    /// For a move on a play that is not in use on this node, or whose roster is lost or out of date. A room's play
    /// gets its roster here, and the registry keeps that across reloads.
    async fn open_play(
        &self,
        play: &ActorRef<PlayActor>,
        charged_to: ChargedTo,
        id: PlayId,
    ) -> Result<(), Refused> {
        match play.load().await?.room {
            Some(code) => self.rooms.get(charged_to, code)?.ask(RequestRoster(id)).await,
            None => Ok(()),
        }
    }
}
