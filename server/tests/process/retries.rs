//! A request whose reply was lost is sent again, and gets its first answer.

use serde_json::{Value, json};

use crate::harness::{Codes, Reply, Server, Smtp, clock_at};
use crate::sign_in::{at_once, other_than, request};

const ANN: &str = "ann@example.org";
const VERIFY: &str = "/api/auth/verify";
const CLAIM: &str = "/api/auth/claim";

fn from_browser(server: &Server, token: &str, path: &str, body: &Value) -> Reply {
    let cookie = format!("hunchless_session={token}");
    let origin = format!("http://{}", server.address);
    server.request("POST", path, &[("Cookie", &cookie), ("Origin", &origin)], &body.to_string())
}

fn token_of(signed_in: &Value) -> &str {
    signed_in["token"].as_str().unwrap()
}

#[test]
fn a_repeated_sign_in_gets_the_same_session_and_nobody_else_gets_one() {
    let (smtp, server) = Smtp::with_server(&[]);
    // The first guest becomes the account, and the second is merged into it.
    for (plays, is_long) in [(1, false), (2, true)] {
        let mut guest = server.player("Ann");
        guest.start_free();
        request(&server, ANN).ok();
        let codes = Codes::of(&smtp.mail());
        let body = json!({ "email": ANN, "code": if is_long { codes.long } else { codes.short } });
        let first = from_browser(&server, &guest.token, VERIFY, &body);
        for stranger in [server.guest("Bo"), String::new()] {
            assert_eq!(from_browser(&server, &stranger, VERIFY, &body).cause(), (400, "bad_code".into()));
        }
        let again = from_browser(&server, &guest.token, VERIFY, &body);
        assert_eq!((again.ok(), &again.headers["set-cookie"]), (first.ok(), &first.headers["set-cookie"]));
        let session = again.ok();
        assert_eq!(
            server.get(token_of(&session), "/api/me/history")["plays"].as_array().unwrap().len(),
            plays
        );

        from_browser(&server, token_of(&session), "/api/auth/sign-out", &json!({})).ok();
        assert_eq!(from_browser(&server, &guest.token, VERIFY, &body).status, 400, "it has been signed out");
    }
}

#[test]
fn repeats_that_race_share_one_session_and_an_old_token_buys_no_more_guesses() {
    let (smtp, server) = Smtp::with_server(&[]);
    let guest = server.guest("Ann");
    let code = smtp.code_for(&server, ANN);
    let attempt = |code: &str| from_browser(&server, &guest, VERIFY, &json!({ "email": ANN, "code": code }));
    assert_eq!(at_once(4, |_| attempt(&code)), [200; 4]);
    assert_eq!((server.database.count("accounts"), server.database.count("sessions")), (1, 1));
    assert_eq!(at_once(5, |by| attempt(&other_than(&code, by))), [400; 5]);
    assert_eq!(attempt(&code).status, 400);
}

#[test]
fn a_retry_key_serves_a_client_that_had_no_session_or_has_already_got_the_new_cookie() {
    let (smtp, server) = Smtp::with_server(&[]);
    let code = smtp.code_for(&server, ANN);
    let with_key = |key: String| json!({ "email": ANN, "code": code, "retry_key": key });
    for length in [31, 65] {
        assert_eq!(server.post(VERIFY, &with_key("k".repeat(length))).cause(), (400, "bad_request".into()));
    }
    let body = with_key("k".repeat(32));
    let first = server.post(VERIFY, &body).ok();
    assert_eq!(server.post(VERIFY, &with_key("x".repeat(32))).cause(), (400, "bad_code".into()));
    assert_eq!(server.post(VERIFY, &body).ok(), first);
    assert_eq!(from_browser(&server, token_of(&first), VERIFY, &body).ok(), first);
    assert_eq!(server.get(token_of(&first), "/api/me")["player"], first["player"]);
}

