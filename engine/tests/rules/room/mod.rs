//! The rules of a room, in virtual time.

mod matches;
mod merging;
mod pauses;
mod permissions;
mod presets;
mod random;
mod teams;

use std::collections::BTreeMap;

use hunchless_engine::play::{Contribution, Outcome, Progress};
use hunchless_engine::room::{
    Attendance, Command, Ending, Event, Format, Game, Mode, Participation, Plan, Plays, Presence, Refusal,
    Role, Room, Settings, Setup,
};
use hunchless_engine::{Millis, PlayId, Seat};

const GRACE: u64 = 120_000;
const SAY: Command = Command::Say { everyone: None };

fn play(number: u16) -> PlayId {
    format!("{number:016x}").parse().unwrap()
}

/// A room, the clock, and who is connected, driven as the room's actor drives them.
struct Evening {
    room: Room,
    attendance: Attendance,
    connected: BTreeMap<Seat, Participation>,
    now: Millis,
    progress: BTreeMap<PlayId, Progress>,
}

impl Evening {
    /// A room of `seats` whose first `players` are connected, having come a second apart.
    fn new(seats: i64, players: u16) -> Self {
        Self::in_room(Setup { seats: seats.try_into().unwrap(), ..Setup::default() }, players)
    }

    fn in_room(setup: Setup, players: u16) -> Self {
        let room = Room::new(setup);
        let attendance = Attendance::new(GRACE, Millis(0));
        let mut evening =
            Self { room, attendance, connected: BTreeMap::new(), now: Millis(0), progress: BTreeMap::new() };
        for seat in 0..players {
            evening.join(seat).unwrap();
            evening.wait(1000);
        }
        evening
    }

    fn settle(&mut self) {
        self.attendance.update(&self.connected, self.now);
        while let Some(event) = self.room.tick(&self.progress, &self.attendance, play(99)) {
            self.room.apply(&event, self.now);
        }
    }

    /// Lets time pass, waking only when the room asks to be woken.
    fn wait(&mut self, milliseconds: u64) {
        let until = self.now.plus(milliseconds);
        while let Some(due) =
            self.room.next_tick(&self.attendance).filter(|&due| self.now < due && due <= until)
        {
            self.now = due;
            self.settle();
        }
        self.now = until;
        self.attendance.update(&self.connected, self.now);
    }

    fn run(&mut self, seat: u16, command: Command) -> Result<(), Refusal> {
        let events = self.room.decide(Seat(seat), command.clone(), &self.attendance)?;
        self.room.check_rate_limit(Seat(seat), &command, self.now)?;
        for event in events {
            self.room.apply(&event, self.now);
        }
        self.settle();
        Ok(())
    }

    fn enter(&mut self, seat: u16, spectate: bool) -> Result<Role, Refusal> {
        let before = self.connected.clone();
        self.connected
            .insert(Seat(seat), if spectate { Participation::Connected } else { Participation::Playing });
        self.run(seat, Command::Join { spectate }).inspect_err(|_| self.connected = before)?;
        Ok(self.room.role(Seat(seat)))
    }

    fn join(&mut self, seat: u16) -> Result<Role, Refusal> {
        self.enter(seat, false)
    }

    fn disconnect(&mut self, seat: u16) {
        self.connected.remove(&Seat(seat));
        self.settle();
    }

    fn start(&mut self, mode: Mode, limit: Option<u64>) -> Result<(), Refusal> {
        self.start_as(Game::Deduction, mode.into(), limit)
    }

    /// Each play has the number of its team's first seat. A shared one has 0.
    fn start_as(&mut self, game: Game, format: Format, limit: Option<u64>) -> Result<(), Refusal> {
        let host = self.room.host().unwrap();
        let lineup = self.room.lineup(host, &self.attendance)?;
        format.check(game, lineup.len())?;
        let teams = self.room.arrange(format, lineup, 1);
        let mut numbers = teams.clone().into_iter().map(|team| if format.is_race() { team[0].0 } else { 0 });
        let plays = Plays::new(format, teams, || play(numbers.next().unwrap()));
        self.progress = plays.all().map(|play| (play, Progress::default())).collect();
        let plan = Plan {
            starts: self.now.plus(3000),
            deadline: limit.map(|limit| self.now.plus(limit)),
            hint_cost_ms: self.room.settings().hint_cost_ms(),
            ..Plan::new(game, plays, self.now)
        };
        self.run(host.0, Command::StartRound(plan))
    }

