//! Giving a board a link, and changing a board that one has made.

use std::num::NonZeroU32;
use std::sync::Arc;

use hunchless_engine::LinkId;
use hunchless_engine::studio::BoardText;
use hunchless_schema::wire::{CommandId, Design, NewBoard, Origin, Reason, Redesign, Switch, Upload};

use super::opening::design_of;
use crate::admission::{ChargedTo, RateLimit};
use crate::games::replay::Viewer;
use crate::games::runs::run_of;
use crate::games::service::{Games, parse_play_id};
use crate::runtime::{Refused, clock};
use crate::store::{AccountId, Entry, Link, LinkDenial, LinkedBoard, NewLink};

/// Against the rate limit, a request counts once more for each so many bytes that it brings to be stored.
const BYTES_PER_CHARGE: usize = 8 * 1024;

fn bytes_of(design: &Design) -> usize {
    serde_json::to_string(design).map_or(0, |json| json.len())
}

fn made_design(link: &Link) -> Result<Design, Refused> {
    design_of(link)
        .ok_or_else(|| Refused::forbidden("this board was shared and not made, so it has no design"))
}

impl From<LinkDenial> for Refused {
    fn from(denial: LinkDenial) -> Self {
        match denial {
            LinkDenial::TooMany => Self::forbidden(denial).because(Reason::TooManyBoards),
            LinkDenial::NotPlayed => Self::forbidden(denial),
        }
    }
}

impl Games {
    fn admit_link(&self, charged_to: ChargedTo, bytes: usize) -> Result<(), Refused> {
        let admission = self.context.admission;
        admission.switches.check(Switch::SharedBoards)?;
        admission.overload.admit()?;
        let cost = NonZeroU32::MIN.saturating_add((bytes / BYTES_PER_CHARGE) as u32);
        admission.rate_limits.spend_many(RateLimit::NewLink, charged_to, cost)
    }

    /// Stores a link to the board that `board` comes to. A retry draws the same id, and finds its link first.
    async fn create_link(
        &self,
        owner: AccountId,
        retry_key: Option<&CommandId>,
        board: impl Future<Output = Result<LinkedBoard, Refused>>,
    ) -> Result<LinkId, Refused> {
        let store = self.context.store;
        let id = LinkId::draw(&mut self.context.retry_rng("link", owner, retry_key));
        if retry_key.is_some() && store.link(id).await?.is_some() {
            return Ok(id);
        }
        Ok(store.create_link(NewLink { id, owner, board: board.await? }, clock::now()).await??)
    }

    /// The board of a play that is over. It is the sharer's row in the table if they took part.
    async fn played_board(&self, account: AccountId, typed: &str) -> Result<LinkedBoard, Refused> {
        let id = parse_play_id(typed)?;
        let _turn = self.replay_queue.take(account).await?;
        let play = self.finished_play(account, id).await?;
        let took_part = match play.viewer {
            Viewer::Player => true,
            Viewer::Member(seat) => play
                .entries
                .iter()
                .any(|entry| entry.idempotency_key.as_ref().is_some_and(|key| key.seat == seat)),
            Viewer::Table(_) => return Err(Refused::forbidden("that play is someone else's")),
        };
        let started = play.setup.started;
        let run = matches!(play.setup.origin, Origin::Room { .. }).then(|| run_of(&play.entries, started));
        Ok(LinkedBoard::Played {
            board: play.setup.board,
            entry: Entry { play: id, started, run },
            took_part,
        })
    }

    pub async fn share_board(&self, charged_to: ChargedTo, new: NewBoard) -> Result<LinkId, Refused> {
        let NewBoard { play, design, retry_key } = new;
        self.admit_link(charged_to, bytes_of(&design))?;
        let board = async {
            match &play {
                Some(play) if design == Design::default() => {
                    self.played_board(charged_to.account, play).await
                }
                Some(_) => {
                    Err(Refused::bad_request("give either a play or the design of a new board, not both"))
                }
                None => {
                    let made = design.marked.is_some() || design.text != BoardText::default();
                    Ok(LinkedBoard::New {
                        board: self.context.boards.design(charged_to, &design, None).await?,
                        made,
                    })
                }
            }
        };
        self.create_link(charged_to.account, retry_key.as_ref(), board).await
    }

    pub async fn upload_board(
        &self,
        charged_to: ChargedTo,
        upload: Upload,
        file: Vec<u8>,
    ) -> Result<LinkId, Refused> {
        self.admit_link(charged_to, file.len())?;
        let board = async {
            Ok(LinkedBoard::New {
                board: self.context.boards.upload(charged_to, &upload, file).await?,
                made: true,
            })
        };
        self.create_link(charged_to.account, upload.retry_key.as_ref(), board).await
    }

    pub async fn design(&self, typed: &str, account: AccountId) -> Result<Design, Refused> {
        made_design(&self.own_link(typed, account).await?)
    }

    /// The words can always change. The theme and the clues can until someone else has played.
    pub async fn redesign(&self, charged_to: ChargedTo, typed: &str, asked: Redesign) -> Result<(), Refused> {
        self.admit_link(charged_to, bytes_of(&asked.design))?;
        let (store, boards) = (self.context.store, &self.context.boards);
        let link = self.own_link(typed, charged_to.account).await?;
        let old = made_design(&link)?;
        let Redesign { design, redraw } = asked;
        let new = Design {
            level: design.level.or(old.level),
            size: design.size.or(old.size),
            theme: design.theme.or(old.theme),
            ..design
        };
        let keeps_clues = !redraw && (new.level, new.size, new.marked) == (old.level, old.size, old.marked);
        let (theme, text) = boards.check_design(&new)?;
        if keeps_clues && theme == link.board.theme {
            return Ok(store.rewrite_text(link.id, link.owner, text).await?);
        }
        let board =
            boards.design(charged_to, &new, keeps_clues.then(|| Arc::clone(&link.board.board))).await?;
        if store.replace_board(link.id, link.owner, board, keeps_clues, clock::now()).await? {
            return Ok(());
        }
        let cause = "others have played this board, so only its words can change; make a new one instead";
        Err(Refused::forbidden(cause).because(Reason::AlreadyPlayed))
    }
}
