//! A seeded random driver of a room: commands from anyone, dropped connections, outages and time.
//!
//! It drives the room as its actor does, and checks `invariants` after every step. A failure names its seed.

mod invariants;

use std::collections::{BTreeMap, BTreeSet};

use hunchless_engine::generator::Seed;
use hunchless_engine::play::{Outcome, Progress};
use hunchless_engine::room::{
    Attendance, AvatarId, Command, Event, Format, Game, Mode, Outage, Participation, Plan, Plays, Preset,
    Room, RoundSpec, Settings, Setup,
};
use hunchless_engine::{Millis, PlayId, Seat};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::{GRACE, play};

const RUNS: u64 = 10_000;
const STEPS: usize = 80;
const SQUARES: u8 = 3;

struct Driver {
    rng: ChaCha8Rng,
    setup: Setup,
    room: Room,
    log: Vec<(Event, Millis)>,
    attendance: Attendance,
    connected: BTreeMap<Seat, Participation>,
    hidden: BTreeSet<Seat>,
    progress: BTreeMap<PlayId, Progress>,
    /// The play that each seat was first given in the latest round.
    given: BTreeMap<Seat, PlayId>,
    now: Millis,
    plays: u16,
}

impl Driver {
    fn new(seed: u64) -> Self {
        let mut rng = Seed::from(seed).rng();
        let ordinary = Setup { seats: rng.random_range(2..=12).try_into().unwrap(), ..Setup::default() };
        let setup = match seed % 8 {
            0 => Setup::public(Game::Deduction),
            1 => Setup { preset: Some(Preset::Class), ..ordinary },
            _ => ordinary,
        };
        Self {
            rng,
            setup,
            room: Room::new(setup),
            log: Vec::new(),
            attendance: Attendance::new(GRACE, Millis(0)),
            connected: BTreeMap::new(),
            hidden: BTreeSet::new(),
            progress: BTreeMap::new(),
            given: BTreeMap::new(),
            now: Millis(0),
            plays: 0,
        }
    }

