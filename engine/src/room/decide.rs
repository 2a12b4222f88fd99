//! Validates a member's command, and turns it into events.

use super::attendance::{Attendance, Participation};
use super::command::Command;
use super::door::{Decision, becomes};
use super::event::Event;
use super::format::{Format, Game, Mode, TeamCount};
use super::member::Role;
use super::placing::Ending;
use super::plan::Plan;
use super::playlist::RoundSpec;
use super::refusal::{Refusal, require};
use super::state::{MAX_EVENTS, Room};
use crate::ids::{Millis, Seat};

impl Room {
    /// Validates a command from `by`, and returns the events to store and then apply. The list is empty if
    /// `by` already has the role that they ask for.
    pub fn decide(&self, by: Seat, command: Command, attendance: &Attendance) -> Decision {
        let winds_down = matches!(command, Command::Leave | Command::GiveUp | Command::EndRound(_));
        let events = match command {
            Command::Join { spectate } => self.join(by, spectate, attendance)?,
            Command::Leave if self.role(by).is_waiting() => becomes(by, Role::Left),
            _ if !self.role(by).is_inside() => return Err(Refusal::NotInside),
            Command::Leave => becomes(by, Role::Left),
            Command::Stand if self.role(by) == Role::Spectator => Vec::new(),
            Command::Stand => becomes(by, Role::Spectator),
            Command::Say { everyone } => {
                self.check_can_speak(by)?;
                require(!self.settings.chat_off, Refusal::ChatOff)?;
                let team = match everyone {
                    None => self.playing().and(self.private_team(by)),
                    Some(true) => None,
                    Some(false) => Some(self.private_team(by).ok_or(Refusal::NoSuchTeam)?),
                };
                vec![Event::Said { seat: by, team }]
            }
            Command::ChooseAvatar(avatar) => {
                let is_new = self.member(by).is_some_and(|member| member.avatar != Some(avatar));
                Vec::from_iter(is_new.then_some(Event::AvatarChosen { seat: by, avatar }))
            }
            Command::MoveToTeam(seat, team) => self.move_to_team(by, seat, team)?,
            Command::GiveUp => {
                self.playing().ok_or(Refusal::NoRound)?;
                require(self.is_mover(by), Refusal::NotPlaying)?;
                vec![Event::GaveUp { seat: by }]
            }
            // A name can carry a message, so muted members cannot rename themselves, and strangers only once.
            Command::Rename(seat) if seat == by => {
                self.check_can_speak(by)?;
                require(!self.is_class() || self.runs_the_room(by), Refusal::NamesFixed)?;
                let is_renamed = self.member(by).is_some_and(|member| member.is_renamed);
                require(!self.is_public() || !is_renamed, Refusal::NamesFixed)?;
                vec![Event::Renamed { seat }]
            }
            command => {
                self.check_host(by)?;
                self.decide_for_host(by, command, attendance)?
            }
        };
        require(events.is_empty() || winds_down || self.events < MAX_EVENTS, Refusal::LogFull)?;
        Ok(events)
    }

    /// Refuses a command that exceeds the member's rate limit. Reconnecting and leaving are never limited.
    pub fn check_rate_limit(&self, by: Seat, command: &Command, now: Millis) -> Result<(), Refusal> {
        let Some(member) = self.member(by) else { return Ok(()) };
        let limiter = match (command, member.role) {
            (Command::Say { .. }, _) => member.chat,
            (Command::ChooseAvatar(_), _) => member.changes,
            (Command::Rename(seat) | Command::MoveToTeam(seat, _), _) if *seat == by => member.changes,
            (Command::Join { .. }, Role::Left) | (Command::Join { spectate: false }, Role::Spectator) => {
                member.changes
            }
            _ => return Ok(()),
        };
        let wait_ms = limiter.wait_ms(now);
        require(wait_ms == 0, Refusal::TooFast { wait_ms })
    }

    /// Who would play if `by` started a round now.
    pub fn lineup(&self, by: Seat, attendance: &Attendance) -> Result<Vec<Seat>, Refusal> {
        self.check_host(by)?;
        require(self.playing().is_none(), Refusal::RoundInProgress)?;
        // A host who has gone from their seat's page to the projector view is plainly still there.
        let is_there = |seat| {
            !attendance.is_gone(seat, Participation::Playing)
                || seat == by && attendance.has_come_to_play(seat)
        };
        Ok(self.players().filter(|&seat| is_there(seat)).collect())
    }

