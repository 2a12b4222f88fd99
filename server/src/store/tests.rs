//! The store's promises, on whichever database the suite is run against.

use futures_util::future::join_all;
use hunchless_engine::generator::generate;
use hunchless_engine::{Level, Millis, PlayId, Seq, Size};

use super::db::{Connection, FORMAT, decode, sql};
use super::scratch::Scratch;
use super::*;

fn open_both(scratch: &Scratch) -> (Store, EventWriter) {
    open_store(&scratch.url.parse().unwrap(), 4, None).unwrap()
}

fn open(scratch: &Scratch) -> Store {
    open_both(scratch).0
}

/// Makes rooms with these keys, so that their logs can be appended to.
fn open_logs(scratch: &Scratch, logs: &[impl AsRef<str>]) {
    let rows = logs.iter().map(|log| format!("('{}', '', 0)", log.as_ref()));
    scratch.execute(&format!("INSERT INTO rooms (code, setup, seen_at) VALUES {}", sql::list(rows)));
}

fn entry(seq: u32, event: usize) -> StoredEvent<usize> {
    StoredEvent { seq: Seq(seq), event, idempotency_key: None, at: Millis(0) }
}

#[tokio::test]
async fn a_conflict_fails_its_own_append_whole_and_no_other_in_the_batch() {
    let scratch = Scratch::new();
    let (store, events) = open_both(&scratch);
    let logs: Vec<String> =
        (0..50).map(|index| if index == 25 { "taken".into() } else { index.to_string() }).collect();
    open_logs(&scratch, &logs);
    events.append("taken", &[entry(2, 0)], None, Vec::new()).await.unwrap();
    let entries = [entry(1, 7), entry(2, 8)];
    let outcomes = join_all(logs.iter().map(|log| events.append(log, &entries, None, Vec::new()))).await;
    for (log, outcome) in logs.iter().zip(outcomes) {
        let expected = if log == "taken" {
            (Err(StoreError::Conflict), vec![entry(2, 0)])
        } else {
            (Ok(()), entries.to_vec())
        };
        assert_eq!((outcome, store.log(log).await.unwrap()), expected);
    }
}

#[tokio::test]
async fn a_log_that_is_gone_or_going_takes_no_event_and_fails_no_other_in_the_batch() {
    let scratch = Scratch::new();
    let (_store, events) = open_both(&scratch);
    open_logs(&scratch, &["whole", "going"]);
    scratch.execute("UPDATE rooms SET log_state = 1 WHERE code = 'going'");
    let entries = [entry(1, 7)];
    let appends = ["going", "whole", "gone"].map(|log| events.append(log, &entries, None, Vec::new()));
    assert_eq!(join_all(appends).await, [Err(StoreError::Gone), Ok(()), Err(StoreError::Gone)]);
    assert_eq!(scratch.count("events"), 1);
}

#[tokio::test]
async fn a_refused_append_neither_starts_nor_ends_a_commit_failure() {
    let scratch = Scratch::new();
    let (_store, events) = open_both(&scratch);
    open_logs(&scratch, &["whole"]);
    let entries = [entry(1, 7)];
    let append_to = async |log| events.append(log, &entries, None, Vec::new()).await;
    assert_eq!(append_to("gone").await, Err(StoreError::Gone));
    assert!(!events.has_commit_failed());

    scratch.execute("ALTER TABLE events RENAME TO hidden");
    assert!(matches!(append_to("whole").await, Err(StoreError::Database(_))));
    assert!(events.has_commit_failed());
    scratch.execute("ALTER TABLE hidden RENAME TO events");
    assert_eq!(append_to("gone").await, Err(StoreError::Gone));
    assert!(events.has_commit_failed());

    assert_eq!(events.probe().await, Ok(()));
    assert!(!events.has_commit_failed());
}

#[tokio::test]
async fn a_log_of_several_pages_is_read_whole_and_in_order() {
    let scratch = Scratch::new();
    let (store, events) = open_both(&scratch);
    open_logs(&scratch, &["log"]);
    let entries: Vec<_> = (1..=4000).map(|seq| entry(seq, seq as usize)).collect();
    events.append("log", &entries, None, Vec::new()).await.unwrap();
    assert_eq!(store.log("log").await.unwrap(), entries);
}

