//! Moves that reach a play together, and so share a commit.

use futures_util::future::{join_all, select_all};

use super::*;
use crate::admission::CommitPermit;

struct Coop {
    app: &'static App,
    players: Vec<Caller>,
    play: PlayId,
    right: Command,
    wrong: Command,
}

impl Coop {
    async fn start(scratch: &Scratch) -> Self {
        let app = start(scratch).await;
        let (code, host) = open_room(app).await;
        let mut players = vec![host];
        for _ in 0..3 {
            let friend = guest(app).await;
            app.games.join(&friend, &id("join"), &code.to_string(), JoinOptions::default()).await.unwrap();
            players.push(friend);
        }
        let shown = start_coop(app, code, &players[0]).await;
        let (cell, state) = first_forced(&shown);
        let (right, wrong) = (Command::Tap(cell, state), Command::Tap(cell, state.other()));
        Self { app, players, play: shown.play, right, wrong }
    }

    /// Each player has one command id.
    async fn tap(&self, player: usize, command: Command) -> Result<(), RefusalCode> {
        let answer = self
            .app
            .games
            .make_move(&self.players[player], &id("tap"), self.play, command, Budget::TAP)
            .await;
        answer.map_err(|refused| refused.0.code)
    }

    /// What the host has been told since the last call: each event's seq, and who made it.
    fn told(&self) -> Vec<(u32, &'static str, u16)> {
        let event = |message| match message {
            Message::Mistake { seq, seat, .. } => Some((seq.0, "mistake", seat.0)),
            Message::Revealed { seq, square, .. } => Some((seq.0, "revealed", square.seat.unwrap().0)),
            _ => None,
        };
        received(&self.players[0]).into_iter().filter_map(event).collect()
    }
}

#[actix::test]
async fn taps_that_arrive_together_are_all_stored_and_told_before_the_first_is_answered() {
    let scratch = Scratch::new();
    let coop = Coop::start(&scratch).await;
    let taps = [(0, coop.wrong), (1, coop.wrong), (2, coop.right)];
    let (_, first, _waiting) = select_all(taps.map(|(player, tap)| Box::pin(coop.tap(player, tap)))).await;
    assert_eq!(first, 0);
    assert_eq!(coop.told(), [(1, "mistake", 0), (2, "mistake", 1), (3, "revealed", 2)]);
    assert_eq!(scratch.count(&format!("events WHERE log = '{}'", coop.play)), 3);
}

#[actix::test]
async fn taps_that_arrive_while_the_first_waits_for_a_permit_share_its_commit() {
    let scratch = Scratch::new();
    let coop = Coop::start(&scratch).await;
    let permits = CommitPermit::acquire_all();
    let mut taps = [(0, coop.wrong), (1, coop.right)].map(|(player, tap)| Box::pin(coop.tap(player, tap)));
    for tap in &mut taps {
        assert_eq!(tap.now_or_never(), None);
        // The play shares this thread, and goes as far as it can.
        tokio::task::yield_now().await;
    }
    drop(permits);
    let (_, first, _waiting) = select_all(taps).await;
    assert_eq!((first, coop.told()), (0, vec![(1, "mistake", 0), (2, "revealed", 1)]));
}

#[actix::test]
async fn a_play_whose_taps_shared_a_commit_lets_the_next_in_line_go_first() {
    let scratch = Scratch::new();
    let coop = Coop::start(&scratch).await;
    join_all([0, 1].map(|player| coop.tap(player, coop.wrong))).await;
    assert_eq!(coop.told().len(), 2);

    let mut permits = CommitPermit::acquire_all();
    let mut tap = Box::pin(coop.tap(2, coop.right));
    assert_eq!((&mut tap).now_or_never(), None);
    tokio::task::yield_now().await;
    let mut next_in_line = Box::pin(CommitPermit::acquire(0));
    assert!((&mut next_in_line).now_or_never().is_none());
    permits.release_one();
    let permit = next_in_line.await;
    assert_eq!(coop.told(), []);
    drop(permit);
    assert_eq!(tap.await, Ok(()));
}

#[actix::test]
async fn each_gets_the_answer_that_it_would_have_had_in_its_own_turn() {
    let scratch = Scratch::new();
    let mut coop = Coop::start(&scratch).await;
    coop.players.push(guest(coop.app).await);
    let (right, wrong) = (coop.right, coop.wrong);
    let taps = [(0, wrong), (4, right), (1, wrong), (1, wrong), (2, right), (3, right), (2, right)];
    let answers = join_all(taps.map(|(player, tap)| coop.tap(player, tap))).await;

    use RefusalCode::{AlreadyRevealed, Forbidden, NotForced};
    assert_eq!(
        answers,
        [
            Err(NotForced),
            Err(Forbidden),
            Err(NotForced),
            Err(NotForced),
            Ok(()),
            Err(AlreadyRevealed),
            Ok(())
        ]
    );
    assert_eq!(coop.told(), [(1, "mistake", 0), (2, "mistake", 1), (3, "revealed", 2)]);
}

#[actix::test]
async fn if_their_commit_fails_none_is_told_or_answered_and_all_can_be_sent_again() {
    let scratch = Scratch::new();
    let coop = Coop::start(&scratch).await;
    let together = || join_all([coop.tap(0, coop.wrong), coop.tap(1, coop.right)]);
    scratch.execute("ALTER TABLE events RENAME TO mislaid");
    assert_eq!(together().await, [Err(RefusalCode::Unavailable); 2]);
    assert_eq!(coop.told(), []);

    scratch.execute("ALTER TABLE mislaid RENAME TO events");
    assert_eq!(together().await, [Err(RefusalCode::NotForced), Ok(())]);
    assert_eq!(coop.told(), [(1, "mistake", 0), (2, "revealed", 1)]);
}
