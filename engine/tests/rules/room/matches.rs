//! Matches: their playlists, tables, handicaps and awards.

use hunchless_engine::Seat;
use hunchless_engine::room::{AwardKind, Command, Event, Format, Game, Mode, Playlist, Refusal, RoundSpec};

use super::Evening;
use super::teams::in_teams;

const RACE: RoundSpec = RoundSpec {
    game: Game::Deduction,
    mode: Mode::Race,
    in_teams: false,
    level: None,
    size: None,
    time_limit: None,
};
const FLAG_RACE: RoundSpec = RoundSpec { game: Game::Mystery, ..RACE };

impl Evening {
    fn start_match(&mut self, rounds: &[RoundSpec], handicap: bool) -> Result<(), Refusal> {
        self.run(0, Command::StartMatch { playlist: rounds.to_vec().try_into().unwrap(), handicap })
    }

    fn start_next(&mut self) {
        let spec = self.room.next_spec(None);
        let format = self.room.next_format(&spec, None, None, self.connected.len()).unwrap();
        self.start_as(spec.game, format, None).unwrap();
    }

    /// Plays the next round, which each seat solves in its number of `seconds`. Returns the winner.
    fn race(&mut self, seconds: &[u64]) -> u16 {
        self.start_next();
        let squares = if self.room.setup().game == Game::Mystery { 1 } else { 18 };
        for (seat, seconds) in (0..).zip(seconds) {
            self.reach(seat, squares, u32::from(seat == 0), Some(seconds * 1000));
        }
        self.end()[0].0
    }

    fn table(&self) -> Vec<(u16, u16, u32)> {
        self.room.match_table().iter().map(|row| (row.seat.0, row.place, row.points)).collect()
    }
}

#[test]
fn a_match_counts_only_its_own_rounds_and_ends_with_a_winner_and_awards() {
    let mut evening = Evening::new(8, 3);
    evening.start(Mode::Race, None).unwrap();
    evening.reach(2, 18, 0, Some(1000));
    assert_eq!(evening.start_match(&[RACE], false), Err(Refusal::RoundInProgress));
    evening.end();

    evening.start_match(&[RACE, FLAG_RACE, RACE], false).unwrap();
    assert_eq!(evening.start_match(&[RACE], false), Err(Refusal::MatchInProgress));
    evening.race(&[30, 90, 60]);
    evening.race(&[50, 5]);
    assert_eq!((evening.room.setup().game, evening.room.awards()), (Game::Mystery, Vec::new()));
    evening.race(&[80, 40, 70]);
    assert_eq!(evening.table(), [(1, 1, 26), (0, 2, 24), (2, 3, 16)]);
    let awards: Vec<_> =
        evening.room.awards().into_iter().map(|award| (award.kind, award.seats, award.value)).collect();
    let expected = [
        (AwardKind::Fastest, vec![Seat(0)], 30_000),
        (AwardKind::Flawless, vec![Seat(1), Seat(2)], 36),
        (AwardKind::MostCountries, vec![Seat(0), Seat(1)], 1),
        (AwardKind::Comeback, vec![Seat(1)], 2),
    ];
    assert_eq!(awards, expected);

    evening.start(Mode::Coop, None).unwrap();
    assert_eq!(evening.room.latest_match(), None);
}

#[test]
fn the_host_can_cut_a_match_short_and_someone_removed_has_no_row() {
    let mut evening = Evening::new(8, 3);
    assert_eq!(evening.run(0, Command::EndMatch), Err(Refusal::NoMatch));
    evening.start_match(&[RACE; 3], false).unwrap();
    evening.run(0, Command::EndMatch).unwrap();
    assert_eq!(evening.room.latest_match(), None);

    evening.start_match(&[RACE; 3], false).unwrap();
    evening.race(&[30, 10, 20]);
    evening.run(0, Command::EndMatch).unwrap();
    evening.run(0, Command::Kick(Seat(1))).unwrap();
    assert_eq!((evening.room.match_round(), evening.table()), (None, vec![(2, 1, 8), (0, 2, 6)]));
    assert!(evening.room.awards().iter().all(|award| award.seats == [Seat(2)]));
}