    /// Has a racer come so far.
    fn reach(&mut self, seat: u16, revealed: u8, mistakes: u32, solved_ms: Option<u64>) {
        let outcome = solved_ms.map(|elapsed_ms| Outcome {
            solved: true,
            elapsed_ms,
            mistakes,
            hints_used: 0,
            score: None,
        });
        let own = self.room.round().and_then(|round| round.plan.plays.of(Seat(seat))).unwrap_or(play(seat));
        let progress = self.progress.entry(own).or_default();
        progress
            .contributions
            .insert(Seat(seat), Contribution { revealed, mistakes, ..Contribution::default() });
        (progress.squares, progress.outcome) = (18, outcome);
    }

    fn is_due(&self) -> bool {
        self.room.due_ending(&self.progress, &self.attendance).is_some()
    }

    /// Ends the round, and returns each seat with its place and points.
    fn end(&mut self) -> Vec<(u16, u16, u32)> {
        let placings = self.room.placings(&self.progress, &self.attendance);
        self.room.apply(&Event::RoundEnded { ending: Ending::Done, placings: placings.clone() }, self.now);
        placings.iter().map(|placing| (placing.seat.0, placing.place, placing.points)).collect()
    }

    fn holders(&self) -> Vec<u16> {
        self.room.round().unwrap().plan.plays.teams()[0].holders.iter().map(|seat| seat.0).collect()
    }
}

#[test]
fn a_seat_outlasts_a_sleeping_phone_and_after_the_grace_goes_to_whoever_needs_it() {
    let mut evening = Evening::new(2, 2);
    evening.disconnect(1);
    evening.wait(GRACE - 1);
    assert_eq!(
        (evening.attendance.presence(Seat(1), Participation::Connected), evening.join(2)),
        (Presence::Away, Err(Refusal::Full))
    );
    evening.wait(1);
    assert_eq!(
        (evening.attendance.presence(Seat(1), Participation::Connected), evening.room.role(Seat(1))),
        (Presence::Gone, Role::Player)
    );
    assert_eq!(evening.join(2), Ok(Role::Player));
    assert_eq!((evening.join(1), evening.enter(1, true)), (Err(Refusal::Full), Ok(Role::Spectator)));
    evening.run(0, Command::Stand).unwrap();
    assert_eq!((evening.join(1), evening.room.host().unwrap()), (Ok(Role::Player), Seat(0)));
}

#[test]
fn after_the_grace_the_longest_present_member_hosts_until_the_creator_returns() {
    let mut evening = Evening::new(8, 4);
    // Seat 1 came first but was gone for a while. A short nap does not count against seat 2.
    evening.disconnect(1);
    evening.wait(GRACE);
    evening.join(1).unwrap();
    evening.disconnect(2);
    evening.wait(5000);
    evening.join(2).unwrap();
    evening.disconnect(0);
    evening.wait(GRACE - 1);
    assert_eq!(evening.room.host().unwrap(), Seat(0));
    evening.wait(1);
    assert_eq!(evening.room.host().unwrap(), Seat(2));
    assert_eq!(evening.run(2, Command::Kick(Seat(0))), Err(Refusal::Protected));
    evening.run(2, Command::HandOver(Seat(3))).unwrap();
    evening.join(0).unwrap();
    assert_eq!(evening.room.host().unwrap(), Seat(0));
}

#[test]
fn pinned_hosting_has_no_stand_in_and_handing_over_is_for_good() {
    let mut evening = Evening::new(8, 3);
    evening.run(0, Command::Configure(Settings { pinned: true, ..Settings::default() })).unwrap();
    evening.disconnect(0);
    evening.wait(10 * GRACE);
    assert_eq!(evening.room.host().unwrap(), Seat(0));
    evening.join(0).unwrap();
    evening.run(0, Command::HandOver(Seat(2))).unwrap();
    assert_eq!((evening.room.host().unwrap(), evening.room.owner().unwrap()), (Seat(2), Seat(2)));
}

