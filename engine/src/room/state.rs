//! A room's state, and how each event changes it.

use super::event::Event;
use super::format::{TeamCount, TeamId};
use super::matches::Match;
use super::member::{Member, Role};
use super::placing::{Placing, RoundResult};
use super::plan::Plan;
use super::playlist::RoundSpec;
use super::plays::Team;
use super::round::Round;
use super::setup::{Preset, Settings, Setup};
use crate::ids::{Millis, Seat};

/// The most members that a room can ever have, counting those who left.
pub const MAX_MEMBERS: usize = 2048;
/// The most members who may wait for the host's approval at once.
pub const MAX_WAITING: usize = 64;
/// The limit on a room's log. Past it, members can only leave, give up or end the round.
pub const MAX_EVENTS: u32 = 100_000;

/// A room: its members, its settings, its teams, and its latest round and match.
///
/// The state changes only through `apply`, so replaying the log restores it. Events come from these places:
///
/// - `decide` validates a member's command. Call `check_rate_limit` beside it.
/// - `tick` returns what is due without a command, such as a stand-in host or the end of a countdown.
/// - `pause` and `merge_seats` make up for what happened outside the room: an outage, or a sign-in.
/// - `due_ending` says when a round is over. The caller then closes the plays, and applies a `RoundEnded` with
///   the `placings`.
/// - In a public room, `due_lineup` says when a round is to start, and `begin` gives its events.
///
/// The room has no clock and no sockets. The time and who is connected come in as an `Attendance`, and
/// `next_tick` says when to call again. The round's plays are separate state machines, which the room knows
/// only by their ids and their `Progress`.
///
/// ```
/// use std::collections::BTreeMap;
///
/// use hunchless_engine::room::{Attendance, Command, Event, Participation, Refusal, Room, Setup};
/// use hunchless_engine::{Millis, PlayId};
///
/// let mut room = Room::new(Setup::default());
/// let mut attendance = Attendance::new(120_000, Millis(0));
///
/// let guest = room.next_seat();
/// for event in room.decide(guest, Command::Join { spectate: false }, &attendance)? {
///     room.apply(&event, Millis(0));
/// }
/// assert_eq!(room.decide(guest, Command::Kick(Room::CREATOR), &attendance), Err(Refusal::NotHost));
///
/// // Only the guest is connected. Once the creator's grace period is over, the guest stands in as host.
/// attendance.update(&[(guest, Participation::Playing)].into(), Millis(0));
/// let spare: PlayId = "00000000000000ff".parse()?;
/// let progress = BTreeMap::new();
/// assert_eq!(room.tick(&progress, &attendance, spare), None);
/// assert_eq!(room.next_tick(&attendance), Some(Millis(120_000)));
///
/// attendance.advance(Millis(120_000));
/// let stand_in = Event::HostChanged { host: guest, owner: Room::CREATOR };
/// assert_eq!(room.tick(&progress, &attendance, spare), Some(stand_in));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub(super) setup: Setup,
    pub(super) settings: Settings,
    /// Indexed by seat. A member keeps their seat number permanently, whatever their role.
    members: Vec<Member>,
    /// The creator, or whoever the room was handed to. The owner is the host whenever they are connected.
    /// A public room has neither.
    pub(super) owner: Option<Seat>,
    /// The owner, or a stand-in while the owner is gone.
    pub(super) host: Option<Seat>,
    /// How many teams the players are divided into. They stay so through rounds without teams.
    pub(super) teams: Option<TeamCount>,
    round: Option<Round>,
    /// Kept after its end, until another round starts.
    latest_match: Option<Match>,
    /// When the latest round ended, or before any when the first member came.
    pub(super) break_began: Option<Millis>,
    pub(super) events: u32,
}

impl Room {
    /// The seat of the creator, who holds it from the start. In a public room it is the first newcomer's.
    pub const CREATOR: Seat = Seat(0);

    pub fn new(setup: Setup) -> Self {
        let owner = (setup.preset != Some(Preset::Public)).then_some(Self::CREATOR);
        let mut room = Self {
            setup,
            settings: Settings::of(setup.preset),
            members: Vec::new(),
            owner,
            host: owner,
            teams: None,
            round: None,
            latest_match: None,
            break_began: None,
            events: 0,
        };
        if let Some(creator) = owner {
            room.set_role(creator, Role::Player);
        }
        room
    }

    /// The room's setup. Its `game` and `mode` are those of the latest round.
    pub const fn setup(&self) -> Setup {
        self.setup
    }

