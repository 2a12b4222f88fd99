//! Codes, and what they allow.

use serde_json::json;

use crate::harness::{Codes, Reply, Server, Smtp, clock_at, eventually, postgres};

const EXEMPT: [&str; 2] = ["--rate-limit-exempt", "127.0.0.1"];
const ANN: &str = "ann@example.org";

pub fn verify(server: &Server, email: &str, code: &str) -> Reply {
    server.post("/api/auth/verify", &json!({ "email": email, "code": code }))
}

pub fn request(server: &Server, email: &str) -> Reply {
    server.post("/api/auth/request", &json!({ "email": email }))
}

pub fn other_than(code: &str, by: u32) -> String {
    format!("{:06}", (code.parse::<u32>().unwrap() + by) % 1_000_000)
}

/// The statuses of so many attempts that are made at once.
pub fn at_once(count: u32, attempt: impl Fn(u32) -> Reply + Sync) -> Vec<u16> {
    let attempt = &attempt;
    std::thread::scope(|scope| {
        let threads: Vec<_> = (1..=count).map(|number| scope.spawn(move || attempt(number).status)).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn a_code_works_once_however_it_and_its_address_are_typed_and_neither_is_kept_or_logged() {
    let (smtp, server) = Smtp::with_server(&[]);
    let code = smtp.code_for(&server, " Ann@Example.ORG ");
    assert_eq!(
        server.database.count(&format!("mailed_codes WHERE short_hash = '{code}' OR mailbox LIKE '%ann%'")),
        0
    );
    assert_eq!(verify(&server, "bo@example.org", &code).cause(), (400, "bad_code".into()));
    let signed_in = verify(&server, "ANN@example.org\n", &format!(" {} {}", &code[..3], &code[3..])).ok();
    assert_eq!(verify(&server, ANN, &code).cause(), (400, "bad_code".into()));
    assert_eq!(smtp.verify(&server, "", ANN).ok()["player"], signed_in["player"]);
    let token = signed_in["token"].as_str().unwrap();
    assert_eq!(server.get(token, "/api/me")["player"]["email"], ANN);
    assert_eq!(server.database.count(&format!("sessions WHERE token_hash = '{token}'")), 0);
    let log = server.log.lock().unwrap();
    assert!(!log.contains(token) && !log.contains("example.org"), "{log}");
}

#[test]
fn of_right_codes_that_race_one_wins() {
    let (smtp, server) = Smtp::with_server(&EXEMPT);
    let code = smtp.code_for(&server, ANN);
    assert_eq!(
        at_once(4, |_| verify(&server, ANN, &code)).iter().filter(|&&status| status == 200).count(),
        1
    );
    assert_eq!((server.database.count("accounts"), server.database.count("sessions")), (1, 1));
}

#[test]
fn a_burst_of_wrong_codes_gets_five_tries_and_four_leave_room_for_the_right_one() {
    let (smtp, server) = Smtp::with_server(&EXEMPT);
    for (wrong, status) in [(4, 200), (5, 400), (30, 400)] {
        let code = smtp.code_for(&server, ANN);
        assert!(
            at_once(wrong, |by| verify(&server, ANN, &other_than(&code, by)))
                .iter()
                .all(|&status| status == 400)
        );
        let newest = "mailed_codes WHERE number = (SELECT MAX(number) FROM mailed_codes)";
        assert_eq!(server.database.count(&format!("{newest} AND own_tries = {}", wrong.min(5))), 1);
        assert_eq!(verify(&server, ANN, &code).status, status);
    }
}

#[test]
fn a_code_lasts_ten_minutes() {
    let (smtp, mut server) = Smtp::with_server(&[&clock_at("2027-02-10T12:00")]);
    let codes = [ANN, "bo@example.org"].map(|email| smtp.code_for(&server, email));
    server.restart_at("2027-02-10T12:08");
    verify(&server, ANN, &codes[0]).ok();
    server.restart_at("2027-02-10T12:12");
    assert_eq!(verify(&server, "bo@example.org", &codes[1]).status, 400);
}

#[test]
fn a_long_code_lasts_two_hours_and_using_either_code_of_a_mail_spends_both() {
    let (smtp, mut server) = Smtp::with_server(&[&clock_at("2027-02-10T12:00")]);
    let [first, second, third] = [(); 3].map(|()| {
        request(&server, ANN).ok();
        Codes::of(&smtp.mail())
    });
    assert_eq!(verify(&server, ANN, &second.short).status, 400, "a new code replaces the last");
    verify(&server, ANN, &third.short).ok();
    assert_eq!(verify(&server, ANN, &third.long).status, 400);
    assert_eq!(verify(&server, "bo@example.org", &first.long).status, 400);
    server.restart_at("2027-02-10T13:55");
    verify(&server, ANN, &first.long.to_lowercase().replace('-', " ")).ok();
    assert_eq!(verify(&server, ANN, &first.long).status, 400);
    server.restart_at("2027-02-10T14:05");
    assert_eq!(verify(&server, ANN, &second.long).status, 400);
}

#[test]
#[ignore = "needs Postgres"]
fn a_sign_in_whose_commit_outlasts_its_request_can_be_sent_again() {
    postgres();
    let (smtp, server) = Smtp::with_server(&[]);
    smtp.sign_in(&server, "", ANN);
    let mut guest = server.player("Ann");
    guest.start_free();
    let body = json!({ "email": ANN, "code": smtp.code_for(&server, ANN) });
    server.database.execute(
        "CREATE FUNCTION dawdle() RETURNS trigger AS 'BEGIN PERFORM pg_sleep(7); RETURN NULL; END' LANGUAGE plpgsql;
         CREATE CONSTRAINT TRIGGER dawdle AFTER INSERT ON sessions INITIALLY DEFERRED
         FOR EACH ROW EXECUTE FUNCTION dawdle()",
    );
    let mut reply = server.request_as(&guest.token, "POST", "/api/auth/verify", &body);
    assert_eq!(reply.status, 503);
    server.database.execute("DROP TRIGGER dawdle ON sessions");
    eventually!(|| {
        reply = server.request_as(&guest.token, "POST", "/api/auth/verify", &body);
        reply.status != 503
    });
    let history = server.get(reply.ok()["token"].as_str().unwrap(), "/api/me/history");
    assert_eq!((history["plays"].as_array().unwrap().len(), server.database.count("accounts")), (1, 1));
}

#[test]
fn a_sign_in_stands_when_its_code_cannot_be_used_up() {
    let (smtp, server) = Smtp::with_server(&[]);
    server.database.execute(if server.database.url.starts_with("postgres:") {
        "ALTER TABLE mailed_codes ADD CHECK (used = 0)"
    } else {
        "CREATE TRIGGER broken BEFORE UPDATE OF used ON mailed_codes BEGIN SELECT RAISE(ABORT, 'broken'); END"
    });
    let token = smtp.sign_in(&server, "", ANN);
    assert_eq!(server.get(&token, "/api/me")["player"]["email"], ANN);
    eventually!(|| server.log.lock().unwrap().contains("cannot use up a code"));
}

#[test]
fn a_code_that_was_mailed_before_the_table_of_mailed_codes_existed_still_works() {
    let (smtp, mut server) = Smtp::with_server(&[]);
    let code = smtp.code_for(&server, ANN);
    server.kill();
    server.database.execute(
        "INSERT INTO codes SELECT mailbox, short_hash, 4, NULL, short_expires_at FROM mailed_codes;
         DROP TABLE mailed_codes;
         DELETE FROM __diesel_schema_migrations WHERE version = '0003'",
    );
    server.crash_and_restart();
    assert_eq!(server.database.count("mailed_codes WHERE other_tries = 4"), 1);
    verify(&server, ANN, &code).ok();
}

#[test]
fn once_mail_is_off_an_owner_deletes_their_account_without_a_code() {
    let (smtp, mut server) = Smtp::with_server(&[]);
    let token = smtp.sign_in(&server, "", ANN);
    server.flags = vec!["--public-url".into(), "https://play.example.org".into()];
    server.crash_and_restart();
    assert_eq!(server.post("/api/me/delete", &json!({})).status, 401);
    server.request_as(&token, "POST", "/api/me/delete", &json!({})).ok();
    assert_eq!(server.database.count("accounts"), 0);
}

#[test]
fn another_site_cannot_sign_anyone_in_or_act_with_their_cookie() {
    let server = Server::start();
    let cookie = format!("hunchless_session={}", server.guest("Ann"));
    let body = json!({ "email": ANN, "code": "000000", "name": "x", "invite": "x" }).to_string();
    let document = server.request("GET", "/api/openapi.json", &[], "").json();
    for (path, operations) in document["paths"].as_object().unwrap() {
        for method in operations.as_object().unwrap().keys().filter(|method| *method != "get") {
            let headers = [("Cookie", cookie.as_str()), ("Origin", "https://elsewhere.example")];
            let reply =
                server.request(&method.to_uppercase(), &path.replace(['{', '}'], ""), &headers, &body);
            assert_eq!(reply.status, 403, "{method} {path}");
        }
    }
}
