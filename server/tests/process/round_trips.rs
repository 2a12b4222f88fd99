//! No job's round trips to Postgres grow with a player's history or a room's size. They are counted on the wire.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::harness::{
    Relay, RoundTrip, Scratch, Server, Smtp, Socket, by_link, clock_at, eventually, postgres,
};

/// The most that may come between two commits of moves.
const MOST: usize = 40;

struct Watched {
    server: Server,
    link: Relay,
    smtp: Smtp,
}

/// What a server sends by the clock or to keep its pool, whatever its players do.
fn is_periodic(trip: &RoundTrip) -> bool {
    ["switch%", "FROM \"bulletins\"", "UPDATE nodes", "SELECT 1\0", "SET TIME ZONE", "SET CLIENT_ENCODING"]
        .iter()
        .any(|text| trip.text.contains(text))
}

struct Counts {
    /// Without those that begin and end a transaction, since the server also stores the time now and then.
    statements: usize,
    longest_transaction: usize,
}

impl Watched {
    fn start() -> Self {
        postgres();
        let database = Arc::new(Scratch::new());
        let link = Relay::to(&database.url);
        let clock = clock_at("2027-02-10T12:00");
        let smtp = Smtp::start(&[], &[]);
        let mail = format!("smtp://127.0.0.1:{}", smtp.port);
        let flags = ["--database", &link.url, "--smtp-url", &mail, &clock];
        let server = Server::on(database, &flags);
        // The first sweep is over, and the boards of today and tomorrow are made.
        eventually!(|| server.database.count("boards") == 5 && link.count("ORDER BY \"accounts\".\"id\"") > 0);
        Self { server, link, smtp }
    }

    fn count(&self, job: impl FnOnce()) -> Counts {
        self.link.take_round_trips();
        job();
        self.counts()
    }

    fn counts(&self) -> Counts {
        let mut counts = Counts { statements: 0, longest_transaction: 0 };
        let mut open = HashMap::new();
        for trip in self.link.take_round_trips() {
            open.entry(trip.connection).and_modify(|length| *length += 1);
            if trip.text.contains("BEGIN;") {
                open.insert(trip.connection, 1);
            } else if trip.text.contains("COMMIT\0") {
                let length = open.remove(&trip.connection).unwrap_or(0);
                counts.longest_transaction = counts.longest_transaction.max(length);
            } else if !is_periodic(&trip) && !trip.text.contains("\"latest\":") {
                counts.statements += 1;
            }
        }
        assert!(counts.statements > 0);
        counts
    }

    fn veteran(&self, days: usize) -> Socket {
        let mut player = self.server.player("Veteran");
        self.server.give_dailies(&mut player, days);
        player
    }

    /// A pupil whose room holds `plays` plays.
    fn pupil(&self, plays: usize) -> Socket {
        let (code, [mut pupil]) = self.server.room_of("coop");
        pupil.ok(json!({ "type": "start", "room": code }));
        pupil.finish();
        pupil.ok(pupil.order("say", json!({ "text": "done" })));
        self.server.multiply_play(&pupil, plays);
        pupil
    }

    fn assert_tallies_add_up(&self) {
        let counted = "SELECT ranking, guest, demerit, COUNT(*) FROM standings GROUP BY 1, 2, 3";
        let stored = "SELECT * FROM tallies";
        for (one, other) in [(counted, stored), (stored, counted)] {
            assert_eq!(self.server.database.count(&format!("({one} EXCEPT {other}) AS wrong")), 0);
        }
    }
}

#[test]
#[ignore = "needs Postgres"]
fn signing_in_and_a_ban_take_as_many_with_730_dailies_as_with_2() {
    let watched = Watched::start();
    let server = &watched.server;
    let [few, many] = [2, 730].map(|days| {
        let email = format!("veteran{days}@example.org");
        let owner = watched.smtp.sign_in(server, &watched.veteran(days).token, &email);
        let guest = watched.veteran(days);
        let proof = json!({ "email": email, "code": watched.smtp.code_for(server, &email) });
        let sign_in =
            watched.count(|| drop(server.request_as(&guest.token, "POST", "/api/auth/verify", &proof).ok()));
        let id = server.get(&owner, "/api/me")["player"]["id"].as_str().unwrap().to_owned();
        assert_eq!(server.database.count("standings"), days as i64);
        watched.assert_tallies_add_up();

        let path = format!("/api/players/{id}/ban");
        let ban = watched.count(|| drop(server.operate("PUT", &path, &json!({ "banned": true })).ok()));
        assert_eq!(server.database.count("standings") + server.database.count("tallies"), 0);
        assert!(sign_in.longest_transaction <= MOST && ban.longest_transaction <= MOST);
        [sign_in.statements, ban.statements]
    });
    assert_eq!(few, many);
}

