//! The limits on signing in: they stop guessing and flooding, and lock out no owner and no school.

use serde_json::{Value, json};

use crate::harness::{Codes, Reply, Server, Smtp, clock_at, eventually};
use crate::sign_in::{at_once, other_than, request, verify};

const PROXIED: [&str; 2] = ["--trusted-proxy", "127.0.0.1"];
const ANN: &str = "ann@example.org";

/// Somebody on a network of their own, as the server's proxy reports it.
struct Network<'a>(&'a Server, u32);

impl Network<'_> {
    fn post(&self, path: &str, body: &Value) -> Reply {
        let address = format!("192.0.2.{}", self.1);
        self.0.request("POST", path, &[("X-Forwarded-For", &address)], &body.to_string())
    }

    fn request(&self, email: &str) -> Reply {
        self.post("/api/auth/request", &json!({ "email": email }))
    }

    fn verify(&self, email: &str, code: &str) -> Reply {
        self.post("/api/auth/verify", &json!({ "email": email, "code": code }))
    }

    fn codes(&self, smtp: &Smtp, email: &str) -> Codes {
        self.request(email).ok();
        Codes::of(&smtp.mail())
    }

    fn guess_wrong(&self, codes: &Codes, times: u32) {
        for by in 1..=times {
            assert_eq!(self.verify(&codes.to, &other_than(&codes.short, by)).status, 400);
        }
    }
}

/// How often a wrong guess was compared with a code.
fn comparisons(server: &Server) -> i64 {
    let with_more_than =
        |tries| server.database.count(&format!("mailed_codes WHERE own_tries + other_tries > {tries}"));
    (0..20).map(with_more_than).sum()
}

#[test]
fn an_email_gets_five_codes_in_any_hour_across_restarts() {
    let (smtp, mut server) = Smtp::with_server(&[&clock_at("2027-02-10T12:50")]);
    assert_eq!(at_once(12, |_| request(&server, ANN)).iter().filter(|&&status| status == 200).count(), 5);
    smtp.codes(5);
    server.restart_at("2027-02-10T13:40");
    let refused = request(&server, "ANN@example.org");
    let wait: u32 = refused.headers["retry-after"].to_str().unwrap().parse().unwrap();
    assert!(refused.cause() == (429, "already_mailed".into()) && (480..=720).contains(&wait), "{wait}");
    server.restart_at("2027-02-10T13:55");
    eventually!(|| server.database.count("hits") == 0);
    request(&server, ANN).ok();
    server.restart_at("2027-02-10T15:00");
    eventually!(|| server.database.count("mailed_codes") == 1);
}

#[test]
fn a_stranger_neither_replaces_the_owners_code_nor_uses_up_its_tries() {
    let (smtp, server) = Smtp::with_server(&PROXIED);
    let [owner, stranger] = [1, 2].map(|number| Network(&server, number));
    let own = owner.codes(&smtp, ANN);
    stranger.guess_wrong(&own, 8);
    assert_eq!(stranger.verify(ANN, &own.short).status, 400);
    for _ in 0..4 {
        stranger.guess_wrong(&stranger.codes(&smtp, ANN), 6);
    }
    assert_eq!(comparisons(&server), 15);
    owner.guess_wrong(&own, 1);
    owner.verify(ANN, &own.short).ok();
}

#[test]
fn a_code_works_on_another_network_than_the_one_that_asked() {
    let (smtp, server) = Smtp::with_server(&PROXIED);
    let [phone, laptop] = [1, 2].map(|number| Network(&server, number));
    phone.codes(&smtp, ANN);
    phone.verify(ANN, &laptop.codes(&smtp, ANN).short).ok();
}

#[test]
fn after_a_stranger_has_had_all_five_mails_the_newest_code_is_renewed_for_the_owner() {
    let (smtp, mut server) = Smtp::with_server(&[PROXIED[0], PROXIED[1], &clock_at("2027-02-10T12:00")]);
    let stranger = Network(&server, 2);
    let mails = [(); 5].map(|()| {
        let codes = stranger.codes(&smtp, ANN);
        stranger.guess_wrong(&codes, 5);
        codes
    });
    server.restart_at("2027-02-10T12:30");
    let owner = Network(&server, 1);
    assert_eq!(owner.verify(ANN, &mails[4].short).status, 400);
    assert_eq!(owner.request(ANN).ok()["already_mailed"], true);
    assert_eq!(owner.request(ANN).cause(), (429, "already_mailed".into()));
    owner.verify(ANN, &mails[4].short).ok();
    assert_eq!(Network(&server, 3).request(ANN).status, 200, "the sign-in does not show");
    assert_eq!(Network(&server, 3).verify(ANN, &mails[4].short).status, 400);
    assert_eq!(smtp.collect().len(), 0);
}

