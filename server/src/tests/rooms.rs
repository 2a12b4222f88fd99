//! The order in which a room serves a queue, and what becomes of a play or room whose rows are gone.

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
    let say = Order::Say { text: "welcome".parse().unwrap() };
    let mut queued = Vec::new();
    for fan in &crowd {
        let mut joining = Box::pin(room::join(app, fan, &command, &typed, watching));
        assert!(tokio::task::unconstrained(&mut joining).now_or_never().is_none());
        queued.push(joining);
    }
    let (joined, said, seated) = tokio::join!(
        join_all(queued),
        room::order(app, &host, &command, &typed, say),
        room::join(app, &friend, &command, &typed, JoinOptions::default()),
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
    assert!(!app.plays.is_in_use(solo.play));
    assert_eq!(scratch.count("events"), 0);
}

#[actix::test]
async fn the_members_of_a_room_that_is_swept_are_dismissed_without_asking() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let (code, host) = open_room(app).await;
    app.store.sweep_rooms(clock::now().plus(1000)).await.unwrap();
    let say = Order::Say { text: "anyone?".parse().unwrap() };
    let refused = room::order(app, &host, &id("say"), &code.to_string(), say).await.unwrap_err();
    assert!(refused.is(RefusalCode::NotFound));

    let dismissal = Message::Dismissed { room: code, kicked: false, closed: true };
    let told = async {
        while received(&host).last() != Some(&dismissal) {
            app.rooms.sweep(app, Instant::now());
            app.store.check().await.unwrap();
        }
    };
    tokio::time::timeout(Duration::from_secs(60), told).await.unwrap();
    assert_eq!(app.gauges.room_actors.get(), 0);
}