#[test]
#[ignore = "needs Postgres"]
fn an_account_with_a_long_history_is_deleted_in_short_transactions() {
    let watched = Watched::start();
    let server = &watched.server;
    let mut player = watched.pupil(2);
    server.give_dailies(&mut player, 730);
    for _ in 0..100 {
        player.insist(json!({ "type": "start", "mode": "mystery" }));
    }
    server.request_as(&player.token, "POST", "/api/leagues", &json!({ "name": "Mine" })).ok();
    for _ in 0..5 {
        let board = server.make_board(&player, &json!({ "title": "Mine", "marked": [0] }));
        player.insist(by_link(&board));
    }
    let token = watched.smtp.sign_in(server, &player.token, "ann@example.org");
    let proof = json!({ "code": watched.smtp.code_for(server, "ann@example.org") });
    let deletion = watched.count(|| {
        server.request_as(&token, "POST", "/api/me/delete", &proof).ok();
        eventually!(|| server.database.count("accounts") == 0);
    });
    assert!(deletion.longest_transaction <= MOST, "{}", deletion.longest_transaction);
    let left =
        ["plays", "results", "events WHERE log NOT IN (SELECT id FROM plays UNION SELECT code FROM rooms)"];
    assert_eq!(left.map(|rows| server.database.count(rows)), [2, 2, 0]);
    watched.assert_tallies_add_up();
}

#[test]
#[ignore = "needs Postgres"]
fn a_class_s_room_is_swept_in_short_transactions() {
    let mut watched = Watched::start();
    watched.pupil(700);
    watched.link.take_round_trips();
    watched.server.age_to("2027-04-10T12:00");
    eventually!(|| watched.server.database.count("rooms") == 0);
    assert!(watched.counts().longest_transaction <= MOST);
    let left = ["plays", "results", "events", "chat", "boards WHERE id NOT LIKE '%/%'"];
    assert_eq!(left.map(|rows| watched.server.database.count(rows)), [0; 5]);
}

#[test]
#[ignore = "needs Postgres"]
fn an_export_of_1400_plays_is_whole_and_takes_a_few_queries() {
    let watched = Watched::start();
    let mut pupil = watched.pupil(700);
    watched.server.give_dailies(&mut pupil, 700);
    let mut export = Value::Null;
    let counts = watched.count(|| export = watched.server.get(&pupil.token, "/api/me/export"));
    assert!(counts.statements <= 20, "{}", counts.statements);
    let moves = |plays: &Value| {
        plays.as_array().unwrap().iter().filter(|play| play.to_string().contains("revealed")).count()
    };
    assert_eq!([moves(&export["plays"]), moves(&export["rooms"][0]["plays"])], [700, 700]);
}

#[test]
#[ignore = "needs Postgres"]
fn a_race_of_64_starts_in_as_many_as_a_race_of_2() {
    let watched = Watched::start();
    let server = &watched.server;
    let [two, sixty_four] = [2, 64].map(|count| {
        let mut racers: Vec<_> = (0..count).map(|_| server.player("Racer")).collect();
        let code = server.open_room(&racers[0], "race", 64);
        racers.iter_mut().for_each(|racer| drop(racer.ok(json!({ "type": "join", "room": code }))));
        let start = watched.count(|| {
            racers[0].ok(json!({ "type": "start", "room": code }));
            racers.iter_mut().for_each(|racer| racer.hear_until(|racer| racer.play.is_object()));
        });
        let end = watched.count(|| {
            let order = racers[0].order("end_round", json!({}));
            racers[0].ok(order);
        });
        assert!(start.longest_transaction <= MOST && end.longest_transaction <= MOST);
        // They stay, so that their leaving is not counted with the next race.
        (start.statements, racers)
    });
    assert_eq!(two.0, sixty_four.0);
}

#[test]
#[ignore = "needs Postgres"]
fn every_commit_of_a_round_is_one_statement() {
    let watched = Watched::start();
    let (code, [mut ann]) = watched.server.room_of("coop");
    let round = watched.count(|| {
        ann.ok(json!({ "type": "start", "room": code, "size": "3x3" }));
        ann.ok(ann.order("say", json!({ "text": "it's \"$1\" \\ ação" })));
        ann.finish();
        ann.hear_until(|ann| ann.room["round"]["over"] == true);
    });
    // The start, the line of chat, each tap, and the round's end. The play's last event came with its last tap.
    assert_eq!(round.statements as u64, 2 + (ann.seq() - 1) + 1);
    assert_eq!(watched.server.database.count("chat WHERE body = 'it''s \"$1\" \\ ação'"), 1);
}
