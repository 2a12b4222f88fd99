//! How mail is written and sent, and what happens when it cannot be.

use std::net::TcpListener;

use serde_json::json;

use crate::harness::{Identity, Server, Smtp, eventually, free_port};

fn request(server: &Server) -> crate::harness::Reply {
    server.post("/api/auth/request", &json!({ "email": "ann@example.org" }))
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
        let smtp = Smtp::start(&[&format!("{flag}cert"), certificate, &format!("{flag}key"), key]);
        let mut server = Server::with(&["--smtp-url", &url.replace("PORT", &smtp.port.to_string())]);
        assert_eq!(request(&server).cause(), (503, "mail_failed".into()));
        server.flags.push(format!("SSL_CERT_FILE={certificate}"));
        server.crash_and_restart();
        smtp.sign_in(&server, "", "ann@example.org");
    }
}

#[test]
fn a_mail_server_that_is_silent_absent_or_unwilling_is_reported_to_the_player() {
    let (silent, unwilling) = (TcpListener::bind("127.0.0.1:0").unwrap(), Smtp::start(&["--size", "10"]));
    for port in [silent.local_addr().unwrap().port(), free_port(), unwilling.port] {
        let server = Server::with(&["--smtp-url", &format!("smtp://127.0.0.1:{port}")]);
        assert_eq!(request(&server).cause(), (503, "mail_failed".into()));
        eventually(|| server.log.lock().unwrap().contains("cannot send mail"));
        assert!(!server.log.lock().unwrap().contains("ann@"));
    }
}

#[test]
fn without_smtp_only_a_private_server_prints_the_mail() {
    let server = Server::start();
    request(&server).ok();
    let code = || Some(server.log.lock().unwrap().split_once("Subject: ")?.1[..6].to_owned());
    eventually(|| code().is_some());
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
