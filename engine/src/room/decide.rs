//! Validates a member's command, and turns it into events.

use super::attendance::{Attendance, Participation};
use super::command::Command;
use super::door::{Decision, becomes};
use super::event::Event;
use super::member::Role;
use super::placing::Ending;
use super::plan::Plays;
use super::refusal::{Refusal, require};
use super::setup::Mode;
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
            Command::Say => {
                self.check_can_speak(by)?;
                require(!self.settings.chat_off, Refusal::ChatOff)?;

                vec![Event::Said { seat: by }]
            }
            Command::GiveUp => {
                self.playing().ok_or(Refusal::NoRound)?;
                require(self.is_mover(by), Refusal::NotPlaying)?;
                vec![Event::GaveUp { seat: by }]
            }
            // A name can carry a message, so muted members cannot rename themselves.
            Command::Rename(seat) if seat == by => {
                self.check_can_speak(by)?;
                vec![Event::Renamed { seat }]
            }
            command => {
                self.check_host(by)?;
                self.decide_for_host(command, attendance)?
            }
        };
        require(events.is_empty() || winds_down || self.events < MAX_EVENTS, Refusal::LogFull)?;
        Ok(events)
    }

    /// Refuses a command that exceeds the member's rate limit. Reconnecting and leaving are never limited.
    pub fn check_rate_limit(&self, by: Seat, command: &Command, now: Millis) -> Result<(), Refusal> {
        let Some(member) = self.member(by) else { return Ok(()) };
        let limiter = match (command, member.role) {
            (Command::Say, _) => member.chat,
            (Command::Rename(seat), _) if *seat == by => member.changes,
            (Command::Join { .. }, Role::Left) | (Command::Join { spectate: false }, Role::Spectator) => {
                member.changes
            }
            _ => return Ok(()),
        };
        let wait_ms = limiter.wait_ms(now);
        require(wait_ms == 0, Refusal::TooFast { wait_ms })
    }

    /// Who would play if `by` started a round of `mode` now.
    pub fn lineup(&self, by: Seat, mode: Mode, attendance: &Attendance) -> Result<Vec<Seat>, Refusal> {
        self.check_host(by)?;
        self.setup.game.check(mode)?;
        require(self.playing().is_none(), Refusal::RoundInProgress)?;
        // A host who has gone from their seat's page to the projector view is plainly still there.
        let is_there = |seat| {
            !attendance.is_gone(seat, Participation::Playing)
                || seat == by && attendance.has_come_to_play(seat)
        };
        let lineup: Vec<Seat> = self.players().filter(|&seat| is_there(seat)).collect();
        require(mode != Mode::Split || (2..=8).contains(&lineup.len()), Refusal::NotTwoToEight)?;
        require(!lineup.is_empty(), Refusal::NoPlayers)?;
        Ok(lineup)
    }

    fn decide_for_host(&self, command: Command, attendance: &Attendance) -> Decision {
        let present = |seat| {
            require(self.role(seat).is_inside() || self.role(seat).is_waiting(), Refusal::NoSuchMember)
        };
        let unprotected = |seat| require(seat != self.host && seat != self.owner, Refusal::Protected);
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
                let owner = if self.host == self.owner { host } else { self.owner };
                vec![Event::HostChanged { host, owner }]
            }
            Command::Configure(settings) => vec![Event::Configured(settings)],
            Command::StartRound(plan) => {
                self.lineup(self.host, plan.plays.mode(), attendance)?;
                let seats: Vec<Seat> = self
                    .players()
                    .filter(|&seat| !attendance.is_here(seat, Participation::Playing))
                    .collect();
                let absent = (!seats.is_empty()).then_some(Event::Absent { seats });
                [Event::RoundStarted(plan)].into_iter().chain(absent).collect()
            }
            Command::EndRound(placings) => {
                require(self.playing().is_some(), Refusal::NoRound)?;
                vec![Event::RoundEnded { ending: Ending::Host, placings }]
            }
            Command::PassHand { from, to } => {
                let Plays::Split { holders, .. } = &self.playing().ok_or(Refusal::NoRound)?.plan.plays else {
                    return Err(Refusal::NoHand);
                };
                let wanted = |seat| seat != from && to.map_or(attendance.is_looking(seat), |to| to == seat);
                let hand = holders.iter().rposition(|&holder| holder == from).ok_or(Refusal::NoHand)?;
                let to = self.next_holder(holders, attendance, wanted).ok_or(Refusal::NoHand)?;
                vec![Event::HandPassed { hand, to }]
            }
            Command::Join { .. } | Command::Stand | Command::Leave | Command::Say | Command::GiveUp => {
                unreachable!("any member may do these, so they were decided before")
            }
        })
    }
}
