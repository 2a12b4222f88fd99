//! Quotas and overload, which would take too long to reach from outside.

use futures_util::future::join_all;
use hunchless_schema::wire::Reason;

use super::*;
use crate::admission::{ChargedTo, MAX_STORED, Resource};
use crate::cluster::OwnerRoutes;
use crate::socket::dispatch;
use crate::store::{BoardId, NewDeal, NewPlay, PlaySetup};

/// Records hours in which thousands of moves were always waiting, ending well after the test.
fn congest(app: &App) {
    let hour = Duration::from_secs(3600);
    (1..=3).for_each(|hours| app.admission.overload.record(hour * 5000, Instant::now() + hour * hours));
}

#[actix::test]
async fn during_an_overload_nothing_new_starts_and_games_in_progress_go_on() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let playing = Solo::start(app).await;
    let (code, host) = open_room(app).await;
    let start = |mode| Start { mode: Some(mode), ..Start::default() };
    let daily = app.games.start_solo(&playing.caller, &id("daily"), &start(StartMode::Daily)).await.unwrap();
    congest(app);

    let creator = app.store.account(host.account).await.unwrap();
    let refusals = [
        app.games.start_solo(&host, &id("free"), &start(StartMode::Free)).await.err(),
        app.games.start_solo(&host, &id("mystery"), &start(StartMode::Mystery)).await.err(),
        app.games.start_solo(&host, &id("daily"), &start(StartMode::Daily)).await.err(),
        app.games.start_round(&host, &id("round"), &code.to_string(), &Start::default()).await.err(),
        app.games.create_room(&creator, host.address, NewRoom::default()).await.err(),
    ];
    for refused in refusals.map(Option::unwrap) {
        assert!(refused.is(RefusalCode::Unavailable) && refused.0.message.contains("too busy"), "{refused}");
        assert_eq!(refused.0.reason, Some(Reason::ServerFull));
    }
    playing.tap(Budget::TAP).await.unwrap();
    assert_eq!(
        app.games.start_solo(&playing.caller, &id("again"), &start(StartMode::Daily)).await,
        Ok(daily)
    );
    app.games.join(&guest(app).await, &id("join"), &code.to_string(), JoinOptions::default()).await.unwrap();
}

#[actix::test]
async fn a_congested_node_ends_a_solved_round_a_little_later_even_if_its_host_asks_for_the_next() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let (code, host) = open_room(app).await;
    let mut seen = start_coop(app, code, &host).await;
    congest(app);
    let last_tap = loop {
        let (cell, state) = first_forced(&seen);
        let (tap, tapped) = (id(&seen.seq.0.to_string()), Instant::now());
        app.games.make_move(&host, &tap, seen.play, Command::Tap(cell, state), Budget::TAP).await.unwrap();
        // Resuming now would have the room ask the play how far it is.
        if seen.revealed.len() + 1 == seen.tags.len() {
            break tapped;
        }
        app.games.resume(&host, seen.play, None).await.unwrap();
        seen = received_snapshot(&host);
    };

    let next =
        async { app.games.start_round(&host, &id("next"), &code.to_string(), &Start::default()).await };
    let ended = async {
        let mut frames = host.outbox.frames();
        while !frames.next().await.unwrap().contains(r#""over":true"#) {}
        last_tap.elapsed()
    };
    let (next, ended) = tokio::join!(next, tokio::time::timeout(Duration::from_secs(60), ended));
    assert!(next.unwrap_err().is(RefusalCode::Unavailable));
    assert!(ended.unwrap() >= Duration::from_millis(900));
}

