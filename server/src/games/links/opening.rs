//! Finding a link, and what anyone who has it is told of its board.

use hunchless_engine::Millis;
use hunchless_schema::wire::{BoardLink, Design, LinkSummary, OwnBoards, Switch};

use crate::games::boards::Edition;
use crate::games::service::Games;
use crate::runtime::{Refused, clock};
use crate::store::{AccountId, Link, MAX_LINKS, Visit};

pub fn summary_of(link: &Link, now: Millis) -> LinkSummary {
    let stored = &link.board;
    LinkSummary {
        board: link.id,
        level: stored.board.level,
        size: stored.board.size(),
        theme: stored.theme.clone(),
        label_seed: stored.label_seed,
        title: stored.text.as_ref().and_then(|text| text.labels.title.clone()),
        made: link.made,
        players: link.players,
        created_at: link.created,
        closes_at: link.closes,
        closed: link.is_closed(now),
    }
}

/// For the board's maker alone. It holds every line, and the solution if they chose it.
pub fn design_of(link: &Link) -> Option<Design> {
    let stored = &link.board;
    link.made.then(|| Design {
        level: Some(stored.board.level),
        size: Some(stored.board.size()),
        theme: Some(stored.theme.clone()),
        marked: link.chose_solution.then_some(stored.board.solution),
        text: stored.text.as_deref().cloned().unwrap_or_default(),
    })
}

impl Games {
    /// The link with this id, whatever the switch says. Text that is not an id is refused as an unknown one is.
    pub(in crate::games) async fn stored_link(&self, typed: &str) -> Result<Link, Refused> {
        let missing = || Refused::not_found("board; its link may have been withdrawn");
        self.context.store.link(typed.parse().map_err(|_| missing())?).await?.ok_or_else(missing)
    }

    pub async fn link(&self, typed: &str) -> Result<Link, Refused> {
        self.context.admission.switches.check(Switch::SharedBoards)?;
        self.stored_link(typed).await
    }

    pub async fn own_link(&self, typed: &str, account: AccountId) -> Result<Link, Refused> {
        let link = self.link(typed).await?;
        if link.owner == account {
            Ok(link)
        } else {
            Err(Refused::forbidden("only whoever shared this board can do that"))
        }
    }

    pub async fn open_link(&self, typed: &str, viewer: Option<AccountId>) -> Result<BoardLink, Refused> {
        let link = self.link(typed).await?;
        let Visit { attempt, has_sighting } = match viewer {
            Some(viewer) => self.context.store.visit(&link, viewer).await?,
            None => Visit::default(),
        };
        let today = self.context.settings.today();
        let edition = Edition::of_board(&link.board_id).filter(|edition| edition.is_current(today));
        Ok(BoardLink {
            summary: summary_of(&link, clock::now()),
            tags: link.board.board.layout.tags.clone(),
            labels: link.board.labels(),
            link: self.context.settings.board_link(link.id),
            sharer: link.owner_name,
            edition: edition.map(|edition| edition.origin(today)),
            own: viewer == Some(link.owner),
            attempt,
            seen_before: has_sighting,
        })
    }

    pub async fn own_boards(&self, account: AccountId) -> Result<OwnBoards, Refused> {
        self.context.admission.switches.check(Switch::SharedBoards)?;
        let _turn = self.replay_queue.take(account).await?;
        let links = self.context.store.links_of(account).await?;
        Ok(OwnBoards {
            boards: links.iter().map(|link| summary_of(link, clock::now())).collect(),
            limit: MAX_LINKS,
        })
    }
}
