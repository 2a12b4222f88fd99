//! The boards of public races. One that others have raced on is used again, so that their plays can be ghosts.

use hunchless_engine::room::{Game, LANES, RoundSpec, Source};
use hunchless_engine::{RoomCode, score};
use hunchless_schema::wire::Start;
use rand::seq::IndexedRandom;

use super::generated::Generated;
use super::source::Boards;
use crate::games::runs::run_of;
use crate::runtime::{Refused, test_hooks};
use crate::store::{AccountId, BoardId, Deal, Parent, StoredBoard, StoredEvent};

pub struct PublicBoard {
    pub board: Generated,
    /// The pace of each of some earlier plays of it.
    pub ghosts: Vec<Vec<u64>>,
    pub squares: u8,
    pub par_ms: u64,
}

impl Boards {
    /// A board that none of `players` has seen. It is a new one if they fill the lanes by themselves.
    pub async fn for_public_race(
        &self,
        game: Game,
        room: RoomCode,
        players: &[AccountId],
    ) -> Result<PublicBoard, Refused> {
        let &first = players.first().ok_or_else(|| Refused::unavailable("the players have gone"))?;
        let unseen = if players.len() < LANES {
            self.store.unseen_public_boards(game, players).await?
        } else {
            Vec::new()
        };
        let (mut board, ghosts) = match unseen.choose(&mut test_hooks::rng()).cloned() {
            Some(id) => (
                Generated::known(id.clone(), self.store.deal(game, &id).await?),
                self.ghosts(game, id).await?,
            ),
            None if game == Game::Mystery => (self.riddle(Parent::Room(room)).await?, Vec::new()),
            None => {
                let RoundSpec { size, level, .. } = RoundSpec::public(game);
                let start = Start { size, level, ..Start::default() };
                (self.generate_uncharged(first, &start, None).await?, Vec::new())
            }
        };
        board.source = Some(Source::Public);
        let (squares, par_ms) = match &board.deal {
            Deal::Board(StoredBoard { board, .. }) => {
                (board.squares(), score::par_ms(board.level, board.squares()))
            }
            Deal::Riddle(_) => (1, score::MYSTERY_PAR_MS),
        };
        Ok(PublicBoard { board, ghosts, squares, par_ms })
    }

    async fn ghosts(&self, game: Game, board: BoardId) -> Result<Vec<Vec<u64>>, Refused> {
        let runs = self.store.public_runs(board).await?;
        let logs = self.store.logs(runs.iter().map(|(play, _)| play.to_string()).collect()).await?;
        let pace = |(&(_, started), log): (_, Vec<StoredEvent<_>>)| {
            let run = run_of(&log, started);
            let outcome = run.standing();
            // A log that is being erased no longer ends in its result.
            outcome.solved.then(|| if game == Game::Mystery { vec![outcome.elapsed_ms] } else { run.pace() })
        };
        Ok(runs.iter().zip(logs).filter_map(pace).collect())
    }
}
