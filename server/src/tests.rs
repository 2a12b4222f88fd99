//! What cannot be brought about from outside the process: a panic, a spent budget, the passing of time.

use std::time::{Duration, Instant};

use futures_util::{FutureExt, StreamExt};
use hunchless_engine::play::Command;
use hunchless_engine::solver::Budget;
use hunchless_engine::{Cell, Grid, PlayId, Position, State};
use hunchless_schema::wire::{CommandId, Message, PlaySnapshot, RefusalCode, SoloMode, Start};

use crate::app::{App, Settings};
use crate::clock;
use crate::live::{Answers, IDLE};
use crate::play::{LivePlay, Move, Resume, solo};
use crate::refused::Refused;
use crate::socket::{Caller, Outbox};
use crate::store::Store;
use crate::store::scratch::Scratch;

fn id(text: &str) -> CommandId {
    text.to_owned().try_into().unwrap()
}

async fn start(scratch: &Scratch) -> &'static App {
    let settings = Settings {
        public_url: None,
        timezone: jiff::tz::TimeZone::UTC,
        trusted_proxies: Vec::new(),
        rate_limit_exempt: Vec::new(),
        heartbeat: Duration::from_secs(20),
    };
    App::start(settings, Store::open(&scratch.url.parse().unwrap()).unwrap()).await.unwrap()
}

async fn guest(app: &App) -> Caller {
    let (account, _) = app.store.create_guest(None, clock::now(), clock::now()).await.unwrap();
    Caller { account: account.id, address: [127, 0, 0, 1].into(), outbox: Outbox::default() }
}

fn received(caller: &Caller) -> Vec<Message> {
    let mut frames = caller.outbox.frames();
    std::iter::from_fn(|| frames.next().now_or_never().flatten())
        .map(|frame| serde_json::from_str(&frame).unwrap())
        .collect()
}

struct Solo {
    app: &'static App,
    caller: Caller,
    play: PlayId,
    forced: (Cell, State),
}

impl Solo {
    async fn start(app: &'static App) -> Self {
        let caller = guest(app).await;
        let play = solo::start(app, &caller, &id("start"), SoloMode::Free, &Start::default()).await.unwrap();
        let [Message::Play(seen)] = &received(&caller)[..] else { panic!("no snapshot") };
        let grid = Grid::new(seen.width.into(), seen.height.into()).unwrap();
        let position =
            Position::seen(grid, &seen.opening, seen.revealed.iter().map(|square| &square.revealed));
        Self { app, caller, play, forced: position.forced(Budget::TAP).unwrap().iter().next().unwrap() }
    }

    async fn tap(&self, budget: Budget) -> Result<(), Refused> {
        let tap = Move {
            account: self.caller.account,
            id: id("tap"),
            command: Command::Tap(self.forced.0, self.forced.1),
            budget,
        };
        self.app.plays.ask(self.app, self.play, tap).await
    }

    async fn snapshot(&self) -> PlaySnapshot {
        let caller = Caller { outbox: Outbox::default(), ..self.caller.clone() };
        let resume = Resume { account: caller.account, outbox: caller.outbox.clone(), after: None };
        self.app.plays.ask(self.app, self.play, resume).await.unwrap();
        let Some(Message::Play(snapshot)) = received(&caller).pop() else { panic!("no snapshot") };
        snapshot
    }
}

struct Panic;

impl Answers<Panic> for LivePlay {
    type Reply = ();

    async fn answer(&mut self, _: Panic) -> Result<(), Refused> {
        panic!("on purpose")
    }
}

#[actix::test]
async fn a_tap_that_exhausts_the_solver_is_not_counted_and_may_be_sent_again() {
    let scratch = Scratch::new();
    let solo = Solo::start(start(&scratch).await).await;
    let refused = solo.tap(Budget(0)).await.unwrap_err();
    assert!(refused.is(RefusalCode::Unavailable) && refused.0.retry_after_ms.is_some());
    let after = solo.snapshot().await;
    assert_eq!((after.seq.0, after.mistakes), (0, 0));
    assert_eq!(solo.tap(Budget::TAP).await, Ok(()));
}

#[actix::test]
async fn an_actor_that_panics_is_replaced_and_keeps_its_followers() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let (solo, other) = (Solo::start(app).await, Solo::start(app).await);
    assert!(app.plays.ask(app, solo.play, Panic).await.unwrap_err().is(RefusalCode::Unavailable));
    assert_eq!(app.metrics.play_actors.get(), 1);
    for solo in [solo, other] {
        assert_eq!(solo.tap(Budget::TAP).await, Ok(()));
        assert!(matches!(received(&solo.caller)[..], [Message::Revealed { .. }]));
    }
}

#[actix::test]
async fn an_idle_play_unloads_and_a_followed_one_stays() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let (left, _followed) = (Solo::start(app).await, Solo::start(app).await);
    left.tap(Budget::TAP).await.unwrap();
    left.caller.outbox.close();
    for (now, loaded) in [(Instant::now(), 2), (Instant::now() + IDLE, 1)] {
        app.plays.sweep(app, now);
        // The actors share this thread, and stop when they next run.
        app.store.check().await.unwrap();
        tokio::task::yield_now().await;
        assert_eq!(app.metrics.play_actors.get(), loaded);
    }
    assert_eq!(left.snapshot().await.seq.0, 1);
}