#[test]
fn a_claim_of_a_link_code_can_be_repeated_for_ten_minutes_across_a_restart() {
    let mut server = Server::with(&[&clock_at("2027-02-10T12:00")]);
    let [owner, guest] = ["Ann", "Phone"].map(|name| server.guest(name));
    let link = || server.request_as(&owner, "POST", "/api/auth/link", &json!({})).ok();
    let empty = link();
    let statuses = [(); 2].map(|()| server.request_as("", "POST", CLAIM, &empty).status);
    assert_eq!(statuses, [200, 400], "an empty token tells nobody apart");

    let code = link();
    let first = from_browser(&server, &guest, CLAIM, &code).ok();
    assert_eq!(from_browser(&server, &server.guest("Bo"), CLAIM, &code).status, 400);
    server.restart_at("2027-02-10T12:08");
    assert_eq!(from_browser(&server, &guest, CLAIM, &code).ok(), first);
    server.restart_at("2027-02-10T12:15");
    assert_eq!(from_browser(&server, &guest, CLAIM, &code).status, 400);
    assert_eq!(server.get(token_of(&first), "/api/me")["player"]["name"], "Ann");
}

#[test]
fn signing_out_and_deleting_can_be_repeated_but_claim_nothing_that_was_not_done() {
    let server = Server::start();
    let here = ("/api/auth/sign-out", json!({}));
    let everywhere = ("/api/auth/sign-out", json!({ "everywhere": true }));
    let delete = ("/api/me/delete", json!({}));
    for (done, not_done) in [(&here, &everywhere), (&everywhere, &delete), (&delete, &everywhere)] {
        let guest = server.guest("Ann");
        let [first, again] = [(); 2].map(|()| from_browser(&server, &guest, done.0, &done.1));
        assert_eq!((again.ok(), &again.headers["set-cookie"]), (first.ok(), &first.headers["set-cookie"]));
        assert_eq!(from_browser(&server, &guest, not_done.0, &not_done.1).status, 401);
        assert_eq!(from_browser(&server, "nobody", done.0, &done.1).status, 401);
    }
}

#[test]
fn founding_or_leaving_a_league_twice_does_it_once() {
    let mut server = Server::with(&[&clock_at("2027-02-10T12:00")]);
    let [ann, bo] = ["Ann", "Bo"].map(|name| server.guest(name));
    let found = |server: &Server, token: &str, name: &str| {
        server.request_as(token, "POST", "/api/leagues", &json!({ "name": name }))
    };
    assert_eq!(at_once(3, |_| found(&server, &ann, "Ours")), [200; 3]);
    let ours = found(&server, &ann, "Ours").ok();
    assert_eq!(server.get(&ann, "/api/leagues")["leagues"], json!([ours]));
    assert_ne!(found(&server, &ann, "Others").ok()["id"], ours["id"]);

    let joined = server.request_as(&bo, "POST", "/api/leagues/join", &ours).ok();
    assert_ne!(found(&server, &bo, "Ours").ok()["id"], ours["id"]);
    let [league, member] = [&ours["id"], &joined["members"][1]["player"]].map(|id| id.as_str().unwrap());
    let leave = format!("/api/leagues/{league}/members/{member}");
    assert_eq!([(); 2].map(|()| server.request_as(&bo, "DELETE", &leave, &Value::Null).status), [200; 2]);

    server.restart_at("2027-02-10T12:15");
    assert_ne!(found(&server, &ann, "Ours").ok()["id"], ours["id"]);
}

#[test]
fn opening_a_room_again_with_its_key_gets_the_same_room() {
    let server = Server::start();
    let [ann, bo] = ["Ann", "Bo"].map(|name| server.guest(name));
    let open = |token: &str, key: &str| {
        server.request_as(token, "POST", "/api/rooms", &json!({ "retry_key": key })).ok()["code"].clone()
    };
    let first = open(&ann, "one");
    assert_eq!(open(&ann, "one"), first);
    assert!(open(&ann, "two") != first && open(&bo, "one") != first);
    assert_eq!(server.database.count("rooms"), 3);
}