    pub const fn settings(&self) -> Settings {
        self.settings
    }

    pub const fn owner(&self) -> Option<Seat> {
        self.owner
    }

    pub const fn host(&self) -> Option<Seat> {
        self.host
    }

    /// Whether `seat` is the host's or the owner's.
    pub(super) fn runs_the_room(&self, seat: Seat) -> bool {
        [self.host, self.owner].contains(&Some(seat))
    }

    pub fn is_class(&self) -> bool {
        self.setup.preset == Some(Preset::Class)
    }

    pub const fn teams(&self) -> Option<TeamCount> {
        self.teams
    }

    pub const fn latest_match(&self) -> Option<&Match> {
        self.latest_match.as_ref()
    }

    /// While a match is being played, its round that is in progress or comes next.
    pub fn match_round(&self) -> Option<RoundSpec> {
        self.latest_match()?.next_round()
    }

    pub const fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// The round in progress.
    pub fn playing(&self) -> Option<&Round> {
        self.round().filter(|round| round.placings.is_none())
    }

    pub fn member(&self, seat: Seat) -> Option<&Member> {
        self.members.get(usize::from(seat.0))
    }

    pub fn role(&self, seat: Seat) -> Role {
        self.member(seat).map_or(Role::Left, |member| member.role)
    }

    pub fn members(&self) -> impl Iterator<Item = (Seat, &Member)> + Clone {
        (0..).map(Seat).zip(&self.members)
    }

    /// Whether `seat` has no part in the game: it is not a player's, a racer's, the host's or the owner's.
    /// An onlooker's coming and going changes nothing for anyone else's play.
    pub fn is_onlooker(&self, seat: Seat) -> bool {
        let races = |round: &Round| round.plan.plays.is_racer(seat);
        let plays = |member: &Member| {
            member.role == Role::Player || member.has_played && self.round().is_some_and(races)
        };
        !self.runs_the_room(seat) && !self.member(seat).is_some_and(plays)
    }

    /// The seat that the next newcomer gets.
    pub const fn next_seat(&self) -> Seat {
        Seat(self.members.len() as u16)
    }

    pub(super) fn players(&self) -> impl Iterator<Item = Seat> + Clone {
        self.members().filter(|(_, member)| member.role == Role::Player).map(|(seat, _)| seat)
    }

    pub(super) fn has_free_seat(&self) -> bool {
        self.players().count() < self.setup.seats.0.into()
    }

    /// The players who may move in the latest round.
    pub fn movers(&self) -> impl Iterator<Item = Seat> + Clone {
        self.players().filter(|&seat| self.is_mover(seat))
    }

    /// Those of `movers` who are in `team`.
    pub fn movers_of(&self, team: &Team) -> Vec<Seat> {
        if team.members.is_empty() {
            return self.movers().collect();
        }
        team.members.iter().copied().filter(|&seat| self.is_mover(seat)).collect()
    }

    pub(super) fn is_mover(&self, seat: Seat) -> bool {
        self.role(seat) == Role::Player && !self.round().is_some_and(|round| round.gave_up.contains(&seat))
    }

    fn set_role(&mut self, seat: Seat, role: Role) {
        let drops_out = role != Role::Player && self.playing().is_some() && self.is_mover(seat);
        if let Some(round) = self.round.as_mut().filter(|_| drops_out) {
            round.absent.insert(seat);
        }
        if seat == self.next_seat() {
            self.members.push(Member::new(role));
        }
        let member = &mut self.members[usize::from(seat.0)];
        member.may_play |=
            role == Role::Player || (member.role, role) == (Role::WaitingToPlay, Role::Spectator);
        member.may_play &= role != Role::Left;
        member.role = role;
        member.team.take_if(|_| role != Role::Player);
        member.idle_rounds = 0;
        member.has_played |= role == Role::Player;
    }

    /// Gives `into` the points, the rights and the muting of `from`, which is then vacant for good.
    fn merge(&mut self, from: Seat, into: Seat) {
        let Some(&old) = self.member(from) else { return };
        self.set_role(from, Role::Left);
        self.update_member(from, |member| *member = Member { score: 0, is_merged: true, ..*member });
        self.update_member(into, |member| {
            member.score += old.score;
            member.muted |= old.muted;
            member.may_play |= old.may_play;
        });
        if self.owner == Some(from) {
            self.owner = Some(into);
        }
        if let Some(held) = &mut self.latest_match {
            held.merge(from, into);
        }
    }