#[test]
fn only_the_host_may_govern() {
    let mut evening = Evening::new(8, 3);
    let other = Seat(2);
    for command in [
        Command::Kick(other),
        Command::Mute(other, true),
        Command::Rename(other),
        Command::Approve(other),
        Command::HandOver(Seat(1)),
        Command::Configure(Settings::default()),
        Command::EndRound(Vec::new()),
        Command::PassHand { from: other, to: None },
    ] {
        assert_eq!(evening.run(1, command.clone()), Err(Refusal::NotHost));
        assert_eq!(evening.run(3, command), Err(Refusal::NotInside));
    }
    assert_eq!(evening.room.lineup(Seat(1), &evening.attendance), Err(Refusal::NotHost));
    assert_eq!(evening.run(0, Command::Rename(Seat(900))), Err(Refusal::NoSuchMember));
}

#[test]
fn the_kicked_stay_out_and_a_lock_stops_only_newcomers() {
    let mut evening = Evening::new(8, 3);
    evening.run(1, Command::Leave).unwrap();
    evening.run(0, Command::Kick(Seat(1))).unwrap();
    evening.run(0, Command::Configure(Settings { locked: true, ..Settings::default() })).unwrap();
    for spectate in [false, true] {
        assert_eq!(
            [1, 2, 3].map(|seat| evening.enter(seat, spectate)),
            [Err(Refusal::Kicked), Ok(Role::Player), Err(Refusal::Locked)]
        );
    }
}

#[test]
fn a_player_who_left_and_came_back_to_watch_gets_no_seat_in_a_locked_room() {
    let mut evening = Evening::new(8, 2);
    evening.run(1, Command::Leave).unwrap();
    evening.enter(1, true).unwrap();
    evening.run(0, Command::Configure(Settings { locked: true, ..Settings::default() })).unwrap();
    assert_eq!(evening.join(1), Err(Refusal::Locked));
}

#[test]
fn with_approval_newcomers_wait_and_cannot_speak() {
    let mut evening = Evening::new(2, 1);
    evening.run(0, Command::Configure(Settings { approval: true, ..Settings::default() })).unwrap();
    assert_eq!([1, 2, 3].map(|seat| evening.join(seat)), [Ok(Role::WaitingToPlay); 3]);
    assert_eq!(evening.run(1, SAY), Err(Refusal::NotInside));
    [1, 2].into_iter().for_each(|seat| evening.run(0, Command::Approve(Seat(seat))).unwrap());
    evening.disconnect(3);
    evening.wait(GRACE);
    assert_eq!(
        [1, 2, 3].map(|seat| evening.room.role(Seat(seat))),
        [Role::Player, Role::Spectator, Role::Left]
    );
}

#[test]
fn chat_has_a_rate_and_the_host_can_silence_it() {
    let mut evening = Evening::new(8, 2);
    (0..6).for_each(|_| evening.run(1, SAY).unwrap());
    assert_eq!(evening.run(1, SAY), Err(Refusal::TooFast { wait_ms: 1500 }));
    evening.wait(1500);
    evening.run(1, SAY).unwrap();
    evening.run(0, Command::Mute(Seat(1), true)).unwrap();
    evening.run(1, Command::Leave).unwrap();
    evening.join(1).unwrap();
    assert_eq!(
        [SAY, Command::Rename(Seat(1))].map(|command| evening.run(1, command)),
        [Err(Refusal::Muted); 2]
    );
    evening.run(0, Command::Configure(Settings { chat_off: true, ..Settings::default() })).unwrap();
    assert_eq!(evening.run(0, SAY), Err(Refusal::ChatOff));
}

#[test]
fn split_clues_needs_two_to_eight_players_who_are_not_gone() {
    assert_eq!(
        [1, 9].map(|players| Evening::new(9, players).start(Mode::Split, None)),
        [Err(Refusal::NotTwoToEight); 2]
    );
    let mut evening = Evening::new(9, 9);
    evening.disconnect(4);
    evening.wait(GRACE);
    evening.start(Mode::Split, None).unwrap();
    assert_eq!(evening.holders(), [0, 1, 2, 3, 5, 6, 7, 8]);
    assert_eq!(evening.start(Mode::Coop, None), Err(Refusal::RoundInProgress));
}

