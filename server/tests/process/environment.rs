//! Settings as `.env` files leave them, and passwords that must not be shown.

use std::process::{Command, Output};

use serde_json::Value;

use crate::harness::{Server, eventually, hunchless, send};

fn said(output: &Output) -> String {
    format!("{}{}", String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr))
}

/// Every variable that `serve --help` names.
fn variables() -> Vec<String> {
    let help = said(&hunchless().args(["serve", "--help"]).output().unwrap());
    let names = help.split_whitespace().filter(|word| word.starts_with("HUNCHLESS_"));
    names.map(|word| word.split(['=', ']']).next().unwrap().to_owned()).collect()
}

#[test]
fn a_variable_that_is_left_empty_is_unset() {
    let needed = ["HUNCHLESS_LISTEN", "HUNCHLESS_ADMIN_LISTEN", "HUNCHLESS_DATABASE"];
    let names: Vec<_> = variables().into_iter().filter(|name| !needed.contains(&name.as_str())).collect();
    assert!(names.len() > 15);
    for empty in ["", " \r", "\"\""] {
        let settings: Vec<_> = names.iter().map(|name| format!("{name}={empty}")).collect();
        let server = Server::with(&settings.iter().map(String::as_str).collect::<Vec<_>>());
        assert_eq!(server.get("", "/api/status")["mail"], "terminal");
    }
    let folder = tempfile::tempdir().unwrap();
    let mut backup = hunchless();
    backup.args(["backup", "copy.db"]).env("HUNCHLESS_DATABASE", "").current_dir(&folder);
    assert!(said(&backup.output().unwrap()).contains("hunchless.db"));
}

#[test]
fn quotes_spaces_and_a_carriage_return_are_no_part_of_a_value() {
    let server = Server::with(&[
        "HUNCHLESS_LISTEN=\"127.0.0.1:0\"\r",
        "HUNCHLESS_LAN='no'",
        "HUNCHLESS_MAX_SOCKETS= 7\r",
        "HUNCHLESS_TRUSTED_PROXY=\"192.0.2.1, 192.0.2.2\"",
        "HUNCHLESS_PUBLIC_URL='https://play.example.org'",
        "HUNCHLESS_OPERATOR_TOKEN=\"sixteen characters\"\r",
    ]);
    assert!(server.request("GET", "/", &[], "").text.contains("https://play.example.org/preview.png"));
    let bearer = [("Authorization", "Bearer sixteen characters")];
    send("GET", format!("http://{}/api/actions", server.admin), &bearer, "").ok();
    eventually!(|| server.log.lock().unwrap().contains("up to 7 sockets"));
}

#[test]
fn a_quoted_variable_counts_unless_its_flag_is_given_and_a_bad_one_is_refused() {
    let generate = |size: &str, flags: &[&str]| {
        hunchless().arg("generate").args(flags).env("HUNCHLESS_SIZE", size).output().unwrap()
    };
    let width = |output: Output| serde_json::from_slice::<Value>(&output.stdout).unwrap()["width"].clone();
    assert_eq!(width(generate("'3x3'", &[])), 3);
    assert_eq!(width(generate("'3x3'", &["--size", "5x3"])), 5);
    let folder = tempfile::tempdir().unwrap();
    let on_lan = serve_in(&folder).env("HUNCHLESS_LAN", "\"yes\"\r").output().unwrap();
    assert!(said(&on_lan).contains("phones cannot reach 127.0.0.1"), "{on_lan:?}");
    let refused = generate("'9x9'", &[]);
    assert!(refused.status.code() == Some(2) && said(&refused).contains("--size"), "{refused:?}");
}

/// A server that would start in `folder`, on ports of the system's choice.
fn serve_in(folder: &tempfile::TempDir) -> Command {
    let mut command = hunchless();
    command.envs([("HUNCHLESS_LISTEN", "127.0.0.1:0"), ("HUNCHLESS_ADMIN_LISTEN", "127.0.0.1:0")]);
    command.current_dir(folder);
    command
}

#[test]
fn neither_the_help_nor_a_refusal_shows_a_password() {
    let folder = tempfile::tempdir().unwrap();
    for value in ["ann:s3cret@127.0.0.1", "\"ann:s3cret@127.0.0.1\"\r"] {
        let secrets = ["DATABASE", "NATS_URL", "SMTP_URL", "OPERATOR_TOKEN"];
        let settings = secrets.map(|name| (format!("HUNCHLESS_{name}"), value));
        let help = said(&hunchless().arg("--help").envs(settings).output().unwrap());
        assert!(help.contains("--smtp-url") && !help.contains("s3cret"), "{help}");
    }
    for (arguments, cause) in [
        (&["postgres://ann:s3cret@127.0.0.1/games"][..], "may hold a password"),
        (&["serve", "--database", "host=127.0.0.1", "password=s3cret"], "may hold a password"),
        (&["--database-pool", "postgres://ann:s3cret@127.0.0.1/games"], "--database-pool"),
        (&["--public-url", "https://ann:s3cret@play.example.org/games/"], "no path"),
        (&["--operator-token", "--s3cret"], "from 16 to 200"),
    ] {
        let output = serve_in(&folder).args(arguments).output().unwrap();
        let said = said(&output);
        assert!(!output.status.success() && said.contains(cause) && !said.contains("s3cret"), "{said}");
    }
}