#[tokio::test]
async fn an_abridged_log_has_no_mistake_past_its_first_page_and_all_else() {
    let scratch = Scratch::new();
    let (store, events) = open_both(&scratch);
    let play: PlayId = "00000000000000aa".parse().unwrap();
    open_logs(&scratch, &[play.to_string()]);
    let at = |seq, event: &str| StoredEvent {
        seq: Seq(seq),
        event: decode(FORMAT, event).unwrap(),
        idempotency_key: None,
        at: Millis(0),
    };
    let mut entries: Vec<_> =
        (1..=5000).map(|seq| at(seq, r#"{"type":"mistake","seat":0,"cell":1}"#)).collect();
    entries.push(at(
        5001,
        r#"{"type":"finished","solved":false,"elapsed_ms":1,"mistakes":5000,"hints_used":0}"#,
    ));
    events.append(&play.to_string(), &entries, None, Vec::new()).await.unwrap();
    entries.drain(2000..5000);
    assert_eq!(store.abridged_logs(&[play], None).await.unwrap()[&play], entries);
}

#[tokio::test]
async fn reads_and_moves_go_on_while_the_slow_lane_is_held_up() {
    let scratch = Scratch::new();
    let (store, events) = open_both(&scratch);
    open_logs(&scratch, &["log"]);
    let (release, held) = crossbeam_channel::bounded::<()>(0);
    let slow_jobs =
        join_all((0..10).map(|_| held.clone()).map(|held| store.read_slowly(move |_| Ok(held.recv()))));
    let others = async {
        events.append("log", &[entry(1, 7)], None, Vec::new()).await.unwrap();
        assert_eq!(store.log("log").await.unwrap(), [entry(1, 7)]);
        drop(release);
    };
    assert!(tokio::join!(slow_jobs, others).0.iter().all(Result::is_ok));
}

#[tokio::test]
async fn sqlite_syncs_through_the_drives_cache() {
    let scratch = Scratch::sqlite();
    let is_on = open(&scratch)
        .write(|connection| {
            let Connection::Sqlite(db) = connection else { panic!("not SQLite") };
            let pragma = diesel::dsl::sql::<diesel::sql_types::Bool>("PRAGMA fullfsync");
            Ok(diesel::RunQueryDsl::get_result(pragma, db)?)
        })
        .await;
    assert_eq!(is_on, Ok(true));
}

#[tokio::test]
async fn the_first_board_stored_for_an_edition_wins() {
    let scratch = Scratch::new();
    let store = open(&scratch);
    let id = BoardId("daily/2027-01-01".into());
    let stored = |seed: u64| StoredBoard {
        text: None,
        board: generate(Size::default(), Level::default(), seed.into()).unwrap().into(),
        theme: "gallery".into(),
        label_seed: 1,
    };
    assert_eq!(store.get_or_insert_board(&id, &stored(1), Millis(0)).await, Ok(stored(1)));
    assert_eq!(store.get_or_insert_board(&id, &stored(2), Millis(1)).await, Ok(stored(1)));
}

#[tokio::test]
async fn servers_that_start_together_migrate_once_and_share_one_secret() {
    let scratch = Scratch::new();
    // Only Postgres is ever shared, so a SQLite file is made first.
    if !scratch.url.starts_with("postgres://") {
        open(&scratch);
    }
    let stores = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(|| open(&scratch))).map(|start| start.join().unwrap())
    });
    let secrets = join_all(stores.iter().map(Store::secret)).await;
    assert!(secrets.iter().all(|secret| secret.is_ok() && *secret == secrets[0]));
}

#[tokio::test]
async fn a_session_ends_when_its_time_is_up() {
    let scratch = Scratch::new();
    let store = open(&scratch);
    let (account, token) = store.create_guest(None, Millis(1)).await.unwrap();
    let at = async |now| {
        SessionLookups::new(&store)
            .find(&store, token.key(), Lookup::Request, Millis(1).plus(now))
            .await
            .unwrap()
            .map(|session| session.account)
    };
    assert_eq!((at(SESSION_MS - 1).await, at(SESSION_MS).await), (Some(account), None));
}

#[tokio::test]
async fn an_event_in_a_newer_format_is_not_misread() {
    let scratch = Scratch::new();
    let (store, events) = open_both(&scratch);
    open_logs(&scratch, &["log"]);
    events.append("log", &[entry(1, 7)], None, Vec::new()).await.unwrap();
    scratch.execute("UPDATE events SET version = version + 1");
    assert!(matches!(store.log::<usize>("log").await, Err(StoreError::Unreadable(_))));
}

#[test]
fn a_database_is_named_without_its_password() {
    let database: Database = "postgresql://ann:s3cret@db.example:5433/games?password=s3cret".parse().unwrap();
    assert_eq!(database.to_string(), "the Postgres database at db.example:5433/games");
}