#[test]
fn a_hand_outlasts_the_grace_and_then_passes_to_whoever_holds_the_fewest() {
    let mut evening = Evening::new(8, 4);
    evening.start(Mode::Split, None).unwrap();
    evening.disconnect(1);
    evening.wait(GRACE - 1);
    assert_eq!(evening.holders(), [0, 1, 2, 3]);
    evening.wait(1);
    assert_eq!(evening.holders(), [0, 0, 2, 3]);
    evening.run(3, Command::Leave).unwrap();
    assert_eq!(evening.holders(), [0, 0, 2, 2]);
    evening.join(4).unwrap();
    evening.run(0, Command::PassHand { from: Seat(2), to: None }).unwrap();
    assert_eq!(evening.holders(), [0, 0, 2, 4]);
    evening.run(2, Command::GiveUp).unwrap();
    assert_eq!(evening.holders(), [0, 0, 4, 4]);
    assert_eq!(evening.run(0, Command::PassHand { from: Seat(0), to: Some(Seat(2)) }), Err(Refusal::NoHand));
}

#[test]
fn a_race_shows_no_board_during_its_countdown_and_a_rivals_only_to_those_who_have_solved_it() {
    let mut evening = Evening::new(8, 2);
    evening.start(Mode::Race, None).unwrap();
    let may_see = |evening: &Evening, number, solved| {
        evening.room.round().unwrap().check_view(Seat(0), play(number), solved).is_ok()
    };
    evening.wait(2999);
    assert!(!may_see(&evening, 0, false));
    evening.wait(1);
    assert!(may_see(&evening, 0, false) && !may_see(&evening, 1, false) && may_see(&evening, 1, true));
    evening.join(2).unwrap();
    assert_eq!(evening.room.round().unwrap().plan.plays.of(Seat(2)), Some(play(99)));
    evening.end();
    assert!(may_see(&evening, 1, false));
}

#[test]
fn a_race_waits_for_the_away_but_not_the_gone_and_places_the_unfinished_by_progress() {
    let mut evening = Evening::new(8, 6);
    evening.start(Mode::Race, None).unwrap();
    for (seat, revealed, mistakes, solved_ms) in
        [(0, 18, 3, Some(90)), (1, 18, 0, Some(80)), (2, 7, 1, None), (3, 7, 1, None), (4, 7, 2, None)]
    {
        evening.reach(seat, revealed, mistakes, solved_ms);
    }
    [2, 3, 4].into_iter().for_each(|seat| evening.run(seat, Command::GiveUp).unwrap());
    evening.disconnect(5);
    evening.wait(GRACE - 1);
    assert!(!evening.is_due());
    evening.wait(1);
    assert!(evening.is_due());
    assert_eq!(evening.end(), [(1, 1, 10), (0, 2, 8), (2, 3, 3), (3, 3, 3), (4, 5, 2), (5, 6, 0)]);

    evening.start(Mode::Coop, None).unwrap();
    evening.run(1, Command::GiveUp).unwrap();
    evening.reach(0, 18, 0, Some(50));
    assert!(evening.is_due());
    evening.end();
    assert_eq!(
        evening.room.members().map(|(_, member)| member.score).collect::<Vec<_>>(),
        [13, 10, 8, 8, 7, 0]
    );
}

#[test]
fn a_round_ends_at_its_time_limit_but_waits_if_all_have_only_walked_away() {
    let mut evening = Evening::new(8, 2);
    evening.start(Mode::Coop, Some(10 * GRACE)).unwrap();
    [0, 1].into_iter().for_each(|seat| evening.disconnect(seat));
    evening.wait(10 * GRACE - 1);
    assert!(!evening.is_due());
    assert_eq!(evening.room.next_tick(&evening.attendance), Some(evening.now.plus(1)));
    evening.wait(1);
    assert!(evening.is_due());
}

