//! How mail is written and sent, and what happens when it cannot be.

use std::net::TcpListener;

use serde_json::json;

use crate::harness::{Codes, Identity, Reply, Server, Smtp, eventually, free_port};
use crate::sign_in::{self, at_once, verify};

fn request(server: &Server) -> Reply {
    sign_in::request(server, "ann@example.org")
}

/// How many mails were sent, rejected, failed, and met with silence.
fn outcomes(server: &Server) -> [u64; 4] {
    ["sent", "rejected", "failed", "silent"]
        .map(|outcome| server.gauge(&format!("mails_total{{outcome=\"{outcome}\"}}")))
}

fn url_with_login(smtp: &Smtp) -> String {
    format!("smtp://club@example.org:s3%2Fcret@127.0.0.1:{}", smtp.port)
}

#[test]
fn mail_is_text_and_html_in_the_players_language() {
    let (smtp, server) = Smtp::with_server(&["--mail-from", "Our Club <club@example.org>"]);
    for (language, header, words) in [
        (None, "de, es-MX;q=0.8, en;q=0.5", "Escribe este"),
        (Some("PT-br"), "es", "Digite este"),
        (Some("xx"), "", "Type this"),
    ] {
        let body = json!({ "email": "ann@example.org", "language": language }).to_string();
        server.request("POST", "/api/auth/request", &[("Accept-Language", header)], &body).ok();
        let mail = smtp.mail().replace("=\n", "");
        assert_eq!(mail.matches(words).count(), 2, "{mail}");
        assert!(
            ["text/plain", "text/html", "<club@example.org>"].iter().all(|part| mail.contains(part)),
            "{mail}"
        );
    }
}

#[test]
fn no_header_can_be_injected_through_an_address_or_a_name() {
    let (smtp, server) = Smtp::with_server(&[]);
    for email in [
        "a@example.org\r\nBcc: b@example.org",
        "a\r\nX-Extra:1@example.org",
        "a@example.org%0d%0aX-Extra:1",
        "a@example.org>\nRCPT TO:<b",
    ] {
        assert_eq!(
            server.post("/api/auth/request", &json!({ "email": email })).cause(),
            (400, "bad_email".into())
        );
    }
    let token = smtp.sign_in(&server, &server.guest("A\r\nX-Extra: <b>1"), "ann@example.org");
    let body = json!({ "email": "ann@example.org", "language": "en\r\nX-Extra: 1" });
    server.request_as(&token, "POST", "/api/auth/request", &body).ok();
    assert!(!smtp.mail().contains("X-Extra"));
}

#[test]
fn mail_goes_over_tls_only_to_a_server_that_is_trusted() {
    let identity = Identity::new();
    let Identity { certificate, key, .. } = &identity;
    for (flag, url) in
        [("--smtps", "smtps://127.0.0.1:PORT"), ("--tls", "smtp://127.0.0.1:PORT?tls=required")]
    {
        let smtp = Smtp::start(&[&format!("{flag}cert"), certificate, &format!("{flag}key"), key], &[]);
        let mut server = Server::with(&["--smtp-url", &url.replace("PORT", &smtp.port.to_string())]);
        assert_eq!(request(&server).cause(), (503, "mail_failed".into()));
        server.flags.push(format!("SSL_CERT_FILE={certificate}"));
        server.crash_and_restart();
        smtp.sign_in(&server, "", "ann@example.org");
    }
}

#[test]
fn a_mail_server_that_is_silent_absent_or_unwilling_is_reported_to_the_player() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let unwilling = Smtp::start(&["--size", "10"], &[]);
    let silent_port = silent.local_addr().unwrap().port();
    for (port, counted) in
        [(silent_port, [0, 0, 0, 1]), (free_port(), [0, 0, 1, 0]), (unwilling.port, [0, 0, 1, 0])]
    {
        let server = Server::with(&["--smtp-url", &format!("smtp://127.0.0.1:{port}")]);
        assert_eq!(request(&server).cause(), (503, "mail_failed".into()));
        eventually!(|| server.log.lock().unwrap().contains("cannot send mail"));
        assert!(!server.log.lock().unwrap().contains("ann@"));
        assert_eq!((outcomes(&server), server.database.count("mailed_codes")), (counted, 0));
    }
}

#[test]
fn without_smtp_only_a_private_server_prints_the_mail() {
    let server = Server::start();
    request(&server).ok();
    let code = || Some(server.log.lock().unwrap().split_once("Subject: ")?.1[..6].to_owned());
    eventually!(|| code().is_some());
    server.post("/api/auth/verify", &json!({ "email": "ann@example.org", "code": code() })).ok();

    let public = Server::with(&["--public-url", "https://play.example"]);
    assert_eq!(request(&public).cause(), (403, "mail_off".into()));
    assert_eq!(public.get("", "/api/status")["mail"], "off");
}