#[test]
fn many_networks_get_twenty_five_guesses_between_them_and_the_long_code_outlasts_them() {
    let (smtp, server) = Smtp::with_server(&PROXIED);
    let mails = [(); 5].map(|()| Network(&server, 1).codes(&smtp, ANN));
    at_once(10, |number| {
        let stranger = Network(&server, 1 + number);
        let renewal = stranger.request(ANN);
        stranger.guess_wrong(&mails[4], 6);
        renewal
    });
    // A renewal copies the tries that others have had, so the rows cannot be summed as they are.
    assert_eq!(
        server.database.count("(SELECT 1 FROM hits GROUP BY subject HAVING COUNT(*) = 25) AS spent"),
        1
    );
    let late = Network(&server, 100);
    late.request(ANN).ok();
    assert_eq!(late.verify(ANN, &mails[4].short).status, 400);
    assert_eq!(smtp.collect().len(), 0);
    Network(&server, 2).verify(ANN, &mails[0].long).ok();
}

#[test]
fn a_school_of_three_hundred_signs_in_although_one_pupil_tries_eighty_wrong_codes() {
    let (smtp, server) = Smtp::with_server(&[]);
    for by in 0..80 {
        assert_eq!(verify(&server, "pupil1@example.org", &other_than("000000", by)).status, 400);
    }
    for class in 0..10 {
        let ask = |desk| request(&server, &format!("pupil{}@example.org", class * 30 + desk));
        assert_eq!(at_once(30, ask), [200; 30]);
    }
    for codes in smtp.codes(300) {
        verify(&server, &codes.to, &codes.short).ok();
    }
    assert_eq!(server.database.count("accounts"), 300);
}

#[test]
fn a_network_gets_450_requests_whatever_it_claims_to_be() {
    let server = Server::with(&[]);
    let ask = |number: u32| Network(&server, number % 250).request(&format!("p{number}@example.org")).status;
    assert_eq!((0..451).map(ask).collect::<Vec<_>>(), [vec![200; 450], vec![429]].concat());
}

#[test]
fn past_200_wrong_codes_a_network_has_only_one_try_at_each_code_that_it_asks_for() {
    let (smtp, server) = Smtp::with_server(&[]);
    let guess =
        |number: u32| Network(&server, number).verify(&format!("p{number}@example.org"), "000000").status;
    assert_eq!((0..201).map(guess).collect::<Vec<_>>(), [vec![400; 200], vec![429]].concat());
    assert_eq!(server.post("/api/auth/claim", &json!({ "code": "CCCC-CCCC-CCCC" })).status, 429);

    let token = smtp.sign_in(&server, "", ANN);
    let link = server.request_as(&token, "POST", "/api/auth/link", &json!({})).ok();
    server.post("/api/auth/claim", &link).ok();

    let pupil = Network(&server, 0);
    let codes = pupil.codes(&smtp, "bo@example.org");
    pupil.guess_wrong(&codes, 1);
    assert_eq!(pupil.verify(&codes.to, &codes.short).status, 429);
    pupil.verify(&codes.to, &codes.long).ok();
}

#[test]
fn a_player_is_stopped_long_before_their_network() {
    let server = Server::with(&[]);
    let token = server.guest("Pest");
    for (path, allowed, usual) in [("/api/auth/request", 10, 200), ("/api/auth/verify", 20, 400)] {
        let body =
            |number: usize| json!({ "email": format!("p{usual}.{number}@example.org"), "code": "000000" });
        let statuses: Vec<_> = (0..=allowed)
            .map(|number| server.request_as(&token, "POST", path, &body(number)).status)
            .collect();
        assert_eq!(statuses, [vec![usual; allowed], vec![429]].concat());
        assert_eq!(server.post(path, &body(allowed)).status, usual);
    }
}

