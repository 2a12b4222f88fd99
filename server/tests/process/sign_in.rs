//! Codes, and the limits on them.

use serde_json::json;

use crate::harness::{Reply, Server, Smtp, clock_at, eventually};

const EXEMPT: [&str; 2] = ["--rate-limit-exempt", "127.0.0.1"];
const ANN: &str = "ann@example.org";

fn verify(server: &Server, email: &str, code: &str) -> Reply {
    server.post("/api/auth/verify", &json!({ "email": email, "code": code }))
}

fn request(server: &Server, email: &str) -> Reply {
    server.post("/api/auth/request", &json!({ "email": email }))
}

fn other_than(code: &str, by: u32) -> String {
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
    assert_eq!(server.database.count(&format!("codes WHERE hash = '{code}' OR subject LIKE '%ann%'")), 0);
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
        assert_eq!(server.database.count(&format!("codes WHERE tries = {}", wrong.min(5))), 1);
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
fn an_email_gets_five_codes_in_any_hour_across_restarts() {
    let (smtp, mut server) = Smtp::with_server(&[&clock_at("2027-02-10T12:50")]);
    assert_eq!(at_once(12, |_| request(&server, ANN)).iter().filter(|&&status| status == 200).count(), 5);
    assert_eq!(smtp.collect().len(), 5);
    server.restart_at("2027-02-10T13:40");
    let refused = request(&server, "ANN@example.org");
    let wait: u32 = refused.headers["retry-after"].to_str().unwrap().parse().unwrap();
    assert!(refused.status == 429 && (480..=720).contains(&wait), "{wait}");
    server.restart_at("2027-02-10T13:55");
    // Only the refused request still counts, against its address.
    eventually(|| server.database.count("hits") == 1 && server.database.count("codes") == 0);
    request(&server, ANN).ok();
}

#[test]
fn an_address_gets_sixty_requests_and_sixty_tries_whatever_it_claims_to_be() {
    let server = Server::with(&[]);
    for (path, usual) in [("/api/auth/request", 200), ("/api/auth/verify", 400)] {
        let attempt = |number: u32| {
            let (body, forged) = (
                json!({ "email": format!("p{number}@example.org"), "code": "000000" }),
                format!("192.0.2.{number}"),
            );
            server
                .request(
                    "POST",
                    path,
                    &[("X-Forwarded-For", &forged), ("Forwarded", &format!("for={forged}"))],
                    &body.to_string(),
                )
                .status
        };
        let first = if usual == 200 { 0 } else { 100 };
        assert_eq!(
            (first..first + 61).map(attempt).collect::<Vec<_>>(),
            [vec![usual; 60], vec![429]].concat()
        );
    }
}

#[test]
fn the_mail_budget_keeps_room_for_accounts_and_no_reply_tells_who_has_one() {
    let (smtp, server) = Smtp::with_server(&["--mail-budget", "4"]);
    smtp.sign_in(&server, "", ANN);
    smtp.code_for(&server, "new@example.org");
    assert_eq!(verify(&server, ANN, "000000").text, verify(&server, "nobody@example.org", "000000").text);
    for _ in 0..2 {
        let (stranger, member) = (request(&server, "other@example.org").ok(), request(&server, ANN).ok());
        assert!(stranger == member && stranger["existing_only"] == true);
        assert!(smtp.mail().contains("X-RcptTo: ann@example.org"));
    }
    assert_eq!(request(&server, ANN).ok(), request(&server, "other@example.org").ok());
    // Six requests found the first half spent, and Ann's last found the whole spent.
    eventually(|| server.gauge("rate_limited_total") == 7);
    assert_eq!(smtp.collect().len(), 0);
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