#[test]
fn a_mail_that_fails_costs_no_allowance_and_leaves_the_last_code_working() {
    let (smtp, server) = Smtp::with_server(&[]);
    let code = smtp.code_for(&server, "ann@example.org");
    drop(smtp);
    assert_eq!([(); 8].map(|()| request(&server).status), [503; 8]);
    server.post("/api/auth/verify", &json!({ "email": "ann@example.org", "code": code })).ok();
}

#[test]
fn a_login_goes_over_starttls_when_that_is_offered_and_never_to_a_server_that_is_not_trusted() {
    let identity = Identity::new();
    let flags = ["--tlscert", &identity.certificate, "--tlskey", &identity.key, "--no-requiretls"];
    let smtp = Smtp::start(&flags, &["login"]);
    let mut server = Server::with(&["--smtp-url", &url_with_login(&smtp)]);
    assert_eq!(request(&server).cause(), (503, "mail_failed".into()));
    server.flags.push(format!("SSL_CERT_FILE={}", identity.certificate));
    server.crash_and_restart();
    request(&server).ok();
    assert!(smtp.mail().contains("X-Session: tls=True login=True"));
    assert!(!server.log.lock().unwrap().contains("cret"));
}

#[test]
fn without_starttls_a_login_is_sent_on_loopback_unless_tls_is_required() {
    let smtp = Smtp::start(&[], &["login"]);
    let strict = Server::with(&["--smtp-url", &format!("{}?tls=required", url_with_login(&smtp))]);
    assert_eq!(request(&strict).status, 503);
    eventually!(|| strict.log.lock().unwrap().contains("offers no STARTTLS"));

    let mistaken = Server::with(&["--smtp-url", &url_with_login(&smtp).replace("cret", "cert")]);
    assert_eq!((request(&mistaken).status, outcomes(&mistaken)), (503, [0, 0, 1, 0]));

    request(&Server::with(&["--smtp-url", &url_with_login(&smtp)])).ok();
    assert!(smtp.mail().contains("X-Session: tls=False login=True"));
}

#[test]
fn a_relay_with_no_login_is_used_plainly_and_greeted_with_the_public_host() {
    let identity = Identity::new();
    let smtp =
        Smtp::start(&["--tlscert", &identity.certificate, "--tlskey", &identity.key, "--no-requiretls"], &[]);
    let machine = gethostname::gethostname().to_string_lossy().to_lowercase();
    for (public, hello) in [("https://play.example.org", "play.example.org"), ("http://127.0.0.1", &machine)]
    {
        request(&smtp.server(&["--public-url", public])).ok();
        let mail = smtp.mail();
        assert!(mail.contains(&format!("X-Hello: {hello}\nX-Session: tls=False")), "{mail}");
    }
}

#[test]
fn thirty_sign_ins_at_once_get_through_a_server_that_takes_five_mails_a_second() {
    let smtp = Smtp::start(&[], &["limited"]);
    let server = smtp.server(&[]);
    assert_eq!(at_once(30, |number| sign_in::request(&server, &format!("p{number}@example.org"))), [200; 30]);
    for codes in smtp.codes(30) {
        verify(&server, &codes.to, &codes.short).ok();
    }
    eventually!(|| outcomes(&server) == [30, 0, 0, 0]);
}

#[test]
fn a_mail_that_is_accepted_late_carries_a_code_that_works_and_one_refused_late_is_taken_back() {
    let (smtp, server) = Smtp::with_server(&[]);
    let addresses = ["slow@example.org", "slowly-refused@example.org"];
    assert_eq!(at_once(2, |number| sign_in::request(&server, addresses[number as usize - 1])), [200; 2]);
    verify(&server, addresses[0], &Codes::of(&smtp.mail()).short).ok();
    eventually!(|| outcomes(&server) == [1, 0, 1, 0] && server.database.count("mailed_codes") == 1);
}

#[test]
fn a_mistyped_address_is_counted_apart_from_a_server_that_will_not_relay() {
    let (_smtp, server) = Smtp::with_server(&[]);
    for name in ["typo", "nodomain", "nodot", "relayed"] {
        let reply = sign_in::request(&server, &format!("{name}@example.org"));
        assert_eq!(reply.cause(), (503, "mail_failed".into()));
    }
    assert_eq!(outcomes(&server), [0, 3, 1, 0]);
}

#[test]
fn an_address_with_accents_needs_a_server_that_takes_them() {
    let (_smtp, server) = Smtp::with_server(&[]);
    assert_eq!(sign_in::request(&server, "zoë@example.org").status, 503);
    assert_eq!(outcomes(&server), [0, 1, 0, 0]);
    let smtp = Smtp::start(&["--smtputf8"], &[]);
    smtp.sign_in(&smtp.server(&[]), "", "zoë@example.org");
}
