//! Finding players in the admin API, and what operators do to them.

use serde_json::{Value, json};

use crate::harness::{Nodes, Server, Socket, pluck};

fn search(server: &Server, typed: &str) -> Value {
    let query = url::form_urlencoded::Serializer::new(String::new()).append_pair("name", typed).finish();
    server.admin_get(&format!("/api/players?{query}"))
}

fn has_member(player: &Socket, name: &str) -> bool {
    pluck(&player.room["members"], "name").as_array().unwrap().contains(&json!(name))
}

#[test]
fn players_are_found_by_any_part_of_any_name_of_theirs_or_by_id() {
    let server = Server::start();
    let [_, _, zoe, _] = ["Mozoé", "Zoe Ann", "Zoë", "100% Bo"].map(|name| server.player(name));
    let (_, [mut masked]) = server.room_of("coop");
    masked.ok(masked.order("rename", json!({ "seat": 0, "name": "El Zóe" })));

    let found = &search(&server, " ZOE\u{301} ")["players"];
    assert_eq!(pluck(found, "name"), json!(["Zoë", "Zoe Ann", "Player 0", "Mozoé"]));
    assert_eq!(pluck(found, "room_name"), json!([null, null, "El Zóe", null]));
    assert_eq!(pluck(&search(&server, "%")["players"], "name"), json!(["100% Bo"]));
    assert_eq!(search(&server, "'; --\0")["players"], json!([]));
    assert_eq!(
        pluck(&search(&server, &server.id_of(&zoe).to_uppercase())["players"], "name"),
        json!(["Zoë"])
    );
    for query in ["".into(), "?name=+".into(), format!("?name={}", "x".repeat(101))] {
        assert_eq!(
            server.operate("GET", &format!("/api/players{query}"), &Value::Null).status,
            400,
            "{query}"
        );
    }
}

#[test]
fn a_search_and_the_bans_reach_past_their_first_page() {
    let server = Server::start();
    let (code, _host) = server.room_of::<1>("coop");
    let numbers = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5200)";
    server.database.execute(&format!(
        "INSERT INTO accounts (id, name, email, created_at) {numbers} SELECT i, 'Pupil ' || i, i || '@example.org', i FROM n;
         INSERT INTO room_members (room, seat, account, name) {numbers} SELECT '{code}', i, i, 'Seated ' || i FROM n;
         INSERT INTO bans SELECT id, id / 60, 0 FROM accounts WHERE id <= 150"
    ));
    assert_eq!(pluck(&search(&server, "pupil 5199")["players"], "name"), json!(["Pupil 5199"]));
    assert_eq!(pluck(&search(&server, "seated 5198")["players"], "name"), json!(["Pupil 5198"]));
    let many = search(&server, "pupil");
    let newest = (5101..=5200).rev().map(|number| format!("Pupil {number}"));
    assert_eq!((pluck(&many["players"], "name"), &many["more"]), (newest.collect(), &json!(true)));

    let first = server.admin_get("/api/bans");
    let second = server.admin_get(&format!("/api/bans?after={}", first["next"].as_str().unwrap()));
    let names = [&first, &second]
        .map(|page| pluck(&page["bans"], "player/name").as_array().unwrap().clone())
        .concat();
    assert_eq!(names, (1..=150).rev().map(|number| format!("Pupil {number}")).collect::<Vec<_>>());
}

#[test]
fn bans_are_listed_by_name_and_only_what_changes_something_is_recorded() {
    let server = Server::start();
    let id = server.id_of(&server.player("Pest"));
    let changes = [false, true, true].map(|banned| server.set_banned(&id, banned));
    assert_eq!(changes, [false, true, false]);
    assert_eq!(pluck(&server.admin_get("/api/bans")["bans"], "player/name"), json!(["Pest"]));
    assert!(server.set_banned(&id, false));
    assert_eq!(server.admin_get("/api/bans")["bans"], json!([]));
    for (route, body) in
        [("DELETE chat", json!({})), ("DELETE boards", json!({})), ("PUT name", json!({ "name": "Pest" }))]
    {
        assert!(!server.act(&route.replace(' ', &format!(" /api/players/{id}/")), &body), "{route}");
    }
    let actions = &server.admin_get("/api/actions")["actions"];
    assert_eq!(
        pluck(actions, "what"),
        json!([format!("unbanned player {id}"), format!("banned player {id}")])
    );
    assert_eq!(pluck(actions, "player/name"), json!(["Pest", "Pest"]));
    let blank = server.operate("PUT", &format!("/api/players/{id}/name"), &json!({ "name": " " }));
    assert_eq!(blank.json()["message"], "a name needs at least one visible character");
    assert_eq!(server.operate("PUT", "/api/players/00ab/ban", &json!({ "banned": false })).status, 404);
}

