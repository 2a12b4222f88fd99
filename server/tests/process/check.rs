//! `hunchless check`, against real databases, mail servers, NATS and nginx.

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use crate::harness::{Identity, Relay, Scratch, Server, Service, Smtp, free_port, hunchless, postgres};
use crate::nats::nats_allowing;

struct Outcome {
    passed: bool,
    printed: String,
}

impl Outcome {
    /// Asserts the verdict on a topic, and some of its words.
    #[track_caller]
    fn says(&self, verdict: &str, topic: &str, words: &str) -> &Self {
        let start = format!("{verdict:4}  {topic:14}  ");
        let is_it = |line: &str| line.starts_with(&start) && line.contains(words);
        assert!(self.printed.lines().any(is_it), "no `{start}… {words}` in:\n{}", self.printed);
        assert_eq!(self.passed, !self.printed.contains("FAIL"), "{}", self.printed);
        self
    }
}

/// An item such as `NAME=value` sets a variable of the environment.
fn check(database: &str, settings: &[&str]) -> Outcome {
    let (variables, flags): (Vec<&str>, Vec<&str>) =
        settings.iter().partition(|item| item.starts_with(char::is_uppercase));
    let mut command = hunchless();
    command.envs(["LISTEN", "ADMIN_LISTEN"].map(|name| (format!("HUNCHLESS_{name}"), "127.0.0.1:0")));
    command.envs(variables.iter().filter_map(|item| item.split_once('=')));
    let output = command.args(["check", "--database", database]).args(flags).output().unwrap();
    Outcome {
        passed: output.status.success(),
        printed: String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    }
}

#[test]
fn a_new_database_passes_and_is_not_created_and_a_running_server_is_not_disturbed() {
    let database = Arc::new(Scratch::new());
    for _ in 0..2 {
        let outcome = check(&database.url, &[]);
        outcome.says("ok", "database", "which is new").says("warn", "mail", "Set --smtp-url");
        assert!(outcome.says("warn", "public address", "--public-url").passed);
    }
    let server = Server::on(database, &[]);
    let mut player = server.player("Ann");
    player.start_free();
    let url = format!("http://{}", server.address);
    check(
        &server.database.url,
        &["--listen", &server.address, "--admin-listen", &server.admin, "--public-url", &url],
    )
    .says("ok", "database", "Games are kept")
    .says("ok", "players' port", "A server is running")
    .says("ok", "admin port", "The console is at")
    .says("ok", "proxy", "There is none")
    .says("ok", "websockets", "get through");
    player.tap_forced();
    check(&server.database.url, &["--public-url", &url]).says(
        "FAIL",
        "public address",
        "another Hunchless server",
    );
}

#[test]
fn every_fault_is_found_in_one_run_and_no_password_is_shown() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let [taken, closed] =
        [taken.local_addr().unwrap().port(), free_port()].map(|port| format!("127.0.0.1:{port}"));
    let [database, mail, nats] =
        ["postgres", "smtp", "nats"].map(|scheme| format!("{scheme}://ann:hunter2@{closed}"));
    let outcome = check(
        &database,
        &[
            "--smtp-url",
            &mail,
            "--nats-url",
            &nats,
            "--operator-token",
            "short",
            "--admin-listen",
            &taken,
            "--public-url",
            &format!("http://{closed}"),
        ],
    );
    outcome
        .says("FAIL", "settings", "--operator-token takes")
        .says("FAIL", "database", "that Postgres runs")
        .says("FAIL", "mail", "the port in --smtp-url")
        .says("FAIL", "NATS", "that NATS runs")
        .says("FAIL", "admin port", "--admin-listen")
        .says("FAIL", "public address", "that the proxy runs");
    assert!(
        outcome.printed.ends_with("6 checks failed\n") && !outcome.printed.contains("hunter2"),
        "{}",
        outcome.printed
    );
}

#[test]
fn a_file_that_is_old_damaged_or_misplaced_is_told_apart_and_left_as_it_is() {
    let database = Scratch::sqlite();
    let released = include_bytes!("../releases/0.1.0/sqlite.db");
    let mut damaged = released.to_vec();
    damaged[3 * 4096..5 * 4096].fill(0xff);
    for (bytes, verdict, words) in
        [(&released[..], "ok", "will migrate"), (&damaged, "FAIL", "damaged"), (&[], "FAIL", "is empty")]
    {
        std::fs::write(&database.url, bytes).unwrap();
        check(&database.url, &[]).says(verdict, "database", words).says(
            "warn",
            "backups",
            "Set --backup-dir",
        );
        assert!(std::fs::read(&database.url).unwrap() == bytes);
    }
    let unfinished = Scratch::sqlite();
    unfinished.execute(
        "CREATE TABLE __diesel_schema_migrations (version TEXT);
         INSERT INTO __diesel_schema_migrations VALUES ('unfinished copy')",
    );
    check(&unfinished.url, &[]).says("FAIL", "database", "run that `hunchless copy` again");
    check(&format!("{}-folder/game.db", database.url), &["--nats-url", "nats://127.0.0.1:1"])
        .says("FAIL", "database", "may write in its folder")
        .says("FAIL", "NATS", "cannot share a SQLite file");
}