    /// Puts the players into these teams, and everyone else into none.
    fn set_teams<'a>(&mut self, teams: impl ExactSizeIterator<Item = &'a Vec<Seat>>) {
        self.teams = TeamCount::try_from(teams.len() as i64).ok();
        self.members.iter_mut().for_each(|member| member.team = None);
        for (team, seats) in self.teams.into_iter().flat_map(TeamCount::ids).zip(teams) {
            seats.iter().for_each(|&seat| self.set_team(seat, team));
        }
    }

    fn set_team(&mut self, seat: Seat, team: TeamId) {
        self.update_member(seat, |member| member.team = Some(team));
    }

    fn start_round(&mut self, plan: &Plan, at: Millis) {
        let format = plan.plays.format();
        self.setup.game = plan.game.unwrap_or(self.setup.game);
        self.setup.mode = format.mode;
        if format.teams.is_some() {
            self.set_teams(plan.plays.teams().iter().map(|team| &team.members));
        }
        self.latest_match.take_if(|held| held.is_over);
        let handicaps = self.latest_match().map(|held| held.handicaps.clone()).unwrap_or_default();
        let number = self.round().map_or(1, |last| last.number + 1);
        self.round = Some(Round::new(number, plan.clone(), handicaps, at));
    }

    fn end_round(&mut self, placings: &[Placing], at: Millis) {
        let Some(round) = &self.round else { return };
        for placing in placings {
            let is_idle =
                placing.revealed == 0 && placing.mistakes == 0 && !round.gave_up.contains(&placing.seat);
            if let Some(member) = self.members.get_mut(usize::from(placing.seat.0)) {
                member.score += placing.points;
                member.idle_rounds = if is_idle { member.idle_rounds.saturating_add(1) } else { 0 };
            }
        }
        if let Some(held) = &mut self.latest_match {
            let format = round.plan.plays.format();
            held.record(RoundResult { game: self.setup.game, format, placings: placings.into() });
        }
        self.break_began = Some(at);
    }

    fn update_member(&mut self, seat: Seat, update: impl FnOnce(&mut Member)) {
        if let Some(member) = self.members.get_mut(usize::from(seat.0)) {
            update(member);
        }
    }

    /// Updates the state from an event that happened at time `at`, without validating it.
    pub fn apply(&mut self, event: &Event, at: Millis) {
        self.events += 1;
        match *event {
            Event::RoleChanged { seat, role } => {
                self.update_member(seat, |member| member.changes.spend(at));
                self.set_role(seat, role);
                self.break_began.get_or_insert(at);
            }
            Event::AvatarChosen { seat, avatar } => self.update_member(seat, |member| {
                member.changes.spend(at);
                member.avatar = Some(avatar);
            }),
            Event::TeamsDealt { ref teams } => self.set_teams(teams.iter()),
            Event::TeamJoined { seat, team } => {
                self.update_member(seat, |member| member.changes.spend(at));
                self.set_team(seat, team);
            }
            Event::MatchStarted { ref playlist, handicap } => {
                self.latest_match = Some(Match::new(playlist.clone(), handicap));
            }
            Event::MatchEnded => {
                // One that never began has no table to show.
                self.latest_match.take_if(|held| held.played() == 0);
                self.latest_match.iter_mut().for_each(|held| held.is_over = true);
            }
            Event::Muted { seat, muted } => self.update_member(seat, |member| member.muted = muted),
            Event::Said { seat, .. } => self.update_member(seat, |member| member.chat.spend(at)),
            Event::Renamed { seat } => self.update_member(seat, |member| {
                member.changes.spend(at);
                member.is_renamed = true;
            }),
            Event::Merged { from, into } => self.merge(from, into),
            Event::Configured(settings) => self.settings = settings,
            Event::HostChanged { host, owner } => {
                self.host = Some(host);
                self.owner = Some(owner);
            }
            Event::RoundStarted(ref plan) => self.start_round(plan, at),
            Event::RoundEnded { ref placings, .. } => self.end_round(placings, at),
            Event::Opened
            | Event::CountdownEnded
            | Event::LastCall { .. }
            | Event::Entered { .. }
            | Event::TeamSolved { .. }
            | Event::GaveUp { .. }
            | Event::HandPassed { .. }
            | Event::Absent { .. }
            | Event::Returned { .. }
            | Event::Paused { .. } => {}
        }
        if let Some(round) = &mut self.round {
            round.apply(event, at);
        }
    }
}
