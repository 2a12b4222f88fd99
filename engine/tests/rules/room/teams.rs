//! Teams between rounds, and team races.

use hunchless_engine::room::{
    COUNTDOWN_MS, Command, Event, Format, Game, Mode, Participation, Plan, Refusal, Settings, TeamId,
};
use hunchless_engine::{PlayId, Seat};

use super::{Evening, GRACE, SAY};
use crate::cell;

pub fn in_teams(mode: Mode, teams: i64) -> Format {
    Format { mode, teams: Some(teams.try_into().unwrap()) }
}

fn team(number: i64) -> TeamId {
    number.try_into().unwrap()
}

impl Evening {
    fn deal(&mut self, teams: i64) {
        self.run(0, Command::DealTeams { count: teams.try_into().ok(), seed: 7 }).unwrap();
    }

    /// Puts the first seats into the teams with these numbers.
    pub fn divide(&mut self, numbers: &[i64]) {
        self.deal(*numbers.iter().max().unwrap());
        for (seat, &number) in (0..).zip(numbers) {
            self.run(0, Command::MoveToTeam(Seat(seat), team(number))).unwrap();
        }
    }

    pub fn race_in_teams(&mut self, mode: Mode, teams: i64) {
        self.start_as(Game::Deduction, in_teams(mode, teams), None).unwrap();
        self.wait(COUNTDOWN_MS);
    }

    fn team_numbers(&self) -> Vec<u8> {
        self.room.members().map(|(_, member)| member.team.map_or(0, TeamId::number)).collect()
    }

    fn team_sizes(&self) -> Vec<usize> {
        let size =
            |team: TeamId| self.team_numbers().iter().filter(|&&number| number == team.number()).count();
        let mut sizes: Vec<_> = self.room.teams().unwrap().ids().map(size).collect();
        sizes.sort_unstable();
        sizes
    }

    fn play_of(&self, seat: u16) -> PlayId {
        self.room.round().unwrap().plan.plays.of(Seat(seat)).unwrap()
    }

    fn holders_with(&self, seat: u16) -> Vec<u16> {
        let team = self.room.round().unwrap().plan.plays.team_of(Seat(seat)).unwrap();
        team.holders.iter().map(|seat| seat.0).collect()
    }
}

/// Seats 0, 2 and 4 against 1 and 3.
fn three_against_two(mode: Mode) -> Evening {
    let mut evening = Evening::new(64, 5);
    evening.divide(&[1, 2, 1, 2, 1]);
    evening.race_in_teams(mode, 2);
    evening
}

#[test]
fn a_deal_is_even_among_those_who_are_there_and_a_newcomer_joins_the_smallest_team() {
    let mut evening = Evening::new(64, 31);
    evening.disconnect(30);
    evening.wait(GRACE);
    evening.deal(7);
    assert_eq!((evening.team_sizes(), evening.team_numbers()[30]), (vec![4, 4, 4, 4, 4, 5, 5], 0));
    (30..35).for_each(|seat| _ = evening.join(seat).unwrap());
    assert_eq!(evening.team_sizes(), [5; 7]);
    evening.deal(0);
    assert_eq!((evening.room.teams(), evening.team_numbers()), (None, vec![0; 35]));
}

#[test]
fn players_change_team_only_between_rounds_and_only_if_the_host_lets_them() {
    let mut evening = Evening::new(8, 4);
    evening.divide(&[1, 1, 2, 2]);
    assert_eq!(evening.run(1, Command::MoveToTeam(Seat(1), team(2))), Err(Refusal::NotHost));
    evening.run(0, Command::Configure(Settings { choose_teams: true, ..Settings::default() })).unwrap();
    assert_eq!(evening.run(1, Command::MoveToTeam(Seat(2), team(1))), Err(Refusal::NotHost));
    assert_eq!(evening.run(1, Command::MoveToTeam(Seat(1), team(3))), Err(Refusal::NoSuchTeam));
    evening.run(1, Command::MoveToTeam(Seat(1), team(2))).unwrap();
    evening.race_in_teams(Mode::Coop, 2);
    assert_eq!(evening.team_numbers(), [1, 2, 2, 2]);
    assert_eq!(evening.run(0, Command::MoveToTeam(Seat(1), team(1))), Err(Refusal::RoundInProgress));
}

