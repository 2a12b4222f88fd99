//! The stored boards that a host can choose for a round: a link's, or a daily.

use hunchless_engine::RoomCode;
use hunchless_engine::room::Source;
use hunchless_schema::wire::{BoardChoice, Origin, Reason, SeenBy};

use super::boards::{ChosenBoard, Edition};
use super::context::GameContext;
use super::room::{InsidersView, read_as_insider};
use super::service::Games;
use crate::runtime::{Refused, clock};
use crate::store::AccountId;

impl Games {
    /// `None` if the host has chosen neither, and so wants a new board.
    pub(super) async fn chosen_board(
        &self,
        host: AccountId,
        choice: &BoardChoice,
    ) -> Result<Option<ChosenBoard>, Refused> {
        match (&choice.board, &choice.day) {
            (None, None) => Ok(None),
            (Some(_), Some(_)) => Err(Refused::bad_request("a round takes a board or a day, not both")),
            (None, Some(day)) => self.dated_board(Edition::daily(clock::parse_day(day)?)).await.map(Some),
            (Some(typed), None) => self.linked_board(host, typed).await.map(Some),
        }
    }

    async fn linked_board(&self, host: AccountId, typed: &str) -> Result<ChosenBoard, Refused> {
        let link = self.link(typed).await?;
        if link.is_closed(clock::now()) && link.owner != host {
            return Err(Refused::forbidden("this board has closed").because(Reason::LinkClosed));
        }
        match Edition::of_board(&link.board_id) {
            Some(edition) => self.dated_board(edition).await,
            None => Ok(ChosenBoard { id: link.board_id, stored: link.board, source: Source::Shared }),
        }
    }

    async fn dated_board(&self, edition: Edition) -> Result<ChosenBoard, Refused> {
        let GameContext { settings, admission, boards, .. } = self.context;
        let today = settings.today();
        edition.switches(today).try_for_each(|switch| admission.switches.check(switch))?;
        edition.check_open(boards.first_day, today)?;
        let source = match edition.origin(today) {
            Origin::Daily { day } => Source::Daily { day },
            Origin::Archive { day } => Source::Archive { day },
            Origin::Weekly { day } if edition.is_current(today) => Source::Weekly { day },
            _ => Source::Shared,
        };
        Ok(ChosenBoard { id: edition.id(), stored: boards.publish(edition).await?, source })
    }

    /// Tells a room's host, before a round, which of its members have seen a board.
    pub async fn seen_by(
        &self,
        host: AccountId,
        code: RoomCode,
        choice: &BoardChoice,
    ) -> Result<SeenBy, Refused> {
        // A stranger hears the same whether or not the room exists, so this is no way to guess codes.
        if !self.context.store.is_member(code, host).await? {
            return Err(Refused::not_found("room"));
        }
        let _turn = self.replay_queue.take(host).await?;
        let InsidersView { room, mut members, seat, .. } = read_as_insider(self.context, code, host).await?;
        room.check_host(seat)?;
        let chosen = self.chosen_board(host, choice).await?;
        let ChosenBoard { id: board, source, .. } =
            chosen.ok_or_else(|| Refused::bad_request("give a board or a day"))?;
        members.retain(|member| room.role(member.seat).is_inside());
        let seen = self
            .context
            .store
            .seen_by(board, members.iter().filter_map(|member| member.account).collect())
            .await?;
        members.retain(|member| member.account.is_some_and(|account| seen.contains(&account)));
        Ok(SeenBy { seats: members.iter().map(|member| member.seat).collect(), source })
    }
}
