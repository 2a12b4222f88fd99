//! The order in which a room serves a queue, what a play needs of its room, and what becomes of either when its rows are gone.

use futures_util::future::join_all;

use super::*;

#[actix::test]
async fn players_and_the_host_are_served_before_the_spectators_who_are_queued() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let (code, host) = open_room(app).await;
    let typed = code.to_string();
    let command = id("next");
    let crowd = join_all((0..70).map(|_| guest(app))).await;
    let friend = guest(app).await;

    let watching = JoinOptions { spectate: true, recap: false };
    let say = Order::Say { text: "welcome".parse().unwrap(), everyone: None };
    let mut queued = Vec::new();
    for fan in &crowd {
        let mut joining = Box::pin(app.games.join(fan, &command, &typed, watching));
        assert!(tokio::task::unconstrained(&mut joining).now_or_never().is_none());
        queued.push(joining);
    }
    let (joined, said, seated) = tokio::join!(
        join_all(queued),
        app.games.order(&host, &command, &typed, say),
        app.games.join(&friend, &command, &typed, JoinOptions::default()),
    );
    assert!(said.is_ok() && joined.iter().all(Result::is_ok));
    let place = received(&host).into_iter().find_map(|message| match message {
        Message::Said { room_seq, .. } => Some(room_seq.0),
        _ => None,
    });
    // Each is behind the one spectator who was already being served.
    assert_eq!((place, seated.unwrap().1.0), (Some(2), 2));
}

#[actix::test]
async fn the_followers_of_a_play_that_is_gone_are_told_so_and_let_go() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let solo = Solo::start(app).await;
    scratch.execute("DELETE FROM plays");

    // The first meets the loaded actor, and the second the attempt to load another.
    for _ in 0..2 {
        assert!(solo.tap(Budget::TAP).await.unwrap_err().is(RefusalCode::NotFound));
    }
    let [Message::Refused { id: None, refusal }] = &received(&solo.caller)[..] else { panic!("no farewell") };
    assert_eq!((refusal.code, refusal.play), (RefusalCode::NotFound, Some(solo.play)));
    assert!(!app.games.plays.is_in_use(solo.play));
    assert_eq!(scratch.count("events"), 0);
}

#[actix::test]
async fn the_members_of_a_room_that_is_swept_are_dismissed_without_asking() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let (code, host) = open_room(app).await;
    app.store.sweep_rooms(clock::now().plus(1000)).await.unwrap();
    let say = Order::Say { text: "anyone?".parse().unwrap(), everyone: None };
    let refused = app.games.order(&host, &id("say"), &code.to_string(), say).await.unwrap_err();
    assert!(refused.is(RefusalCode::NotFound));

    let dismissal = Message::Dismissed { room: code, kicked: false, closed: true };
    let told = async {
        while received(&host).last() != Some(&dismissal) {
            app.games.rooms.sweep(Instant::now());
            app.store.check().await.unwrap();
        }
    };
    tokio::time::timeout(Duration::from_secs(60), told).await.unwrap();
    assert_eq!(app.gauges.room_actors.get(), 0);
}

#[actix::test]
async fn a_reloaded_play_takes_a_tap_without_its_room() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let (code, host) = open_room(app).await;
    let shown = start_coop(app, code, &host).await;
    let (cell, state) = first_forced(&shown);
    // The room is quarantined, so anything that asks it is refused.
    for _ in 0..3 {
        app.games.rooms.ask(code, Panic).await.unwrap_err();
    }
    assert_eq!(app.games.rooms.ask(code, Panic).await, Err(Refused::quarantined()));

    app.games.plays.ask(shown.play, Panic).await.unwrap_err();
    let tap =
        app.games.make_move(&host, &id("tap"), shown.play, Command::Tap(cell, state), Budget::TAP).await;
    assert_eq!(tap, Ok(()));
    assert!(received(&host).iter().any(|message| matches!(message, Message::Revealed { .. })));
}

/// Has a play stop, and fail to load until its row is mended.
async fn make_unloadable(app: &App, scratch: &Scratch, play: PlayId) {
    app.games.plays.ask(play, Panic).await.unwrap_err();
    scratch.execute("UPDATE plays SET terms = 'x' || terms");
}

#[actix::test]
async fn a_kick_that_its_play_never_heard_of_still_stops_the_players_taps() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let (code, host) = open_room(app).await;
    let friend = guest(app).await;
    let (_, seat) =
        app.games.join(&friend, &id("join"), &code.to_string(), JoinOptions::default()).await.unwrap();
    let shown = start_coop(app, code, &host).await;
    let (cell, state) = first_forced(&shown);

    make_unloadable(app, &scratch, shown.play).await;
    app.games.order(&host, &id("kick"), &code.to_string(), Order::Kick { seat }).await.unwrap_err();
    scratch.execute("UPDATE plays SET terms = SUBSTR(terms, 2)");

    let tap =
        app.games.make_move(&friend, &id("tap"), shown.play, Command::Tap(cell, state), Budget::TAP).await;
    assert!(tap.unwrap_err().is(RefusalCode::Forbidden));
}
