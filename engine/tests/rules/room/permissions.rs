//! What each member may do and see in a round.

use hunchless_engine::mystery::Country;
use hunchless_engine::play::{Hand, PlayOptions};
use hunchless_engine::room::{COUNTDOWN_MS, Command, Mode, Participation, Plan, Refusal};
use hunchless_engine::{Cells, Seat};

use super::{Evening, play};
use crate::cell;

/// A round of `mode` for seats 0 to 2, which seat 3 watches.
fn watched_round(mode: Mode) -> Evening {
    let mut evening = Evening::new(8, 3);
    evening.enter(3, true).unwrap();
    evening.start(mode, Some(60_000)).unwrap();
    evening
}

fn plan(mode: Mode) -> Plan {
    watched_round(mode).room.round().unwrap().plan.clone()
}

#[test]
fn the_host_and_the_players_who_may_move_can_point_unless_muted() {
    let mut evening = watched_round(Mode::Coop);
    let pointing =
        |evening: &Evening| [0, 1, 2, 3, 4].map(|seat| evening.room.check_point(Seat(seat), cell(0)));
    assert_eq!(
        pointing(&evening),
        [Ok(()), Ok(()), Ok(()), Err(Refusal::NotPlaying), Err(Refusal::NotInside)]
    );
    evening.run(0, Command::Stand).unwrap();
    evening.run(1, Command::GiveUp).unwrap();
    evening.run(0, Command::Mute(Seat(2), true)).unwrap();
    assert_eq!(pointing(&evening)[..3], [Ok(()), Err(Refusal::NotPlaying), Err(Refusal::Muted)]);
}

#[test]
fn only_a_square_of_a_shared_board_can_be_pointed_at_or_focused() {
    for (evening, square, refusal) in [
        (Evening::new(8, 1), cell(0), Refusal::NoSharedBoard),
        (watched_round(Mode::Race), cell(0), Refusal::NoSharedBoard),
        (watched_round(Mode::Split), cell(20), Refusal::OffBoard(cell(20))),
    ] {
        assert_eq!(evening.room.check_point(Seat(0), square), Err(refusal));
        assert_eq!(evening.room.shown_focus(Seat(0), Some(square)), Err(refusal));
        assert_eq!(evening.room.shown_focus(Seat(0), None), Ok(None));
    }
}

#[test]
fn a_spectators_focus_is_accepted_but_not_shown() {
    let mut evening = watched_round(Mode::Coop);
    evening.run(0, Command::Kick(Seat(2))).unwrap();
    assert_eq!(
        [1, 2, 3, 4].map(|seat| evening.room.shown_focus(Seat(seat), Some(cell(19)))),
        [Ok(Some(cell(19))), Err(Refusal::Kicked), Ok(None), Err(Refusal::NotInside)]
    );
}

#[test]
fn the_answer_and_the_replay_wait_for_the_end_of_the_round() {
    let answer = Country::all().next();
    let mut evening = Evening::new(8, 3);
    evening.run(0, Command::StartRound(Plan { answer, ..plan(Mode::Race) })).unwrap();
    assert_eq!(evening.room.round().unwrap().answer(), None);
    assert_eq!(evening.room.check_replay(Seat(1), play(1)), Err(Refusal::RoundInProgress));
    assert_eq!(evening.room.check_replay(Seat(1), play(50)), Ok(()));
    evening.end();
    assert_eq!(evening.room.round().unwrap().answer(), answer);
    assert_eq!(evening.room.check_replay(Seat(1), play(1)), Ok(()));
    assert_eq!(evening.room.check_replay(Seat(7), play(1)), Err(Refusal::NotInside));
}

#[test]
fn a_racers_board_is_shown_after_the_countdown_and_never_to_a_watching_connection() {
    let shown = |evening: &Evening| {
        let round = evening.room.round().unwrap();
        [Participation::Playing, Participation::Connected].map(|how| round.play_shown_to(Seat(1), how))
    };
    let mut race = watched_round(Mode::Race);
    assert_eq!(shown(&race), [None, None]);
    race.wait(COUNTDOWN_MS);
    assert_eq!(shown(&race), [Some(play(1)), None]);
    assert_eq!(shown(&watched_round(Mode::Coop)), [Some(play(0)); 2]);
}

#[test]
fn a_racer_moves_in_and_forfeits_only_their_own_play() {
    let mut race = watched_round(Mode::Race);
    race.run(1, Command::GiveUp).unwrap();
    let round = race.room.round().unwrap();
    let team = |number| round.plan.plays.on(play(number)).unwrap();
    assert_eq!(
        [0, 1, 2].map(|number| race.room.movers_of(team(number))),
        [vec![Seat(0)], vec![], vec![Seat(2)]]
    );
    assert_eq!([1, 2].map(|number| round.is_forfeited(team(number))), [true, false]);

    let mut coop = watched_round(Mode::Coop);
    coop.run(0, Command::GiveUp).unwrap();
    let round = coop.room.round().unwrap();
    let everyone = round.plan.plays.everyone().unwrap();
    assert_eq!(coop.room.movers_of(everyone), [Seat(1), Seat(2)]);
    assert!(!round.is_forfeited(everyone));
}

#[test]
fn a_plan_gives_its_plays_the_deadline_and_the_rules_of_its_mode() {
    let race = plan(Mode::Race);
    assert_eq!(
        race.play_options(&race.plays.teams()[0], &[], Cells::NONE),
        PlayOptions { race: true, deadline: race.deadline, ..PlayOptions::default() }
    );

    let split = plan(Mode::Split);
    let split = split.play_options(
        &split.plays.teams()[0],
        &[Cells(0b001), Cells(0b010), Cells(0b100)],
        Cells(0b010),
    );
    assert!(!split.race);
    assert_eq!(split.head_start, Cells(0b010));
    assert_eq!(split.hands[1], Hand { cells: Cells(0b010), holder: Seat(1) });
    let viewers = [Some(Seat(1)), Some(Seat(0)), None];
    assert_eq!(viewers.map(|viewer| split.shows_clue(cell(1), viewer)), [true, false, false]);
    assert_eq!(viewers.map(|viewer| split.shows_clue(cell(5), viewer)), [true; 3]);
}
