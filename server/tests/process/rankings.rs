//! Rankings, streaks and leagues.

use hunchless_engine::ranking::RankKey;
use serde_json::{Value, json};

use crate::harness::{Server, Smtp, Socket, clock_at};

/// Solves a board with so many mistakes, and returns its score.
fn solve(player: &mut Socket, start: Value, mistakes: usize) -> u64 {
    player.ok(start);
    (0..mistakes).for_each(|_| drop(player.refused(player.guess(0), "not_forced")));
    player.finish();
    player.play["outcome"]["score"].as_u64().unwrap()
}

fn daily() -> Value {
    json!({ "type": "start", "mode": "daily" })
}

fn on_day(mode: &str, day: &str) -> Value {
    json!({ "type": "start", "mode": mode, "day": day })
}

fn column(ranking: &Value, field: &str) -> Value {
    ranking["rows"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn where_there_is_mail_a_guest_sees_their_place_but_is_not_listed() {
    let (smtp, server) = Smtp::with_server(&[&clock_at("2027-02-10T12:00")]);
    let mut scores = Vec::new();
    for (name, mistakes) in [("Ann", 6), ("Bo", 0)] {
        let token = smtp.sign_in(&server, &server.guest(name), &format!("{name}@example.org"));
        scores.insert(0, solve(&mut server.connect(&token), daily(), mistakes));
    }
    let mut guest = server.player("Cy");
    solve(&mut guest, json!({ "type": "start", "mode": "free" }), 0);
    assert_eq!(server.get(&guest.token, "/api/rankings/daily")["own"], Value::Null);
    solve(&mut guest, daily(), 3);
    let ranking = server.get(&guest.token, "/api/rankings/daily");
    assert_eq!([column(&ranking, "name"), column(&ranking, "score")], [json!(["Bo", "Ann"]), json!(scores)]);
    assert_eq!(
        ["place", "percentile", "rivals", "listed"].map(|field| ranking["own"][field].clone()),
        [json!(2), json!(66), json!(2), json!(false)]
    );
    assert!(!ranking.to_string().contains('@'));
}

#[test]
fn pages_list_everyone_once_and_equals_share_a_place() {
    let server = Server::with(&[&clock_at("2027-02-10T12:00")]);
    // Seven players at each of the scores from 1 to 20, beneath one who really plays.
    server.database.execute(
        "INSERT INTO accounts (id, email, created_at) WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 139)
             SELECT i, CAST(i AS TEXT), 0 FROM n;
         INSERT INTO standings SELECT 'daily/2027-02-10', id, id % 2, -100001 - id % 20, id % 3 FROM accounts;
         INSERT INTO tallies SELECT ranking, guest, demerit, COUNT(*) FROM standings GROUP BY 1, 2, 3",
    );
    let mut guest = server.player("Ann");
    solve(&mut guest, daily(), 0);
    let mut rows = Vec::new();
    let mut query = Some(String::new());
    while let Some(after) = query {
        let page = server.get(&guest.token, &format!("/api/rankings/daily?day=2027-02-10{after}"));
        assert_eq!([&page["total"], &page["own"]["place"], &page["own"]["percentile"]], [141, 1, 100]);
        rows.extend(page["rows"].as_array().unwrap().clone());
        query = page["next"].as_str().map(|next| format!("&after={next}"));
    }
    let places: Vec<_> = rows.iter().map(|row| row["place"].as_u64().unwrap()).collect();
    assert_eq!(places, [1].into_iter().chain((0..140).map(|index| 2 + index / 7 * 7)).collect::<Vec<_>>());
    assert_eq!(
        rows.iter().map(|row| row["player"].as_str()).collect::<std::collections::HashSet<_>>().len(),
        141
    );
    for query in ["after=x", "day=2027-02-30"] {
        assert_eq!(server.request("GET", &format!("/api/rankings/daily?{query}"), &[], "").status, 400);
    }
}

#[test]
fn a_week_is_ranked_by_days_finished_and_then_by_score() {
    let mut server = Server::with(&[&clock_at("2027-02-10T12:00")]);
    let mut steady = server.player("Steady");
    let mut sharp = server.player("Sharp");
    let total = ["2027-02-08", "2027-02-09"]
        .map(|day| solve(&mut steady, on_day("weekly", day), 9))
        .iter()
        .sum::<u64>();
    let best = solve(&mut sharp, on_day("weekly", "2027-02-10"), 0);
    server.restart_at("2027-02-15T00:30");
    solve(&mut server.connect(&sharp.token), on_day("weekly", "2027-02-14"), 0);
    let week = server.get("", "/api/rankings/weekly?day=2027-02-12");
    assert!(total < best && week["day"] == "2027-02-08");
    assert_eq!([column(&week, "days"), column(&week, "score")], [json!([2, 1]), json!([total, best])]);
}

#[test]
fn a_daily_counts_if_finished_soon_after_midnight_and_a_late_play_never_does() {
    let mut server = Server::with(&[&clock_at("2027-03-13T23:50")]);
    let [prompt, slow, late] = ["Prompt", "Slow", "Late"].map(|name| server.guest(name));
    for token in [&prompt, &slow] {
        server.connect(token).ok(daily());
    }
    // The clocks go forward in this night.
    for (time, tokens) in [("2027-03-14T00:20", vec![&prompt, &late]), ("2027-03-14T04:00", vec![&slow])] {
        server.restart_at(time);
        for token in tokens {
            solve(&mut server.connect(token), on_day("archive", "2027-03-13"), 0);
        }
    }
    assert_eq!(column(&server.get("", "/api/rankings/daily?day=2027-03-13"), "name"), json!(["Prompt"]));
    let streak = |server: &Server, token: &str| server.get(token, "/api/me/history")["streak"].clone();
    assert_eq!([&prompt, &slow, &late].map(|token| streak(&server, token)["current"].clone()), [1, 0, 0]);
    solve(&mut server.connect(&prompt), daily(), 0);
    server.restart_at("2027-03-16T00:01");
    assert_eq!(streak(&server, &prompt), json!({ "current": 0, "longest": 2 }));
}

#[test]
fn history_comes_in_pages_latest_first() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    let mut started: Vec<_> =
        (0..53).map(|_| ann.ok(json!({ "type": "start", "mode": "mystery" }))["play"].to_string()).collect();
    let first = server.get(&ann.token, "/api/me/history");
    let second =
        server.get(&ann.token, &format!("/api/me/history?after={}", first["next"].as_str().unwrap()));
    let plays = [&first, &second].map(|page| page["plays"].as_array().unwrap().clone()).concat();
    assert!(second["next"].is_null() && plays.is_sorted_by_key(|play| -play["started_at"].as_i64().unwrap()));
    let mut listed: Vec<_> = plays.iter().map(|play| play["play"].to_string()).collect();
    started.sort();
    listed.sort();
    assert_eq!(listed, started);
}

#[test]
fn a_league_ranks_its_members_and_is_hidden_from_everyone_else() {
    let (_smtp, server) = Smtp::with_server(&[&clock_at("2027-02-10T12:00")]);
    let mut players = ["Ann", "Bo", "Cy"].map(|name| server.player(name));
    for (player, mistakes) in players.iter_mut().zip([4, 0, 0]) {
        solve(player, daily(), mistakes);
    }
    let [ann, bo, cy] = players.map(|player| player.token);
    let ask = |token: &str, method: &str, path: &str, body: Value| {
        server.request_as(token, method, &format!("/api/leagues{path}"), &body)
    };
    let league = ask(&ann, "POST", "", json!({ "name": "<b>Ours" })).ok();
    let id = league["id"].as_str().unwrap();
    let invite = league["invite"].as_str().unwrap();
    let link = json!({ "invite": format!("https://play.example/join#{} ", invite.to_uppercase()) });
    let members = ask(&bo, "POST", "/join", link.clone()).ok()["members"].clone();
    assert_eq!(ask(&bo, "POST", "/join", link.clone()).ok()["members"], members);
    let ranking = format!("/api/rankings/daily?league={id}");
    assert_eq!(column(&server.get(&ann, &ranking), "name"), json!(["Bo", "Ann"]));

    let [anns, bos] =
        [0, 1].map(|index| format!("/{id}/members/{}", members[index]["player"].as_str().unwrap()));
    for (token, status) in [(&cy, 404), (&bo, 403)] {
        assert_eq!(ask(token, "DELETE", &anns, Value::Null).status, status);
        assert_eq!(ask(token, "POST", &format!("/{id}/invite"), json!({})).status, status);
    }
    ask(&ann, "DELETE", &bos, Value::Null).ok();
    ask(&ann, "POST", &format!("/{id}/invite"), json!({})).ok();
    assert_eq!(ask(&bo, "POST", "/join", link).status, 404);
    for (token, status) in [(&bo[..], 404), (&cy, 404), ("", 401)] {
        assert_eq!(server.request_as(token, "GET", &ranking, &Value::Null).status, status);
    }
    ask(&ann, "DELETE", &anns, Value::Null).ok();
    assert_eq!(server.database.count("leagues"), 0);
    assert_eq!(server.request_as(&ann, "GET", "/api/rankings/daily?league=%00", &Value::Null).status, 404);
}

#[test]
fn an_invitation_names_its_league_but_no_member_and_a_void_or_full_one_says_so() {
    let server = Server::start();
    let ann = server.guest("Ann");
    let league = server.request_as(&ann, "POST", "/api/leagues", &json!({ "name": "Ours" })).ok();
    let id = league["id"].as_str().unwrap();
    let preview = |token: &str| server.request_as(token, "POST", "/api/leagues/preview", &league);
    assert_eq!(preview("").ok(), json!({ "name": "Ours", "members": 1, "joined": false }));
    server.database.execute(&format!(
        "INSERT INTO accounts (id, email, created_at) WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 199)
             SELECT i, CAST(i AS TEXT), 0 FROM n;
         INSERT INTO league_members SELECT '{id}', id, 9000000000000 FROM accounts WHERE email IS NOT NULL"
    ));
    assert_eq!(preview("").cause(), (403, "league_full".into()));
    assert_eq!(preview(&ann).ok(), json!({ "name": "Ours", "members": 200, "joined": true }));
    server.request_as(&ann, "POST", &format!("/api/leagues/{id}/invite"), &json!({})).ok();
    assert_eq!(preview("").status, 404);
}

#[test]
fn the_database_adds_up_and_orders_a_week_as_the_engine_does() {
    let server = Server::with(&[&clock_at("2027-02-10T12:00")]);
    let mut expected = Vec::new();
    for mistakes_each_day in [&[0][..], &[9, 8], &[0, 3], &[2]] {
        let mut player = server.player("Ann");
        let days = ["2027-02-08", "2027-02-09"].iter().zip(mistakes_each_day);
        let outcomes: Vec<_> = days
            .map(|(day, &mistakes)| {
                solve(&mut player, on_day("weekly", day), mistakes);
                serde_json::from_value(player.play["outcome"].clone()).unwrap()
            })
            .collect();
        let id = server.get(&player.token, "/api/me")["player"]["id"].clone();
        expected.push(RankKey::of(i64::from_str_radix(id.as_str().unwrap(), 16).unwrap(), outcomes));
    }
    expected.sort_unstable();
    let ranking = server.get("", "/api/rankings/weekly");
    let of_each = |field: fn(&RankKey) -> Value| expected.iter().map(field).collect::<Value>();
    assert_eq!(column(&ranking, "player"), of_each(|key| format!("{:016x}", key.player).into()));
    assert_eq!(column(&ranking, "days"), of_each(|key| key.boards().into()));
    assert_eq!(column(&ranking, "score"), of_each(|key| key.score().into()));
    assert_eq!(column(&ranking, "elapsed_ms"), of_each(|key| key.elapsed_ms.into()));
}