    /// What the next round is, as far as its start leaves that open: a match's next round, or else one like the last.
    pub fn next_spec(&self, game: Option<Game>) -> RoundSpec {
        let like_the_last =
            RoundSpec { game: self.setup.game, mode: self.setup.mode, ..RoundSpec::default() };
        let spec = self.match_round().unwrap_or(like_the_last);
        let game = game.unwrap_or(spec.game);
        RoundSpec { game, mode: game.check(spec.mode).map_or(Mode::Coop, |()| spec.mode), ..spec }
    }

    /// The format of a round of `spec` for so many players. A `mode` or `teams` that the host gives is played as given.
    pub fn next_format(
        &self,
        spec: &RoundSpec,
        mode: Option<Mode>,
        teams: Option<TeamCount>,
        players: usize,
    ) -> Result<Format, Refusal> {
        let format = match (mode, teams) {
            (Some(mode), _) => Format { mode, teams },
            (None, None) if self.match_round().is_some() => spec.format_for(players, self.teams),
            (None, Some(_)) if spec.mode == Mode::Race => Format { mode: Mode::Coop, teams },
            (None, _) => Format { mode: spec.mode, teams },
        };
        format.check(spec.game, players).map(|()| format)
    }

    /// The events that begin a round.
    pub fn begin(&self, plan: Plan, attendance: &Attendance) -> Vec<Event> {
        let seats: Vec<Seat> =
            self.players().filter(|&seat| !attendance.is_here(seat, Participation::Playing)).collect();
        let absent = (!seats.is_empty()).then_some(Event::Absent { seats });
        [Event::RoundStarted(plan)].into_iter().chain(absent).collect()
    }

    fn decide_for_host(&self, by: Seat, command: Command, attendance: &Attendance) -> Decision {
        let present = |seat| {
            require(self.role(seat).is_inside() || self.role(seat).is_waiting(), Refusal::NoSuchMember)
        };
        let unprotected = |seat| require(!self.runs_the_room(seat), Refusal::Protected);
        Ok(match command {
            Command::Approve(seat) => match self.role(seat) {
                Role::WaitingToPlay => {
                    self.seat(seat, attendance).unwrap_or_else(|_| becomes(seat, Role::Spectator))
                }
                Role::WaitingToWatch => becomes(seat, Role::Spectator),
                _ => return Err(Refusal::NoSuchMember),
            },
            Command::Kick(seat) => {
                // A member who has left can still be kicked, so that leaving does not avoid it.
                require(self.member(seat).is_some(), Refusal::NoSuchMember)?;
                unprotected(seat)?;
                becomes(seat, Role::Kicked)
            }
            Command::Mute(seat, muted) => {
                present(seat)?;
                if muted {
                    unprotected(seat)?;
                }
                vec![Event::Muted { seat, muted }]
            }
            Command::Rename(seat) => {
                present(seat)?;
                unprotected(seat)?;
                vec![Event::Renamed { seat }]
            }
            Command::HandOver(host) => {
                require(
                    self.role(host).is_inside() && !attendance.is_gone(host, Participation::Connected),
                    Refusal::NoSuchMember,
                )?;
                // The owner hands over ownership too. A stand-in host hands over only the host role.
                let owner = self.owner.filter(|&owner| owner != by).unwrap_or(host);
                vec![Event::HostChanged { host, owner }]
            }
            Command::Configure(settings) => vec![Event::Configured(settings)],
            Command::StartRound(plan) => {
                let players = self.lineup(by, attendance)?.len();
                plan.plays.format().check(plan.game.unwrap_or(self.setup.game), players)?;
                self.begin(plan, attendance)
            }
            Command::DealTeams { count, seed } => self.deal_teams(count, seed, attendance)?,
            Command::StartMatch { playlist, handicap } => {
                require(self.playing().is_none(), Refusal::RoundInProgress)?;
                require(self.match_round().is_none(), Refusal::MatchInProgress)?;
                vec![Event::MatchStarted { playlist, handicap }]
            }
            Command::EndMatch => {
                require(self.playing().is_none(), Refusal::RoundInProgress)?;
                require(self.match_round().is_some(), Refusal::NoMatch)?;
                vec![Event::MatchEnded]
            }
            Command::EndRound(placings) => {
                require(self.playing().is_some(), Refusal::NoRound)?;
                vec![Event::RoundEnded { ending: Ending::Host, placings }]
            }
            Command::PassHand { from, to } => self.pass_hand(from, to, attendance)?,
            Command::Join { .. }
            | Command::Stand
            | Command::Leave
            | Command::Say { .. }
            | Command::ChooseAvatar(_)
            | Command::MoveToTeam(..)
            | Command::GiveUp => {
                unreachable!("any member may do these, so they were decided before")
            }
        })
    }
}
