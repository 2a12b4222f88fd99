//! Outages, and the clock of a round.

use hunchless_engine::Millis;
use hunchless_engine::room::{Event, Mode, Outage};

use super::Evening;

/// What the room gives back for outages that are given in seconds from the start of a race.
fn given_back(evening: &mut Evening, began: Millis, outages: &[(i64, i64)]) -> Option<u64> {
    let at = |second: i64| Millis(began.0 + second * 1000);
    let outages = outages.iter().map(|&(from, to)| Outage { from: at(from), to: at(to) }).collect();
    let event = evening.room.pause(outages, &evening.progress, evening.now)?;
    evening.room.apply(&event, evening.now);
    let Event::Paused { away_ms } = event else { panic!("{event:?}") };
    Some(away_ms)
}

fn race(limit: Option<u64>) -> (Evening, Millis) {
    let mut evening = Evening::new(8, 2);
    let began = evening.now;
    evening.start(Mode::Race, limit).unwrap();
    evening.wait(100_000);
    (evening, began)
}

#[test]
fn only_the_time_lost_during_the_round_is_given_back_and_only_once() {
    let (mut evening, began) = race(Some(60_000));
    let outages = [(90, 100), (-50, -40), (-5, 10), (50, 95)];
    assert!(evening.is_due());
    assert_eq!(given_back(&mut evening, began, &outages), Some(60_000));
    assert_eq!(given_back(&mut evening, began, &outages), None);
    evening.wait(19_999);
    assert!(!evening.is_due());
    evening.wait(1);
    assert!(evening.is_due());
}

#[test]
fn the_clock_is_never_put_back_before_a_racers_finish() {
    let (mut evening, began) = race(Some(60_000));
    evening.reach(0, 18, 0, Some(37_900));
    given_back(&mut evening, began, &[(40, 100)]);
    assert_eq!(evening.now.since(evening.room.round().unwrap().plan.starts), 37_901);
}

#[test]
fn a_round_with_no_limit_has_nothing_to_give_back_after_its_countdown() {
    let (mut evening, began) = race(None);
    assert_eq!(given_back(&mut evening, began, &[(40, 100)]), None);
}