#[test]
fn mail_is_sent_only_on_request_and_a_refusal_names_its_cause() {
    let database = Scratch::sqlite();
    let smtp = Smtp::start(&[], &["login"]);
    let with = |password: &str, more: &[&str]| {
        let url = format!("smtp://club%40example.org:{password}@127.0.0.1:{}", smtp.port);
        check(&database.url, &[&["--smtp-url", &url], more].concat())
    };
    with("wrong", &[]).says("FAIL", "mail", "the user and the password");
    with("s3%2Fcret", &[]).says("ok", "mail", "Add --send-to");
    with("s3%2Fcret", &["--send-to", "typo@example.org"]).says("FAIL", "mail", "the address in --send-to");
    with("s3%2Fcret", &["--send-to", "relayed@example.org"]).says("FAIL", "mail", "--mail-from");
    assert_eq!(smtp.collect(), [""; 0]);
    with("s3%2Fcret", &["--send-to", " Ann <Ann@Example.org>"]).says("ok", "mail", "took a test mail");
    assert!(smtp.mail().contains("X-RcptTo: ann@example.org"));
    check(&database.url, &["--send-to", "ann@example.org"]).says("FAIL", "mail", "Set --smtp-url");
}

#[test]
fn each_way_in_which_a_proxy_can_be_wrong_is_named() {
    let database = Scratch::sqlite();
    let identity = Identity::new();
    let listen = format!("127.0.0.1:{}", free_port());
    let upgrade = "proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;";
    let pass = format!("proxy_pass http://{listen};");
    let sites = [
        format!("{pass} {upgrade} proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;"),
        pass.clone(),
        format!("{pass} proxy_set_header X-Forwarded-For '';"),
        "return 301 https://www.example.org$request_uri;".into(),
        "return 200 'Welcome to nginx';".into(),
    ]
    .map(|site| (free_port(), site));
    let servers = sites
        .each_ref()
        .map(|(port, site)| format!("server {{ listen 127.0.0.1:{port} ssl; location / {{ {site} }} }}"));
    let http = format!("ssl_certificate certificate; ssl_certificate_key key; {}", servers.concat());
    let _nginx = Service::nginx(&identity, &http, sites[4].0);

    let authority = format!("SSL_CERT_FILE={}", identity.certificate);
    let trust = "HUNCHLESS_TRUSTED_PROXY=127.0.0.1";
    let through = |site: usize, more: &[&str]| {
        let url = format!("https://127.0.0.1:{}", sites[site].0);
        check(&database.url, &[&["--listen", &listen, "--public-url", &url], more].concat())
    };
    let right = through(0, &[&authority, trust]);
    right.says("ok", "public address", "leads here").says("ok", "proxy", "as 127.0.0.1");
    assert!(right.says("ok", "websockets", "get through").passed);
    through(0, &[trust]).says("FAIL", "public address", "the proxy's certificate");
    through(0, &[&authority]).says("FAIL", "proxy", "Set --trusted-proxy 127.0.0.1");
    through(1, &[&authority, trust]).says("FAIL", "proxy", "a client's own").says(
        "FAIL",
        "websockets",
        "Upgrade and Connection",
    );
    through(2, &[&authority, trust]).says("FAIL", "proxy", "does not say who");
    through(3, &[&authority, trust]).says("FAIL", "public address", "redirects to https://www.example.org.");
    through(4, &[&authority, trust]).says("FAIL", "public address", &format!("pass requests to {listen}"));
}

#[test]
#[ignore = "needs Postgres"]
fn a_distant_or_read_only_postgres_and_a_nats_user_without_our_subjects_are_found() {
    postgres();
    let database = Scratch::new();
    let link = Relay::to(&database.url);
    link.delay_by(Duration::from_millis(15));
    check(&link.url, &[]).says("ok", "database", "which is new").says("warn", "distance", "the same region");
    let read_only = format!("{}%20-cdefault_transaction_read_only%3Don", database.url);
    check(&read_only, &[]).says("FAIL", "database", "read-only");
    for (subjects, verdict, words) in
        [("hunchless.>", "ok", "came back"), ("elsewhere.>", "FAIL", "hunchless.>")]
    {
        let (_nats, port) = nats_allowing(subjects);
        check(&database.url, &["--nats-url", &format!("nats://game:s3cret%2F@127.0.0.1:{port}")])
            .says(verdict, "NATS", words);
    }
}
