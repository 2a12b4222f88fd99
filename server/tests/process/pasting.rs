//! Names, addresses and codes as people really type and paste them.

use serde_json::json;

use crate::harness::{Codes, Server, Smtp};
use crate::sign_in::{request, verify};

const FAMILY: &str = "👨\u{200d}👩\u{200d}👧\u{200d}👦";

/// `code` with its digits in the script whose zero is given.
fn in_script(code: &str, zero: char) -> String {
    code.chars().map(|c| (zero..).nth(c.to_digit(10).unwrap() as usize).unwrap()).collect()
}

#[test]
fn a_room_is_found_in_a_link_or_a_sentence() {
    let server = Server::start();
    let (code, [_host, mut friend]) = server.room_of("coop");
    let wide: String = code.chars().map(|c| char::from_u32(u32::from(c) + 0xfee0).unwrap()).collect();
    for typed in [
        format!("https://play.example/r/{code}/watch"),
        format!("Wanna play? https://play.example/r/{code}"),
        format!("#{code}"),
        format!("The code is {code}, see you there"),
        format!("\u{3164}{wide}"),
    ] {
        assert_eq!(friend.ok(json!({ "type": "join", "room": typed }))["room"], code, "{typed}");
    }
}

/// The names that a player and a league get from `typed`.
fn named(server: &Server, typed: &str) -> [String; 2] {
    let token = server.guest(typed);
    let league = server.request_as(&token, "POST", "/api/leagues", &json!({ "name": typed })).ok();
    [&server.get(&token, "/api/me")["player"], &league].map(|it| it["name"].as_str().unwrap().to_owned())
}

#[test]
fn a_name_loses_what_is_invisible_but_not_the_joiners_in_its_words_and_emoji() {
    let server = Server::start();
    for typed in ["Ann\u{200d}", "Ann\u{2800}", "A\u{200c}n\u{fe0f}n"] {
        assert_eq!(named(&server, typed), ["Ann"; 2]);
    }
    for typed in ["علی\u{200c}رضا", FAMILY] {
        assert_eq!(named(&server, typed), [typed; 2]);
    }
}

#[test]
fn an_emoji_counts_as_one_character_of_a_name() {
    let typed = format!("{}{FAMILY}", "a".repeat(25));
    assert_eq!(named(&Server::start(), &typed), [&*typed; 2]);
}

#[test]
fn an_address_is_taken_out_of_what_was_pasted_with_it() {
    let (smtp, server) = Smtp::with_server(&[]);
    for (typed, address) in [
        ("\u{2060}a@example.org", "a@example.org"),
        ("Some Name <b@example.org>", "b@example.org"),
        ("c@example.org,", "c@example.org"),
    ] {
        request(&server, typed).ok();
        let mail = smtp.mail();
        assert!(mail.contains(&format!("To: {address}")), "{mail}");
        verify(&server, address, &Codes::of(&mail).short).ok();
    }
}

#[test]
fn an_address_without_the_end_of_its_domain_is_refused_as_such() {
    let (smtp, server) = Smtp::with_server(&[]);
    let reply = request(&server, "a@gmail");
    assert_eq!(reply.cause(), (400, "incomplete_domain".into()));
    assert!(reply.text.contains("incomplete"), "{}", reply.text);
    assert!(smtp.collect().is_empty());
}

#[test]
fn a_mailed_code_works_in_any_digits_and_inside_a_sentence() {
    let (smtp, server) = Smtp::with_server(&[]);
    let ways: [fn(Codes) -> String; 4] = [
        |codes| in_script(&codes.short, '٠'),
        |codes| in_script(&codes.short, '۰'),
        |codes| format!("Your code is {}. It works for 10 minutes.", codes.short),
        |codes| format!("\u{3164}Long code: {}", codes.long),
    ];
    for (index, typed) in ways.into_iter().enumerate() {
        let address = format!("ann{index}@example.org");
        request(&server, &address).ok();
        verify(&server, &address, &typed(Codes::of(&smtp.mail()))).ok();
    }
}

#[test]
fn an_invitation_is_found_in_a_pasted_message() {
    let server = Server::start();
    let [ann, bo] = ["Ann", "Bo"].map(|name| server.guest(name));
    let league = server.request_as(&ann, "POST", "/api/leagues", &json!({ "name": "Office" })).ok();
    let pasted =
        format!("Join us: https://play.example/join#{} see you!", league["invite"].as_str().unwrap());
    let joined = server.request_as(&bo, "POST", "/api/leagues/join", &json!({ "invite": pasted })).ok();
    assert_eq!(joined["name"], "Office");
}

#[test]
fn a_line_of_chat_is_measured_as_a_person_sees_it() {
    let server = Server::start();
    let (_, [mut host]) = server.room_of("coop");
    let family = "👨\u{200d}👩\u{200d}👧\u{200d}👦";
    host.ok(host.order("say", json!({ "text": "a".repeat(299) + family })));
    for text in ["a".repeat(300) + family, family.repeat(121)] {
        host.refused(host.order("say", json!({ "text": text })), "bad_request");
    }
}
