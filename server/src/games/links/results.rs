//! What a link's players have done: its ghosts, and its table.

use std::cmp::Reverse;

use hunchless_engine::review::{Review, Run, StickingPoint};
use hunchless_engine::{Name, PlayId};
use hunchless_schema::wire::{Ghost, Ghosts, LinkResults, ResultRow};

use crate::games::runs::run_of;
use crate::games::service::Games;
use crate::runtime::Refused;
use crate::store::{AccountId, Entrant, Link};

/// How many ghosts there are besides the sharer's.
const BEST_GHOSTS: usize = 3;
/// How many logs are in memory at once.
const LOGS_PER_READ: usize = 100;

fn is_late(link: &Link, entrant: &Entrant) -> bool {
    entrant.entry.run.is_none() && entrant.finished.is_some_and(|finished| link.is_closed(finished))
}

fn row(link: &Link, viewer: AccountId, entrant: &Entrant, run: &Run) -> ResultRow {
    // A play can come to a table after its moves have expired.
    let standing = entrant.outcome.unwrap_or_else(|| run.standing());
    ResultRow {
        play: entrant.entry.play,
        name: entrant.name.clone().unwrap_or_else(Name::guest),
        solved: standing.solved,
        elapsed_ms: standing.elapsed_ms,
        mistakes: standing.mistakes,
        hints_used: standing.hints_used,
        score: standing.score,
        revealed: run.pace().len() as u8,
        started_at: entrant.entry.started,
        has_replay: entrant.has_log && entrant.outcome.is_some(),
        own: entrant.account == viewer,
        sharer: entrant.account == link.owner,
        in_room: entrant.entry.run.is_some(),
        seen_before: entrant.seen_before,
        late: is_late(link, entrant),
    }
}

impl Games {
    async fn with_runs(&self, entrants: Vec<Entrant>) -> Result<Vec<(Entrant, Run)>, Refused> {
        let mut runs = Vec::new();
        for some in entrants.chunks(LOGS_PER_READ) {
            let solo = some.iter().filter(|entrant| entrant.entry.run.is_none());
            let ids: Vec<PlayId> = solo.map(|entrant| entrant.entry.play).collect();
            let mut logs = self.context.store.abridged_logs(&ids, None).await?;
            runs.extend(some.iter().map(|Entrant { entry, .. }| {
                entry
                    .run
                    .clone()
                    .unwrap_or_else(|| run_of(&logs.remove(&entry.play).unwrap_or_default(), entry.started))
            }));
        }
        Ok(entrants.into_iter().zip(runs).collect())
    }

    /// For anyone who has the link. Nobody who knew the board is a ghost.
    pub async fn ghosts(&self, typed: &str, viewer: AccountId) -> Result<Ghosts, Refused> {
        let link = self.link(typed).await?;
        let _turn = self.replay_queue.take(viewer).await?;
        let mut entrants = self.context.store.entrants(&link).await?;
        let has_pace =
            |entrant: &Entrant| entrant.entry.run.is_some() || entrant.has_log && entrant.outcome.is_some();
        entrants.retain(|entrant| entrant.account != viewer && !entrant.seen_before && has_pace(entrant));
        entrants.sort_by_key(|entrant| {
            (entrant.account != link.owner, Reverse(entrant.outcome.and_then(|outcome| outcome.score)))
        });
        let has_sharer = entrants.first().is_some_and(|first| first.account == link.owner);
        entrants.truncate(BEST_GHOSTS + usize::from(has_sharer));
        let ghost = |(entrant, run): (Entrant, Run)| Ghost {
            sharer: entrant.account == link.owner,
            name: entrant.name,
            pace_ms: run.pace(),
        };
        Ok(Ghosts { ghosts: self.with_runs(entrants).await?.into_iter().map(ghost).collect() })
    }

    /// For the link's owner, and for those who have finished it.
    pub async fn results(&self, link: Link, viewer: AccountId) -> Result<LinkResults, Refused> {
        let store = self.context.store;
        if viewer != link.owner {
            let attempt = store.visit(&link, viewer).await?.attempt;
            if !attempt.is_some_and(|attempt| attempt.entered && attempt.finished) {
                return Err(Refused::forbidden("finish this board from its link to see its results"));
            }
        }
        let turn = self.replay_queue.take(viewer).await?;
        let mut played = self.with_runs(store.entrants(&link).await?).await?;
        // The work holds the turn, so that a player who hangs up does not get another while it runs.
        let work = move || {
            let _turn = turn;
            played
                .sort_by_key(|(entrant, run)| (entrant.seen_before || is_late(&link, entrant), run.merit()));
            let board = &link.board.board;
            let fair = played.iter().filter(|(entrant, _)| !entrant.seen_before).map(|(_, run)| run);
            LinkResults {
                rows: played.iter().map(|(entrant, run)| row(&link, viewer, entrant, run)).collect(),
                squares: (board.layout.grid.all() - board.initial).len(),
                // An uploaded board can be too slow to review, and its table is still of use.
                stuck: StickingPoint::find(board, fair, &mut { Review::BUDGET }).ok().flatten(),
            }
        };
        self.reviewers.run(work).await.map_err(Refused::unavailable)
    }
}