    fn commit(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            if let Event::RoundStarted(plan) = &event {
                invariants::of_a_start(plan);
                self.progress.clear();
                self.given.clear();
            }
            self.room.apply(&event, self.now);
            self.log.push((event, self.now));
        }
    }

    fn new_play(&mut self) -> PlayId {
        self.plays = self.plays.wrapping_add(1);
        play(self.plays)
    }

    fn plan(&mut self, game: Game, format: Format, lineup: Vec<Seat>) -> Plan {
        let teams = self.room.arrange(format, lineup, self.rng.random());
        let mut plan = Plan::new(game, Plays::new(format, teams, || self.new_play()), self.now);
        plan.deadline = (self.room.is_public() || self.rng.random()).then(|| plan.starts.plus(200_000));
        plan.hint_cost_ms = self.room.settings().hint_cost_ms();
        plan
    }

    /// Does all that is due, as the room's actor does.
    fn reconcile(&mut self) {
        self.connected
            .retain(|&seat, _| self.room.role(seat).is_inside() || self.room.role(seat).is_waiting());
        self.attendance.update(&self.connected, self.now);
        self.attendance.set_hidden(self.hidden.clone());
        for turn in 0.. {
            assert!(turn < 200, "the room never comes to rest: {:?}", self.log.last());
            let spare = self.new_play();
            if let Some(event) = self.room.tick(&self.progress, &self.attendance, spare) {
                self.commit([event]);
            } else if self.load_and_close_plays() {
                // A play that has ended may call for more.
            } else if let Some(ending) = self.room.due_ending(&self.progress, &self.attendance) {
                self.commit([Event::RoundEnded {
                    ending,
                    placings: self.room.placings(&self.progress, &self.attendance),
                }]);
            } else if let Some(lineup) = self.room.due_lineup(&self.attendance) {
                let plan = self.plan(Game::Deduction, Mode::Race.into(), lineup);
                self.commit(self.room.begin(plan, &self.attendance));
            } else {
                break;
            }
        }
        invariants::check(self);
    }

    /// Gives new plays their progress, and ends those that are forfeited. True if it ended any.
    fn load_and_close_plays(&mut self) -> bool {
        let Some(round) = self.room.playing() else { return false };
        let mut has_closed = false;
        for team in round.plan.plays.teams() {
            let progress = self
                .progress
                .entry(team.play)
                .or_insert(Progress { squares: SQUARES, ..Progress::default() });
            if round.is_forfeited(team) && progress.outcome.is_none() {
                progress.outcome = Some(outcome(false, self.now.since(round.plan.starts)));
                has_closed = true;
            }
        }
        has_closed
    }

    /// Lets time pass, waking only when the room asks, and checks that it sleeps through nothing.
    fn wait(&mut self, milliseconds: u64) {
        let until = self.now.plus(milliseconds);
        while self.now < until {
            self.now = self.room.next_tick(&self.attendance).map_or(until, |due| due.min(until));
            self.attendance.advance(self.now.minus(1));
            invariants::nothing_is_due(self);
            self.reconcile();
        }
    }

    fn any_seat(&mut self) -> Seat {
        Seat(self.rng.random_range(0..=self.room.next_seat().0))
    }

    fn send(&mut self, by: Seat, command: Command) -> bool {
        let decision = self.room.decide(by, command, &self.attendance);
        decision.map(|events| self.commit(events)).is_ok()
    }

    fn join(&mut self, seat: Seat, spectate: bool) {
        let is_merged = self.room.member(seat).is_some_and(|member| member.is_merged);
        if !is_merged && self.send(seat, Command::Join { spectate }) {
            self.connected
                .insert(seat, if spectate { Participation::Connected } else { Participation::Playing });
        }
    }

    fn any_spec(&mut self) -> RoundSpec {
        let mode = *[Mode::Coop, Mode::Race, Mode::Split].choose(&mut self.rng).unwrap();
        let game = if mode != Mode::Split && self.rng.random() { Game::Mystery } else { Game::Deduction };
        RoundSpec { game, mode, in_teams: mode != Mode::Race && self.rng.random(), ..RoundSpec::default() }
    }

    fn start(&mut self, by: Seat) {
        let Ok(lineup) = self.room.lineup(by, &self.attendance) else { return };
        let asked = Some(self.any_spec()).filter(|_| self.room.match_round().is_none());
        let teams =
            asked.filter(|asked| asked.in_teams).and_then(|_| self.rng.random_range(2..=3).try_into().ok());
        let spec = self.room.next_spec(asked.map(|asked| asked.game));
        match self.room.next_format(&spec, asked.map(|asked| asked.mode), teams, lineup.len()) {
            Ok(format) => {
                let plan = self.plan(spec.game, format, lineup);
                assert!(self.send(by, Command::StartRound(plan)));
            }
            Err(refusal) => assert!(asked.is_some() || lineup.is_empty(), "a match is stuck: {refusal}"),
        }
    }

    /// A player who may move reveals a square, makes a mistake or takes a hint.
    fn make_move(&mut self) {
        let Some(round) = self.room.playing().filter(|round| !round.counting_down) else { return };
        let team = round.plan.plays.teams().choose(&mut self.rng).unwrap();
        let Some(&seat) = self.room.movers_of(team).choose(&mut self.rng) else { return };
        let progress = self.progress.get_mut(&team.play).unwrap();
        if progress.outcome.is_some() {
            return;
        }
        let contribution = progress.contributions.entry(seat).or_default();
        match self.rng.random_range(0..8) {
            0 => contribution.mistakes += 1,
            1 => contribution.hints += 1,
            _ => contribution.revealed += 1,
        }
        if progress.total().revealed == SQUARES {
            progress.outcome = Some(outcome(true, self.now.since(round.plan.starts)));
        }
    }

    fn any_command(&mut self) -> Command {
        let seat = self.any_seat();
        match self.rng.random_range(0..17) {
            0 => Command::Stand,
            1 => Command::Leave,
            2 => Command::GiveUp,
            3 => Command::Say { everyone: self.rng.random::<bool>().then(|| self.rng.random()) },
            4 => Command::ChooseAvatar(AvatarId(self.rng.random())),
            5 => Command::Rename(seat),
            6 => Command::MoveToTeam(seat, self.rng.random_range(1..=4).try_into().unwrap()),
            7 => Command::Approve(seat),
            8 => Command::Kick(seat),
            9 => Command::Mute(seat, self.rng.random()),
            10 => Command::HandOver(seat),
            11 => Command::DealTeams {
                count: self.rng.random_range(1..=4).try_into().ok(),
                seed: self.rng.random(),
            },
            12 => Command::PassHand { from: seat, to: self.rng.random::<bool>().then(|| self.any_seat()) },
            13 => Command::EndRound(self.room.placings(&self.progress, &self.attendance)),
            14 => Command::EndMatch,
            15 => {
                let rounds: Vec<_> = (0..self.rng.random_range(1..=3)).map(|_| self.any_spec()).collect();
                Command::StartMatch { playlist: rounds.try_into().unwrap(), handicap: self.rng.random() }
            }
            _ => {
                let [locked, approval, pinned, choose_teams, race_hints] =
                    [(); 5].map(|()| self.rng.random_ratio(1, 3));
                Command::Configure(Settings {
                    locked,
                    approval,
                    pinned,
                    choose_teams,
                    race_hints,
                    ..Settings::default()
                })
            }
        }
    }

    fn merge(&mut self) {
        let unmerged = self.room.members().filter(|(_, member)| !member.is_merged).map(|(seat, _)| seat);
        if let [one, other] = unmerged.sample(&mut self.rng, 2)[..] {
            self.commit([self.room.merge_seats([one, other], &self.progress, &self.attendance)]);
        }
    }

    fn step(&mut self) {
        let seat = self.any_seat();
        let host = self.room.host().unwrap_or(seat);
        match self.rng.random_range(0..100) {
            0..8 => self.join(self.room.next_seat(), false),
            8..14 => self.join(seat, false),
            14..16 => self.join(seat, true),
            16..21 => drop(self.connected.remove(&seat)),
            21..23 if !self.hidden.insert(seat) => drop(self.hidden.remove(&seat)),
            23..33 => self.start(host),
            33..62 => (0..3).for_each(|_| self.make_move()),
            62..86 => {
                let (by, command) =
                    (if self.rng.random_ratio(2, 3) { host } else { seat }, self.any_command());
                self.send(by, command);
            }
            86 => self.merge(),
            87 => {
                let outage = Outage { from: self.now, to: self.now.plus(10_000) };
                self.now = outage.to;
                self.commit(self.room.pause(vec![outage], &self.progress, self.now));
            }
            88..90 => self.wait(GRACE),
            _ => self.wait(4000),
        }
        self.reconcile();
    }
}

