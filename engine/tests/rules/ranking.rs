//! The order of a ranking.

use hunchless_engine::Level;
use hunchless_engine::play::Outcome;
use hunchless_engine::ranking::{BOARD_WEIGHT, RankKey, percentile, place};
use hunchless_engine::score::score;

fn key(player: i64, scores: &[u32], elapsed_ms: u64) -> RankKey {
    let solved =
        |&score| Outcome { solved: true, elapsed_ms, mistakes: 0, hints_used: 0, score: Some(score) };
    RankKey::of(player, scores.iter().map(solved))
}

#[test]
fn boards_come_before_score_then_time_then_id() {
    let best_first = [
        RankKey::TOP,
        key(9, &[1, 1], 90_000),
        key(8, &[2200], 90_000),
        key(7, &[700], 10_000),
        key(1, &[700], 20_000),
        key(2, &[700], 20_000),
    ];
    assert!(best_first.is_sorted_by(|better, worse| better < worse));
}

#[test]
fn a_key_adds_up_its_boards_in_the_form_that_is_stored() {
    let week = key(5, &[700, 800, 1], 1000);
    assert_eq!(week, RankKey { demerit: -301_501, elapsed_ms: 3000, player: 5 });
    assert_eq!((week.boards(), week.score()), (3, 1501));
}

#[test]
fn a_perfect_week_scores_less_than_one_more_board_is_worth() {
    let best = Level::all().map(|level| score(level, 0, 60_000, 0, 0)).max().unwrap();
    assert!(7 * best < BOARD_WEIGHT.cast_unsigned());
}

#[test]
fn places_count_from_one_and_percentiles_stay_within_one_to_a_hundred() {
    assert_eq!([place(0), place(2)], [1, 3]);
    assert_eq!([percentile(0, 1), percentile(1, 3), percentile(999, 1000)], [100, 66, 1]);
    assert_eq!(percentile(0, 0), 100);
}