#[test]
fn with_a_handicap_someone_up_to_three_times_as_fast_never_wins_twice_running() {
    for slower in [22, 30, 40, 60] {
        let winners = |handicap| {
            let mut evening = Evening::new(8, 3);
            evening.start_match(&[RACE; 6], handicap).unwrap();
            [(); 6].map(|()| evening.race(&[20, slower, slower + 1]))
        };
        assert_eq!(winners(false), [0; 6]);
        let winners = winners(true);
        assert!(winners[0] == 0 && winners.windows(2).all(|pair| pair != [0, 0]), "{slower}: {winners:?}");
    }
}

#[test]
fn a_teams_handicap_is_the_mean_of_its_members() {
    let mut evening = Evening::new(8, 4);
    evening.divide(&[1, 1, 2, 2]);
    evening.start_match(&[RACE, RoundSpec { mode: Mode::Coop, in_teams: true, ..RACE }], true).unwrap();
    evening.race(&[20, 30, 40, 50]);
    assert_eq!(evening.room.match_table()[0].handicap, 60);
    evening.start_next();
    evening.reach(0, 18, 0, Some(100_000));
    evening.reach(2, 18, 0, Some(120_000));
    evening.end();
    let times =
        evening.room.standings().into_iter().map(|placing| (placing.solved_ms.unwrap(), placing.penalty_ms));
    assert_eq!(Vec::from_iter(times), [(120_000, 0), (120_000, 0), (130_000, 30_000), (130_000, 30_000)]);
}

#[test]
fn a_race_that_nobody_wins_halves_the_handicap_and_two_seats_of_one_person_count_once() {
    let mut evening = Evening::new(8, 3);
    evening.start_match(&[RACE; 3], true).unwrap();
    evening.race(&[20, 30, 40]);
    evening.race(&[]);
    assert_eq!(evening.room.match_table()[0].handicap, 30);
    evening.room.apply(&Event::Merged { from: Seat(1), into: Seat(2) }, evening.now);
    assert_eq!(evening.table(), [(0, 1, 10), (2, 2, 8)]);
}

#[test]
fn a_teams_award_outlasts_the_team() {
    let mut evening = Evening::new(8, 8);
    evening.divide(&[1, 1, 1, 1, 2, 2, 2, 2]);
    evening.start_match(&[RoundSpec { mode: Mode::Coop, in_teams: true, ..RACE }], false).unwrap();
    evening.race(&[20]);
    let awards = evening.room.awards();
    assert_eq!((awards[0].kind, awards[0].seats.len()), (AwardKind::Fastest, 4));
    evening.run(3, Command::Leave).unwrap();
    assert_eq!(evening.room.awards(), awards);
}

#[test]
fn every_round_of_a_playlist_can_be_played_by_any_number() {
    let split = RoundSpec { mode: Mode::Split, ..RACE };
    let team_split = RoundSpec { in_teams: true, ..split };
    let flag_teams = RoundSpec { game: Game::Mystery, mode: Mode::Coop, ..team_split };
    for spec in [RACE, split, team_split, flag_teams] {
        for (players, teams) in (1..=64).flat_map(|players| (1..=16).map(move |teams| (players, teams))) {
            assert_eq!(spec.format_for(players, teams.try_into().ok()).check(spec.game, players), Ok(()));
        }
    }
    let formats: [Format; 3] = [Mode::Coop.into(), Mode::Split.into(), in_teams(Mode::Split, 8)];
    assert_eq!([1, 8, 30].map(|players| split.format_for(players, None)), formats);
    assert_eq!(team_split.format_for(3, None), Mode::Race.into());
    assert_eq!(team_split.format_for(30, 5.try_into().ok()), in_teams(Mode::Split, 5));
}

#[test]
fn a_playlist_names_the_round_that_cannot_be_played() {
    let error = |rounds: Vec<RoundSpec>| Playlist::try_from(rounds).unwrap_err();
    assert!(error(vec![RACE, RoundSpec { mode: Mode::Split, ..FLAG_RACE }]).starts_with("round 2: Mystery"));
    assert!(error(vec![RoundSpec { in_teams: true, ..RACE }]).starts_with("round 1: teams"));
    assert_eq!([error(vec![]), error(vec![RACE; 21])], ["a match has from 1 to 20 rounds"; 2]);
}