#[actix::test]
async fn each_player_and_address_holds_only_so_much_and_gets_it_back() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let take = |resource, account: i64, host| {
        let charged_to = ChargedTo {
            account: serde_json::from_value(serde_json::json!(account)).unwrap(),
            address: [192, 0, 2, host].into(),
        };
        app.admission.quotas.take(resource, Some(charged_to))
    };
    for (resource, per_player, per_address) in
        [(Resource::Socket, 32, 2000), (Resource::Room, 64, 500), (Resource::Play, 100, 4000)]
    {
        let mut own: Vec<_> = (0..=255).map_while(|host| take(resource, 0, host).ok()).collect();
        assert_eq!(own.len(), per_player);
        assert_eq!(take(resource, 0, 0).err().unwrap().0.reason, Some(Reason::TooManyOpen));
        own.pop();
        assert!(take(resource, 0, 0).is_ok());
        drop(own);
        let shared: Vec<_> = (0..5000).map_while(|account| take(resource, account, 1).ok()).collect();
        assert_eq!(shared.len(), per_address);
        let refused = take(resource, -1, 1).err().unwrap();
        assert!(refused.is(RefusalCode::RateLimited) && refused.0.message.starts_with("your address has"));
        assert_eq!(refused.0.reason, Some(Reason::AddressFull));
        assert!(take(resource, -1, 2).is_ok());
    }
}

#[actix::test]
async fn rooms_count_against_their_creator_until_they_are_unloaded_and_only_so_many_are_stored() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let host = guest(app).await;
    let creator = app.store.account(host.account).await.unwrap();
    let open = || app.games.create_room(&creator, host.address, NewRoom::default());
    let mut causes = Vec::new();
    for _ in 0..7 {
        let opened = join_all((0..65).map(|_| open())).await;
        causes.extend(opened.into_iter().filter_map(|opened| Some(opened.err()?.0.message[..17].to_owned())));
        app.games.rooms.sweep(Instant::now() + IDLE_TIMEOUT);
    }
    assert_eq!(causes, ["you have 64 rooms"; 7]);
    for _ in 7 * 64..MAX_STORED {
        open().await.unwrap();
    }
    let refused = open().await.unwrap_err().0;
    assert!(
        refused.message.starts_with("you have 500 rooms") && refused.reason == Some(Reason::TooManyStored)
    );
}

#[actix::test]
async fn only_so_many_unfinished_plays_are_stored_for_a_player() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let playing = Solo::start(app).await;
    let caller = &playing.caller;
    let (_, setup) = app.store.play(playing.play).await.unwrap().unwrap();
    let deal = app.games.context.boards.deal_of(&setup).await.unwrap();
    let store_copy = async |number: i64| {
        let setup = PlaySetup { board: BoardId(number.to_string()), ..setup.clone() };
        let play = NewPlay {
            id: PlayId::draw(clock::now(), &mut rand::rng()),
            setup,
            deal: Some(NewDeal { deal: deal.clone(), draw: None }),
            ranking: None,
        };
        app.store.start_solo(caller.account, &id(&number.to_string()), play).await.unwrap();
    };
    for some in Vec::from_iter(2..MAX_STORED).chunks(50) {
        join_all(some.iter().copied().map(store_copy)).await;
    }
    let start = async |name, mode| {
        app.games.start_solo(caller, &id(name), &Start { mode: Some(mode), ..Start::default() }).await
    };
    start("last", StartMode::Mystery).await.unwrap();
    assert!(
        start("more", StartMode::Free).await.unwrap_err().0.message.starts_with("you have 500 unfinished")
    );
    start("dated", StartMode::Daily).await.unwrap();
}

#[actix::test]
async fn someone_at_their_cap_of_rooms_still_pays_for_guessing_codes() {
    let scratch = Scratch::new();
    let app = start(&scratch).await;
    let guesser = guest(app).await;
    let _held: Vec<_> = (0..64)
        .map(|_| app.admission.quotas.take(Resource::Room, Some(guesser.charged_to())).unwrap())
        .collect();
    let mut causes = Vec::new();
    for _ in 0..200 {
        let join = serde_json::from_str(r#"{ "type": "join", "id": "join", "room": "KT7MXP" }"#).unwrap();
        causes.push(dispatch(app, &guesser, &OwnerRoutes::default(), join).await.unwrap_err().0.message);
    }
    assert!(
        causes[0].starts_with("you have 64 rooms") && causes.iter().any(|cause| cause.contains("room codes"))
    );
}