const fn outcome(solved: bool, elapsed_ms: u64) -> Outcome {
    Outcome { solved, elapsed_ms, mistakes: 0, hints_used: 0, score: None }
}

/// Plays one evening, and returns the kinds of thing that happened in it.
fn run(seed: u64) -> BTreeSet<String> {
    let mut driver = Driver::new(seed);
    for seat in 0..driver.rng.random_range(1..=9) {
        driver.join(Seat(seat), false);
        driver.reconcile();
    }
    let mut seen = BTreeSet::new();
    for _ in 0..STEPS {
        driver.step();
        seen.extend((!driver.room.awards().is_empty()).then(|| "awards".into()));
    }
    // The stored log restores the room.
    let mut restored = Room::new(driver.setup);
    for (event, at) in &driver.log {
        let stored = serde_json::to_value(event).unwrap();
        let kind = [&stored["type"], &stored["plays"]["mode"], &stored["plays"]["each"], &stored["ending"]];
        seen.insert(kind.into_iter().filter_map(|word| word.as_str()).collect::<Vec<_>>().join(" "));
        restored.apply(&serde_json::from_value(stored).unwrap(), *at);
    }
    assert_eq!(restored, driver.room);
    seen
}

#[test]
fn ten_thousand_random_evenings_keep_the_rooms_invariants() {
    let mut runs_with = BTreeMap::<String, u64>::new();
    for seed in 0..RUNS {
        let seen = std::panic::catch_unwind(|| run(seed)).unwrap_or_else(|_| panic!("seed {seed} fails"));
        seen.into_iter().for_each(|kind| *runs_with.entry(kind).or_default() += 1);
    }
    // A start in each of 5 formats, each of 3 endings, the 21 other events, and a match with awards.
    assert_eq!(runs_with.len(), 30, "{runs_with:#?}");
    assert!(runs_with.values().all(|&runs| runs >= 100), "{runs_with:#?}");
}
