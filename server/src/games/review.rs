//! The review of a board that is over.

use hunchless_engine::PlayId;
use hunchless_engine::review::Review;
use hunchless_schema::wire::{Origin, ReviewedPlay};

use super::replay::Viewer;
use super::runs::timed;
use super::service::Games;
use crate::runtime::Refused;
use crate::store::AccountId;

impl Games {
    /// For whoever may see the play's replay.
    pub async fn review(&self, account: AccountId, id: PlayId) -> Result<ReviewedPlay, Refused> {
        let turn = self.replay_queue.take(account).await?;
        let play = self.finished_play(account, id).await?;
        // The work holds the turn, so that a player who hangs up does not get another while it runs.
        let work = move || {
            let _turn = turn;
            let board = &play.stored.board;
            let log = timed(&play.entries, play.setup.started);
            let review = Review::of(board, log, &mut { Review::BUDGET }).map_err(Refused::unavailable)?;
            let (level, replay) = (board.level, play.replay());
            let (origin, entrant) = match play.viewer {
                // Its own origin could name a room or another link, either of which lets a stranger in.
                Viewer::Table(entrant) => (Origin::Shared { board: entrant.board }, Some(entrant)),
                Viewer::Player | Viewer::Member(_) => (play.setup.origin, None),
            };
            Ok(ReviewedPlay { origin, level, replay, review, entrant })
        };
        self.reviewers.run(work).await.map_err(Refused::unavailable)?
    }
}