#[test]
fn after_a_break_for_all_the_first_one_back_does_not_get_every_hand() {
    let mut evening = Evening::new(8, 3);
    evening.start(Mode::Split, None).unwrap();
    (0..3).for_each(|seat| evening.disconnect(seat));
    evening.wait(5 * GRACE);
    evening.join(2).unwrap();
    evening.wait(GRACE - 1);
    evening.join(0).unwrap();
    assert_eq!(evening.holders(), [0, 1, 2]);
    evening.wait(1);
    assert_eq!(evening.holders(), [0, 2, 2]);
}

#[test]
fn a_projector_keeps_its_host_hosting_but_holds_no_hand() {
    let mut evening = Evening::new(8, 0);
    evening.enter(0, true).unwrap();
    (1..4).for_each(|seat| assert!(evening.join(seat).is_ok()));
    evening.start(Mode::Split, None).unwrap();
    assert_eq!(evening.holders(), [1, 2, 3]);
    // This player's phone dies, and only their projector stays.
    evening.enter(1, true).unwrap();
    evening.wait(GRACE);
    assert_eq!((evening.room.host().unwrap(), evening.holders()), (Seat(0), vec![2, 2, 3]));
}

#[test]
fn nobody_can_flood_a_room_with_changes_of_name_or_role() {
    let toggles = [
        [Command::Rename(Seat(1)), Command::Rename(Seat(1))],
        [Command::Stand, Command::Join { spectate: false }],
        [Command::Leave, Command::Join { spectate: true }],
    ];
    for commands in toggles {
        let mut evening = Evening::new(8, 2);
        let refusal = commands.into_iter().cycle().take(8).find_map(|command| evening.run(1, command).err());
        assert!(matches!(refusal, Some(Refusal::TooFast { .. })));
    }
}

#[test]
fn turning_approval_off_lets_in_those_who_wait() {
    let mut evening = Evening::new(2, 1);
    evening.run(0, Command::Configure(Settings { approval: true, ..Settings::default() })).unwrap();
    assert_eq!([1, 2].map(|seat| evening.join(seat)), [Ok(Role::WaitingToPlay); 2]);
    evening.run(0, Command::Configure(Settings::default())).unwrap();
    assert_eq!([1, 2].map(|seat| evening.room.role(Seat(seat))), [Role::Player, Role::Spectator]);
}

#[test]
fn a_pin_does_not_outlast_the_stand_in_who_leaves() {
    let mut evening = Evening::new(8, 3);
    evening.run(0, Command::Leave).unwrap();
    evening.run(1, Command::Configure(Settings { pinned: true, ..Settings::default() })).unwrap();
    evening.run(1, Command::Leave).unwrap();
    assert_eq!(evening.room.host().unwrap(), Seat(2));
}

#[test]
fn a_pinned_room_gets_a_stand_in_once_its_owner_has_left() {
    let mut evening = Evening::new(8, 3);
    evening.run(0, Command::Configure(Settings { pinned: true, ..Settings::default() })).unwrap();
    evening.run(0, Command::Leave).unwrap();
    assert_eq!(evening.room.host().unwrap(), Seat(1));
    evening.join(0).unwrap();
    assert_eq!(evening.room.host().unwrap(), Seat(0));
}

#[test]
fn the_muted_do_not_stand_in() {
    let mut evening = Evening::new(8, 3);
    evening.run(0, Command::Mute(Seat(1), true)).unwrap();
    evening.run(0, Command::Leave).unwrap();
    assert_eq!(evening.room.host().unwrap(), Seat(2));
    evening.run(2, Command::Leave).unwrap();
    assert_eq!(evening.run(1, Command::Mute(Seat(1), false)), Err(Refusal::NotHost));
}

#[test]
fn the_host_and_a_racer_who_stands_up_are_no_onlookers_until_the_next_round() {
    let mut evening = Evening::new(8, 3);
    evening.enter(3, true).unwrap();
    evening.run(0, Command::Stand).unwrap();
    evening.start(Mode::Race, None).unwrap();
    evening.run(1, Command::Stand).unwrap();
    let onlookers = |evening: &Evening| [0, 1, 2, 3].map(|seat| evening.room.is_onlooker(Seat(seat)));
    assert_eq!(onlookers(&evening), [false, false, false, true]);
    evening.end();
    evening.start(Mode::Coop, None).unwrap();
    assert_eq!(onlookers(&evening), [false, true, false, true]);
}