#[test]
fn a_players_page_has_their_rooms_results_boards_and_reports_but_no_chat_and_no_address() {
    let server = Server::start();
    let (code, [ann, mut pest]) = server.room_of("coop");
    let id = server.id_of(&pest);
    pest.say("private words");
    pest.start_free();
    pest.finish();
    let board = server.make_board(&pest, &json!({ "title": "Mine" }));
    server.report(&ann, &json!({ "player": id })).ok();
    server.database.execute("UPDATE accounts SET email = 'pest@example.org' WHERE name = 'Player 1'");
    server.set_banned(&id, true);

    let file = server.admin_get(&format!("/api/players/{id}"));
    let lists = [("rooms", "room"), ("plays", "outcome/solved"), ("boards", "board"), ("reports", "kind")];
    assert_eq!(
        json!(lists.map(|(list, field)| pluck(&file[list], field))),
        json!([[code], [true], [board], ["name"]])
    );
    assert_eq!(
        json!([file["chat_lines"], file["player"]["banned"], file["player"]["guest"]]),
        json!([1, true, false])
    );
    let room = format!("/api/rooms/{code}");
    for path in [
        &format!("/api/players/{id}"),
        &room,
        &format!("{room}/timeline"),
        &format!("/api/logs/{code}"),
        "/api/reports",
        "/api/bans",
    ] {
        let text = server.admin_get(path).to_string();
        assert!(!text.contains("private words") && !text.contains("pest@"), "{path}: {text}");
    }
}

/// The room is on `home`, and the operator uses `console`.
fn renaming_and_clearing_reach_the_room(home: &Server, console: &Server) {
    let (code, [mut ann, mut pest]) = home.room_of("coop");
    let id = home.id_of(&pest);
    pest.say("rubbish");
    ann.say("kept");
    assert!(console.act(&format!("PUT /api/players/{id}/name"), &json!({ "name": " player  0 " })));
    ann.hear_until(|ann| has_member(ann, "player 0 2"));
    let seats = &console.admin_get(&format!("/api/rooms/{code}"))["seats"];
    assert_eq!(pluck(seats, "name"), json!(["Player 0", "player 0 2"]));
    assert_eq!(home.get(&pest.token, "/api/me")["player"]["name"], "player 0");
    assert!(console.act(&format!("DELETE /api/players/{id}/chat"), &Value::Null));
    let is_cleared =
        |frame: &Value| frame["type"] == "chat" && pluck(&frame["lines"], "text") == json!(["kept"]);
    ann.hear_until(|ann| ann.heard.iter().any(is_cleared));
    assert_eq!(home.database.count("chat"), 1);
}

#[test]
fn a_new_name_and_cleared_chat_show_at_once_in_a_room() {
    let server = Server::start();
    renaming_and_clearing_reach_the_room(&server, &server);
}

#[test]
#[ignore = "needs Postgres"]
fn a_new_name_and_cleared_chat_show_in_a_room_of_another_node() {
    let nodes = Nodes::start(2, &[]);
    renaming_and_clearing_reach_the_room(&nodes.servers[0], &nodes.servers[1]);
}

#[test]
fn a_renamed_pupil_keeps_their_generated_name_in_class() {
    let server = Server::start();
    let [mut teacher, mut pupil] = ["Teacher", "Pupil"].map(|name| server.player(name));
    let code =
        server.request_as(&teacher.token, "POST", "/api/rooms", &json!({ "preset": "class" })).ok()["code"]
            .clone();
    for member in [&mut teacher, &mut pupil] {
        member.ok(json!({ "type": "join", "room": code }));
    }
    let names =
        || pluck(&server.admin_get(&format!("/api/rooms/{}", code.as_str().unwrap()))["seats"], "name");
    let alias = names()[1].clone();
    for member in [&teacher, &pupil] {
        assert!(
            server
                .act(&format!("PUT /api/players/{}/name", server.id_of(member)), &json!({ "name": "Plain" }))
        );
    }
    assert_eq!(names(), json!(["Plain", alias]));
}

#[test]
fn one_board_or_all_of_a_players_are_withdrawn_with_their_words() {
    let server = Server::start();
    let [ann, maker] = ["Ann", "Maker"].map(|name| server.player(name));
    let design = json!({ "title": "Words", "size": "3x3", "level": 1 });
    let boards = [&ann, &maker, &maker, &maker, &maker].map(|owner| server.make_board(owner, &design));
    let statuses = || boards.each_ref().map(|board| server.on_board(&ann, board, "GET", &Value::Null).status);
    let one = format!("DELETE /api/boards/{}", boards[1]);
    assert_eq!([(); 2].map(|()| server.act(&one, &Value::Null)), [true, false]);
    assert_eq!(statuses(), [200, 404, 200, 200, 200]);
    assert!(server.act(&format!("DELETE /api/players/{}/boards", server.id_of(&maker)), &Value::Null));
    assert_eq!((statuses(), server.database.count("board_texts")), ([200, 404, 404, 404, 404], 1));
    assert_eq!(pluck(&server.admin_get("/api/actions")["actions"], "player/name"), json!(["Maker", "Maker"]));
}