#[test]
fn a_round_moves_as_few_as_it_must_to_make_the_teams_playable() {
    let mut evening = Evening::new(16, 12);
    evening.divide(&[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2]);
    evening.race_in_teams(Mode::Split, 2);
    assert_eq!(evening.team_numbers(), [1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2]);
    evening.end();
    evening.race_in_teams(Mode::Split, 3);
    assert_eq!(evening.team_sizes(), [4, 4, 4]);
}

#[test]
fn teams_need_enough_players_and_a_mode_that_they_can_share() {
    let check = |mode, teams, players| in_teams(mode, teams).check(Game::Deduction, players);
    assert_eq!(
        [3, 4, 16, 17].map(|players| check(Mode::Split, 2, players).is_ok()),
        [false, true, true, false]
    );
    assert_eq!(
        [15, 16].map(|players| check(Mode::Coop, 16, players)),
        [Err(Refusal::TooFewForTeams), Ok(())]
    );
    assert_eq!(check(Mode::Race, 2, 8), Err(Refusal::NoTeamsInRace));
    assert_eq!(in_teams(Mode::Split, 2).check(Game::Mystery, 8), Err(Refusal::NoSuchMode));
}

#[test]
fn a_teams_board_and_chat_are_its_own() {
    let mut evening = three_against_two(Mode::Coop);
    evening.enter(5, true).unwrap();
    let (room, round) = (&evening.room, evening.room.round().unwrap());
    let may_view = |seat, has_solved| round.check_view(Seat(seat), evening.play_of(0), has_solved).is_ok();
    assert_eq!(
        [may_view(2, false), may_view(1, false), may_view(5, false), may_view(1, true)],
        [true, false, false, true]
    );
    assert_eq!(round.play_shown_to(Seat(2), Participation::Connected), None);
    assert_eq!([2, 5].map(|seat| room.check_point(Seat(seat), cell(0)).is_ok()), [true, false]);

    let hearers = |seat, command| match room.decide(Seat(seat), command, &evening.attendance).unwrap()[..] {
        [Event::Said { team, .. }] => team,
        _ => unreachable!(),
    };
    let to_all = Command::Say { everyone: Some(true) };
    assert_eq!([hearers(1, SAY), hearers(1, to_all), hearers(5, SAY)], [Some(team(2)), None, None]);
}

#[test]
fn a_latecomer_joins_the_smallest_team_that_is_still_at_work_and_gets_its_spare_hand() {
    let mut evening = three_against_two(Mode::Split);
    assert_eq!([evening.holders_with(0), evening.holders_with(1)], [[0, 2, 4], [1, 3, 1]]);
    evening.join(5).unwrap();
    assert_eq!(evening.holders_with(1), [1, 3, 5]);
    evening.reach(0, 18, 0, Some(50_000));
    evening.join(6).unwrap();
    assert_eq!(evening.team_numbers(), [1, 2, 1, 2, 1, 2, 2]);
}

#[test]
fn leaving_is_no_way_into_another_team_and_a_hand_stays_in_its_own() {
    let mut evening = three_against_two(Mode::Split);
    evening.run(4, Command::Leave).unwrap();
    assert_eq!([evening.holders_with(0), evening.holders_with(1)], [[0, 2, 0], [1, 3, 1]]);
    evening.run(3, Command::Leave).unwrap();
    evening.join(4).unwrap();
    assert_eq!((evening.team_numbers(), evening.holders_with(0)), (vec![1, 2, 1, 0, 1], vec![0, 2, 4]));
    assert_eq!(evening.run(0, Command::PassHand { from: Seat(1), to: Some(Seat(0)) }), Err(Refusal::NoHand));
}

