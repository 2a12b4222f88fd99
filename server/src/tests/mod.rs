//! What cannot be brought about from outside the process: a panic, a spent budget, the passing of time.

mod capacity;
mod moves;
mod rooms;

use std::time::{Duration, Instant};

use futures_util::{FutureExt, StreamExt};
use hunchless_engine::play::Command;
use hunchless_engine::solver::Budget;
use hunchless_engine::{Cell, Grid, PlayId, Position, RoomCode, State};
use hunchless_schema::wire::{
    CommandId, Message, NewRoom, Order, PlaySnapshot, RefusalCode, Snapshot, Start, StartMode,
};

use crate::admission::IDLE_TIMEOUT;
use crate::app::App;
use crate::games::{Caller, Handles, JoinOptions, LogClock, PlayActor, RoomActor, Roster, SetRoster};
use crate::http::client;
use crate::mail::Mailer;
use crate::operator::{self, exposition};
use crate::outbox::Outbox;
use crate::runtime::{GameThreads, Networks, NodeLimits, Refused, Settings, clock};
use crate::store::{Scratch, open_store};

fn id(text: &str) -> CommandId {
    text.to_owned().try_into().unwrap()
}

async fn start(scratch: &Scratch) -> &'static App {
    let settings = Settings {
        public_url: None,
        timezone: jiff::tz::TimeZone::UTC,
        trusted_proxies: Networks::default(),
        rate_limit_exempt: Networks::default(),
        heartbeat: Duration::from_secs(20),
        grace: Duration::from_secs(120),
        mail_budget: 2,
        retention: Duration::from_secs(3600),
        operator_token: None,
        words: hunchless_words::WordFilter::off(),
        node_limits: NodeLimits {
            max_sockets: 10_000,
            max_rooms: 10_000,
            max_plays: 10_000,
            open_files: 20_000,
        },
        themes: client::themes(),
        site: Default::default(),
        backups: None,
        fixed_boards: None,
    };
    let (store, events) = open_store(&scratch.url.parse().unwrap(), 4, None).unwrap();
    App::build(settings, GameThreads::this_one(), store, events, Mailer::Off, None).await.unwrap()
}

async fn guest(app: &App) -> Caller {
    let (account, _) = app.store.create_guest(None, clock::now()).await.unwrap();
    Caller { account: account.id, address: [127, 0, 0, 1].into(), outbox: Outbox::default() }
}

fn received(caller: &Caller) -> Vec<Message> {
    let mut frames = caller.outbox.frames();
    std::iter::from_fn(|| frames.next().now_or_never().flatten())
        .map(|frame| serde_json::from_str(&frame).unwrap())
        .collect()
}

fn received_snapshot(caller: &Caller) -> PlaySnapshot {
    let shown = received(caller).into_iter().find_map(|message| match message {
        Message::Play(Snapshot::Deduction(snapshot)) => Some(snapshot),
        _ => None,
    });
    shown.unwrap()
}

fn first_forced(seen: &PlaySnapshot) -> (Cell, State) {
    let grid = Grid::new(seen.width.into(), seen.height.into()).unwrap();
    let position = Position::seen(grid, &seen.opening, seen.revealed.iter().map(|square| &square.revealed));
    position.forced(Budget::TAP).unwrap().iter().next().unwrap()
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
        let play = app
            .games
            .start_solo(&caller, &id("start"), &Start { mode: Some(StartMode::Free), ..Start::default() })
            .await
            .unwrap();
        app.games.resume(&caller, play, None).await.unwrap();
        let [Message::Play(Snapshot::Deduction(seen))] = &received(&caller)[..] else {
            panic!("no snapshot")
        };
        Self { app, caller, play, forced: first_forced(seen) }
    }

    async fn tap(&self, budget: Budget) -> Result<(), Refused> {
        self.app
            .games
            .make_move(
                &self.caller,
                &id("tap"),
                self.play,
                Command::Tap(self.forced.0, self.forced.1),
                budget,
            )
            .await
    }

    async fn snapshot(&self) -> PlaySnapshot {
        let caller = Caller { outbox: Outbox::default(), ..self.caller.clone() };
        self.app.games.resume(&caller, self.play, None).await.unwrap();
        received_snapshot(&caller)
    }
}

struct Panic;

impl Handles<Panic> for RoomActor {
    type Reply = ();

    async fn handle(&mut self, _: Panic) -> Result<(), Refused> {
        panic!("on purpose")
    }
}

impl Handles<Panic> for PlayActor {
    type Reply = ();

    async fn handle(&mut self, _: Panic) -> Result<(), Refused> {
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
    let solo = Solo::start(app).await;
    let other = Solo::start(app).await;
    assert!(app.games.plays.ask(solo.play, Panic).await.unwrap_err().is(RefusalCode::Unavailable));
    assert_eq!(app.gauges.play_actors.get(), 1);
    for solo in [solo, other] {
        assert_eq!(solo.tap(Budget::TAP).await, Ok(()));
        assert!(matches!(received(&solo.caller)[..], [Message::Revealed { .. }]));
    }
}

#[actix::test]
async fn a_play_that_panics_again_and_again_is_quarantined_and_reported_first() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let other = Solo::start(app).await;
    let broken = Solo::start(app).await;
    for _ in 0..3 {
        app.games.plays.ask(broken.play, Panic).await.unwrap_err();
    }
    broken.caller.outbox.close();
    app.games.plays.sweep(Instant::now() + IDLE_TIMEOUT);
    assert_eq!(
        (broken.tap(Budget::TAP).await, other.tap(Budget::TAP).await),
        (Err(Refused::quarantined()), Ok(()))
    );
    let worst = operator::overview(&app.operator).await.actors.remove(0);
    assert_eq!((worst.play, worst.panics, worst.set_aside), (Some(broken.play), 3, true));
    assert!(exposition(&app.operator).contains("hunchless_actors_set_aside 1"));
    app.games.plays.sweep(Instant::now() + Duration::from_secs(601));
    assert_eq!(broken.tap(Budget::TAP).await, Ok(()));
}

