//! Classes and public rooms.

use hunchless_engine::Seat;
use hunchless_engine::play::Progress;
use hunchless_engine::room::{
    BREAK_MS, Command, Game, Mode, Pacer, PacerKind, Plan, Plays, Preset, Refusal, Role, Settings, Setup,
};

use super::{Evening, GRACE, SAY, play};

fn class(members: u16) -> Evening {
    Evening::in_room(Setup { preset: Some(Preset::Class), ..Setup::default() }, members)
}

impl Evening {
    /// Waits out a public room's break, and starts its round. False if none is due then.
    fn start_by_itself(&mut self) -> bool {
        self.wait(self.room.next_start().unwrap().since(self.now));
        let Some(lineup) = self.room.due_lineup(&self.attendance) else { return false };
        let mut seats = lineup.clone().into_iter();
        let teams = self.room.arrange(Mode::Race.into(), lineup, 0);
        let plays = Plays::new(Mode::Race.into(), teams, || play(seats.next().unwrap().0));
        self.progress = plays.all().map(|play| (play, Progress::default())).collect();
        let plan =
            Plan { deadline: Some(self.now.plus(300_000)), ..Plan::new(Game::Deduction, plays, self.now) };
        self.room.begin(plan, &self.attendance).iter().for_each(|event| self.room.apply(event, self.now));
        true
    }
}

#[test]
fn in_a_class_only_the_host_changes_names_and_no_pupil_stands_in() {
    let mut evening = class(3);
    assert_eq!(evening.run(1, Command::Rename(Seat(1))), Err(Refusal::NamesFixed));
    assert_eq!(evening.run(1, SAY), Err(Refusal::ChatOff));
    evening.run(0, Command::Rename(Seat(1))).unwrap();
    evening.disconnect(0);
    evening.wait(2 * GRACE);
    evening.run(0, Command::Leave).unwrap();
    assert_eq!(evening.room.host(), Some(Seat(0)));

    evening.join(0).unwrap();
    evening.disconnect(0);
    evening.wait(GRACE);
    evening.run(0, Command::Configure(Settings::default())).unwrap();
    assert_eq!(evening.room.host(), Some(Seat(1)));
    assert_eq!([0, 1].map(|seat| evening.room.sees_own_names(Seat(seat))), [true, false]);
}

#[test]
fn a_classs_host_looks_in_on_a_race_only_if_they_are_not_in_it() {
    let mut evening = class(3);
    evening.start(Mode::Race, None).unwrap();
    assert_eq!([0, 1].map(|seat| evening.room.check_overview(Seat(seat))), [Ok(None), Err(Refusal::NotHost)]);
    evening.end();
    evening.run(0, Command::Stand).unwrap();
    evening.start(Mode::Race, None).unwrap();
    assert!(evening.room.check_overview(Seat(0)).unwrap().is_some());
    assert_eq!(Evening::new(8, 1).room.check_overview(Seat(0)), Err(Refusal::NotAClass));
}

#[test]
fn each_step_of_a_hint_adds_ten_seconds() {
    let mut evening = class(2);
    evening.start(Mode::Race, None).unwrap();
    evening.reach(0, 18, 0, Some(40_000));
    evening.progress.get_mut(&play(0)).unwrap().contributions.get_mut(&Seat(0)).unwrap().hints = 3;
    evening.reach(1, 18, 0, Some(60_000));
    assert_eq!(evening.end(), [(1, 1, 10), (0, 2, 8)]);
    assert_eq!(evening.room.standings()[1].solved_ms, Some(70_000));
}

#[test]
fn a_public_room_has_no_host_and_starts_round_after_round_while_anyone_is_there() {
    let mut evening = Evening::in_room(Setup::public(Game::Deduction), 2);
    assert_eq!((evening.room.host(), evening.room.next_start().unwrap().0 as u64), (None, BREAK_MS));
    assert_eq!(
        [SAY, Command::Kick(Seat(1))].map(|command| evening.run(0, command)),
        [Err(Refusal::ChatOff), Err(Refusal::NotHost)]
    );
    assert_eq!(
        [(); 2].map(|()| evening.run(1, Command::Rename(Seat(1)))),
        [Ok(()), Err(Refusal::NamesFixed)]
    );
    assert_eq!(evening.room.due_lineup(&evening.attendance), None);
    assert!(evening.start_by_itself());
    evening.wait(20_000);
    evening.reach(0, 14, 0, Some(17_000));
    evening.settle();
    evening.wait(59_999);
    assert!(!evening.is_due());
    evening.wait(1);
    assert!(evening.is_due());
    evening.end();

    (0..2).for_each(|seat| evening.disconnect(seat));
    assert!(!evening.start_by_itself());
    evening.wait(GRACE);
    assert_eq!((evening.room.role(Seat(0)), evening.room.next_tick(&evening.attendance)), (Role::Left, None));
    evening.join(2).unwrap();
    assert!(evening.start_by_itself());
    assert_eq!(evening.room.host(), None);
}

#[test]
fn a_player_who_makes_no_move_in_two_public_rounds_running_loses_their_seat() {
    let mut evening = Evening::in_room(Setup::public(Game::Deduction), 2);
    for movers in [vec![1], vec![0], vec![]] {
        assert!(evening.start_by_itself());
        movers.into_iter().for_each(|seat| evening.reach(seat, 0, 1, None));
        evening.end();
        evening.settle();
    }
    assert_eq!([0, 1].map(|seat| evening.room.role(Seat(seat))), [Role::Player, Role::Spectator]);
    assert_eq!(evening.join(1), Ok(Role::Player));
}

#[test]
fn empty_lanes_get_the_ghosts_nearest_to_par_or_else_the_pacer() {
    let ghosts = || vec![vec![1, 2], vec![50, 90], vec![70, 130], vec![300, 900]];
    let finishes =
        |players| Vec::from_iter(Pacer::fill(players, ghosts(), 2, 100).iter().map(|ghost| ghost.pace[1]));
    assert_eq!([1, 3, 4].map(finishes), [vec![90, 130, 2], vec![90], vec![]]);
    assert_eq!(
        Pacer::fill(1, Vec::new(), 4, 100),
        [Pacer { kind: PacerKind::Par, pace: vec![25, 50, 75, 100] }]
    );
}