/// All that a stranger with an account of their own sees, when they ask after `target` with `spent` of the
/// budget's 12 mails gone, and then run it out. Ann has an account, from an earlier hour.
fn seen_by_stranger(target: &str, spent: u32) -> Vec<String> {
    const OWN: &str = "stranger@example.org";
    let (smtp, mut server) = Smtp::with_server(&["--mail-budget", "12", &clock_at("2027-02-10T10:00")]);
    smtp.sign_in(&server, "", ANN);
    smtp.sign_in(&server, "", OWN);
    server.restart_at("2027-02-10T12:00");
    for number in 0..spent {
        smtp.code_for(&server, &format!("p{number}@example.org"));
    }
    let mut seen = Vec::new();
    let mut own_mails = 0;
    for email in [target, target, OWN, OWN, OWN, OWN, OWN, target] {
        let reply = request(&server, email).ok();
        if reply["already_mailed"] == false
            && (email != "nobody@example.org" || reply["existing_only"] == false)
        {
            assert_eq!(Codes::of(&smtp.mail()).to, email);
            own_mails += u32::from(email == OWN);
        }
        seen.push(reply.to_string());
    }
    assert!((1..5).contains(&own_mails) && smtp.collect().is_empty(), "{own_mails}");
    seen.extend((0..7).map(|_| verify(&server, target, "000000").text));
    seen.push(format!(
        "{own_mails} mails, {} hits, {} tries",
        server.database.count("hits"),
        comparisons(&server)
    ));
    seen
}

#[test]
fn running_the_mail_budget_out_does_not_tell_who_has_an_account() {
    for spent in [5, 6] {
        assert_eq!(seen_by_stranger(ANN, spent), seen_by_stranger("nobody@example.org", spent));
    }
}

#[test]
fn with_the_mail_budget_run_out_an_account_still_gets_a_code_and_a_new_address_none() {
    let (smtp, mut server) = Smtp::with_server(&["--mail-budget", "4", &clock_at("2027-02-10T10:00")]);
    smtp.sign_in(&server, "", ANN);
    server.restart_at("2027-02-10T12:00");
    for number in 0..20 {
        request(&server, &format!("p{}@example.org", number / 2)).ok();
    }
    smtp.codes(2);
    let token = smtp.sign_in(&server, "", ANN);
    assert_eq!(server.get(&token, "/api/me")["player"]["email"], ANN);
}

#[test]
fn with_the_mail_budget_run_out_an_owner_whose_last_code_is_used_gets_another() {
    let (smtp, server) = Smtp::with_server(&["--mail-budget", "4"]);
    smtp.sign_in(&server, "", ANN);
    for _ in 0..3 {
        request(&server, "stranger@example.org").ok();
    }
    smtp.codes(1);
    let [to_owner, to_stranger] = [ANN, "stranger@example.org"].map(|email| request(&server, email).ok());
    assert_eq!((&to_owner["already_mailed"], &to_owner), (&json!(true), &to_stranger));
    verify(&server, ANN, &Codes::of(&smtp.mail()).short).ok();
}

#[test]
fn past_half_of_the_budget_no_reply_waits_for_a_mail() {
    let (smtp, server) = Smtp::with_server(&["--mail-budget", "2"]);
    server.database.execute(
        "INSERT INTO accounts (id, email, created_at)
            WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 40)
            SELECT i, 'slow' || i || '@example.org', 0 FROM n",
    );
    smtp.code_for(&server, ANN);
    // More mails than there are connections, each of which the mail server holds for longer than a request waits.
    for number in 1..=40 {
        assert_eq!(request(&server, &format!("slow{number}@example.org")).ok()["existing_only"], true);
    }
    assert_eq!(server.gauge("mails_total{outcome=\"silent\"}"), 0);
}

#[test]
fn what_was_counted_under_a_clock_far_ahead_locks_nobody_out() {
    let (smtp, mut server) = Smtp::with_server(&[]);
    let mails = [(); 5].map(|()| Network(&server, 0).codes(&smtp, ANN));
    let years_ms = 2 * 365 * 24 * 3_600_000_i64;
    server.database.execute(&format!(
        "UPDATE hits SET expires_at = expires_at + {years_ms};
         UPDATE mailed_codes SET expires_at = expires_at + {years_ms}, short_expires_at = short_expires_at + {years_ms}"
    ));
    assert_eq!([&mails[4].short, &mails[4].long].map(|code| verify(&server, ANN, code).status), [400; 2]);
    smtp.sign_in(&server, "", ANN);

    let counted = server.database.count("hits");
    server.crash_and_restart();
    // Each of the five mails had counted against its network, its mailbox and the budget.
    eventually!(|| {
        server.database.count("mailed_codes") == 1 && server.database.count("hits") == counted - 15
    });
}