async fn plays_loaded_after_a_sweep(app: &'static App, now: Instant) -> i64 {
    app.games.plays.sweep(now);
    // The actors share this thread, and stop when they next run.
    app.store.check().await.unwrap();
    tokio::task::yield_now().await;
    app.gauges.play_actors.get()
}

#[actix::test]
async fn an_idle_play_unloads_and_a_followed_one_stays() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let left = Solo::start(app).await;
    let _followed = Solo::start(app).await;
    left.tap(Budget::TAP).await.unwrap();
    left.caller.outbox.close();
    for (now, loaded) in [(Instant::now(), 2), (Instant::now() + IDLE_TIMEOUT, 1)] {
        assert_eq!(plays_loaded_after_a_sweep(app, now).await, loaded);
    }
    assert_eq!(left.snapshot().await.seq.0, 1);
}

#[actix::test]
async fn a_play_that_has_ended_unloads_sooner_and_still_counts_and_answers() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let ended = Solo::start(app).await;
    let left = Solo::start(app).await;
    left.caller.outbox.close();
    ended.tap(Budget::TAP).await.unwrap();
    let close = Roster { close: true, ..Roster::default() };
    app.games
        .plays
        .ask(
            ended.play,
            SetRoster {
                timed_as_of: None,
                roster: close,
                on_progress: std::sync::Arc::new(drop),
                clock: LogClock::starting_at(clock::now()).anchor(),
            },
        )
        .await
        .unwrap();
    assert_eq!(plays_loaded_after_a_sweep(app, Instant::now() + IDLE_TIMEOUT / 3).await, 1);
    assert!(app.games.plays.is_in_use(ended.play));
    assert_eq!(ended.tap(Budget::TAP).await, Ok(()));
    assert_eq!(ended.snapshot().await.seq.0, 2);
}

/// A room with its host in it.
async fn open_room(app: &'static App) -> (RoomCode, Caller) {
    let host = guest(app).await;
    let code = app
        .games
        .create_room(&app.store.account(host.account).await.unwrap(), host.address, NewRoom::default())
        .await
        .unwrap();
    app.games.join(&host, &id("join"), &code.to_string(), JoinOptions::default()).await.unwrap();
    (code, host)
}

async fn start_coop(app: &App, code: RoomCode, host: &Caller) -> PlaySnapshot {
    app.games.start_round(host, &id("start"), &code.to_string(), &Start::default()).await.unwrap();
    received_snapshot(host)
}

#[actix::test]
async fn a_room_that_panics_is_reloaded_from_its_log_and_no_other_is_disturbed() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let rooms = [open_room(app).await, open_room(app).await];
    for (code, host) in &rooms {
        app.games.start_round(host, &id("start"), &code.to_string(), &Start::default()).await.unwrap();
        received(host);
    }
    assert!(app.games.rooms.ask(rooms[0].0, Panic).await.unwrap_err().is(RefusalCode::Unavailable));
    for ((code, host), snapshots) in rooms.iter().zip([1, 0]) {
        let say = Order::Say { text: "still here".parse().unwrap(), everyone: None };
        app.games.order(host, &id("say"), &code.to_string(), say).await.unwrap();
        let messages = received(host);
        let in_its_round = |message: &&Message| matches!(message, Message::Room(room) if room.round.as_ref().is_some_and(|round| !round.over));
        assert_eq!(messages.iter().filter(in_its_round).count(), snapshots);
        assert_eq!(messages.iter().filter(|message| matches!(message, Message::Said { .. })).count(), 1);
    }
}

#[actix::test]
async fn an_idle_room_unloads_and_a_join_at_any_point_of_that_succeeds() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let (code, host) = open_room(app).await;
    host.outbox.close();
    // A timer of the room's may be holding it, while it reconciles.
    for _ in 0..10 {
        app.games.rooms.sweep(Instant::now() + IDLE_TIMEOUT);
        app.store.check().await.unwrap();
    }
    assert_eq!(app.gauges.room_actors.get(), 0);

    for seat in 1..8 {
        let friend = guest(app).await;
        let command = id("join");
        let typed = code.to_string();
        let mut joining = std::pin::pin!(app.games.join(&friend, &command, &typed, JoinOptions::default()));
        // Try to unload it before every step of the join.
        let joined = std::future::poll_fn(|context| {
            app.games.rooms.sweep(Instant::now() + IDLE_TIMEOUT);
            joining.poll_unpin(context)
        });
        assert_eq!(joined.await.unwrap().1.0, seat);
        assert_eq!(app.gauges.room_actors.get(), 1);
        friend.outbox.close();
    }
}

#[actix::test]
async fn someone_who_drops_before_being_seated_takes_no_seat() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let (code, host) = open_room(app).await;
    let ghost = guest(app).await;
    ghost.outbox.close();
    app.games.join(&ghost, &id("join"), &code.to_string(), JoinOptions::default()).await.unwrap_err();
    assert!(
        received(&host)
            .iter()
            .all(|message| !matches!(message, Message::Room(room) if room.members.len() > 1))
    );
}