#[test]
fn team_mates_share_a_place_and_its_points_unless_they_gave_up() {
    let mut evening = Evening::new(8, 6);
    evening.divide(&[1, 1, 2, 2, 3, 3]);
    evening.race_in_teams(Mode::Coop, 3);
    evening.reach(2, 10, 0, None);
    evening.reach(3, 8, 1, Some(40_000));
    evening.settle();
    evening.run(3, Command::Leave).unwrap();
    evening.reach(1, 3, 0, None);
    evening.run(1, Command::GiveUp).unwrap();
    evening.reach(0, 15, 0, Some(90_000));
    assert!(!evening.is_due());
    evening.reach(4, 2, 0, None);
    assert_eq!(evening.end(), [(2, 1, 10), (3, 1, 10), (0, 2, 8), (1, 2, 0), (4, 3, 3), (5, 3, 3)]);

    [2, 3].into_iter().for_each(|seat| evening.run(0, Command::Kick(Seat(seat))).unwrap());
    assert_eq!(Vec::from_iter(evening.room.standings().iter().map(|placing| placing.place)), [1, 1, 2, 2]);
}

#[test]
fn a_teams_points_go_to_those_who_were_there_at_the_solve_whether_or_not_they_moved() {
    let mut evening = three_against_two(Mode::Coop);
    evening.reach(2, 0, 1, None);
    evening.run(2, Command::Leave).unwrap();
    evening.reach(0, 18, 0, Some(40_000));
    evening.settle();
    evening.run(4, Command::Leave).unwrap();
    evening.join(2).unwrap();
    assert_eq!(evening.end()[..3], [(0, 1, 10), (2, 1, 0), (4, 1, 10)]);
}

#[test]
fn a_line_that_is_meant_for_the_team_never_reaches_the_room() {
    let mut evening = three_against_two(Mode::Coop);
    evening.end();
    let say = |evening: &Evening, everyone| {
        evening.room.decide(Seat(1), Command::Say { everyone }, &evening.attendance)
    };
    let said = |team| Ok(vec![Event::Said { seat: Seat(1), team }]);
    assert_eq!([Some(false), None].map(|everyone| say(&evening, everyone)), [Some(team(2)), None].map(said));
    evening.start(Mode::Coop, None).unwrap();
    assert_eq!(say(&evening, Some(false)), Err(Refusal::NoSuchTeam));
}

#[test]
fn a_hand_that_the_host_takes_is_not_given_back() {
    let mut evening = three_against_two(Mode::Split);
    evening.run(0, Command::PassHand { from: Seat(2), to: Some(Seat(4)) }).unwrap();
    assert_eq!(evening.holders_with(0), [0, 4, 4]);
}

#[test]
fn a_team_forfeits_only_once_all_of_it_has_given_up() {
    let mut evening = three_against_two(Mode::Coop);
    let mut give_up = |seat| {
        evening.run(seat, Command::GiveUp).unwrap();
        let round = evening.room.round().unwrap();
        round.is_forfeited(&round.plan.plays.teams()[1])
    };
    assert_eq!([give_up(1), give_up(3)], [false, true]);
    evening.reach(0, 18, 0, Some(40_000));
    assert_eq!(evening.end()[3..], [(1, 2, 0), (3, 2, 0)]);
}

#[test]
fn the_plans_of_the_first_format_are_read_and_written_as_they_were() {
    let plays = [
        r#"{"mode":"coop","play":"0000000000000001"}"#,
        r#"{"mode":"race","racers":[[0,"0000000000000001"],[2,"0000000000000002"]]}"#,
        r#"{"mode":"split","play":"0000000000000001","holders":[0,2]}"#,
    ];
    for (json, mode) in plays.into_iter().zip([Mode::Coop, Mode::Race, Mode::Split]) {
        let stored = format!(r#"{{"plays":{json},"size":"4x5","level":3,"starts":0,"deadline":null}}"#);
        let Plan { plays, game, .. } = serde_json::from_str(&stored).unwrap();
        assert_eq!((plays.format(), game), (mode.into(), None));
        assert_eq!(plays.of(Seat(1)).is_some(), mode != Mode::Race);
        assert_eq!(serde_json::to_string(&plays).unwrap(), json);
    }
}
