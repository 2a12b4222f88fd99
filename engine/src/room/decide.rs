//! Judging a member's command.

use super::{
    Attendance, Command, Ending, Event, MAX_EVENTS, MAX_MEMBERS, MAX_WAITING, Mode, Place, Plays, Refusal,
    Role, Room,
};
use crate::Seat;

type Decision = Result<Vec<Event>, Refusal>;

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

fn becomes(seat: Seat, role: Role) -> Vec<Event> {
    vec![Event::RoleChanged { seat, role }]
}

impl Room {
    /// The events that follow from a command of `by`. There are none if `by` has the role that they ask for.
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
                self.check_voice(by)?;
                require(!self.settings.chat_off, Refusal::ChatOff)?;

                vec![Event::Said { seat: by }]
            }
            Command::GiveUp => {
                self.playing().ok_or(Refusal::NoRound)?;
                require(self.movers().any(|seat| seat == by), Refusal::NotPlaying)?;
                vec![Event::GaveUp { seat: by }]
            }
            // A name is a way to speak, so the muted keep theirs.
            Command::Rename(seat) if seat == by => {
                self.check_voice(by).map(|()| vec![Event::Renamed { seat }])?
            }
            command => self.check_host(by).and_then(|()| self.govern(command, attendance))?,
        };
        require(events.is_empty() || winds_down || self.events < MAX_EVENTS, Refusal::WornOut)?;
        Ok(events)
    }

    /// Whether `seat` may draw the room's attention, by chat or by pointing.
    pub fn check_voice(&self, seat: Seat) -> Result<(), Refusal> {
        let member = self.member(seat).filter(|member| member.role.is_inside()).ok_or(Refusal::NotInside)?;
        require(!member.muted, Refusal::Muted)
    }

    pub fn check_host(&self, seat: Seat) -> Result<(), Refusal> {
        require(seat == self.host && self.role(seat).is_inside(), Refusal::NotHost)
    }

    /// Who would play if `by` started a round of `mode` now.
    pub fn lineup(&self, by: Seat, mode: Mode, attendance: &Attendance) -> Result<Vec<Seat>, Refusal> {
        self.check_host(by)?;
        self.setup.game.check(mode)?;
        require(self.playing().is_none(), Refusal::RoundInProgress)?;
        let lineup: Vec<Seat> =
            self.players().filter(|&seat| !attendance.is_gone(seat, Place::AtTable)).collect();
        require(mode != Mode::Split || (2..=8).contains(&lineup.len()), Refusal::NotTwoToEight)?;
        require(!lineup.is_empty(), Refusal::NoPlayers)?;
        Ok(lineup)
    }

    fn join(&self, seat: Seat, spectate: bool, attendance: &Attendance) -> Decision {
        match self.role(seat) {
            Role::Kicked => return Err(Refusal::Kicked),
            Role::Spectator if !spectate => return self.seat(seat, attendance),
            Role::Left => {}
            _ => return Ok(Vec::new()),
        }
        let is_welcome = seat == self.owner || seat == self.host;
        require(is_welcome || !self.settings.locked, Refusal::Locked)?;
        require(usize::from(seat.0) < MAX_MEMBERS, Refusal::Crowded)?;
        if self.settings.approval && !is_welcome {
            require(
                self.members().filter(|(_, other)| other.role.is_waiting()).count() < MAX_WAITING,
                Refusal::Crowded,
            )?;
            return Ok(becomes(seat, if spectate { Role::WaitingToWatch } else { Role::WaitingToPlay }));
        }
        if spectate { Ok(becomes(seat, Role::Spectator)) } else { self.seat(seat, attendance) }
    }

    /// Seats a member. Someone who is gone keeps their seat until it is needed, and then may still watch.
    fn seat(&self, seat: Seat, attendance: &Attendance) -> Decision {
        if self.has_free_seat() {
            return Ok(becomes(seat, Role::Player));
        }
        let absent = self
            .players()
            .filter(|&other| attendance.is_gone(other, Place::AtTable))
            .last()
            .ok_or(Refusal::Full)?;
        Ok([becomes(seat, Role::Player), becomes(absent, Role::Spectator)].concat())
    }

    fn govern(&self, command: Command, attendance: &Attendance) -> Decision {
        let present = |seat| {
            require(self.role(seat).is_inside() || self.role(seat).is_waiting(), Refusal::NoSuchMember)
        };
        let unprotected = |seat| require(seat != self.host && seat != self.owner, Refusal::Protected);
        let ordinary = |seat| present(seat).and(unprotected(seat));
        Ok(match command {
            Command::Approve(seat) => match self.role(seat) {
                Role::WaitingToPlay => {
                    self.seat(seat, attendance).unwrap_or_else(|_| becomes(seat, Role::Spectator))
                }
                Role::WaitingToWatch => becomes(seat, Role::Spectator),
                _ => return Err(Refusal::NoSuchMember),
            },
            Command::Kick(seat) => {
                // Leaving first is no way out of being kicked.
                require(self.member(seat).is_some(), Refusal::NoSuchMember)?;
                unprotected(seat).map(|()| becomes(seat, Role::Kicked))?
            }
            Command::Mute(seat, false) => {
                present(seat).map(|()| vec![Event::Muted { seat, muted: false }])?
            }
            Command::Mute(seat, true) => ordinary(seat).map(|()| vec![Event::Muted { seat, muted: true }])?,
            Command::Rename(seat) => ordinary(seat).map(|()| vec![Event::Renamed { seat }])?,
            Command::HandOver(host) => {
                require(
                    self.role(host).is_inside() && !attendance.is_gone(host, Place::InRoom),
                    Refusal::NoSuchMember,
                )?;
                // A stand-in can pass on only what they have.
                vec![Event::HostChanged {
                    host,
                    owner: if self.host == self.owner { host } else { self.owner },
                }]
            }
            Command::Configure(settings) => vec![Event::Configured(settings)],
            Command::StartRound(plan) => self
                .lineup(self.host, plan.plays.mode(), attendance)
                .map(|_| vec![Event::RoundStarted(plan)])?,
            Command::EndRound(placings) => self
                .playing()
                .map(|_| vec![Event::RoundEnded { ending: Ending::Host, placings }])
                .ok_or(Refusal::NoRound)?,
            Command::PassHand { from, to } => {
                let Plays::Split { holders, .. } = &self.playing().ok_or(Refusal::NoRound)?.plan.plays else {
                    return Err(Refusal::NoHand);
                };
                let wanted = |seat| seat != from && to.is_none_or(|to| to == seat);
                let hand = holders.iter().rposition(|&holder| holder == from).ok_or(Refusal::NoHand)?;
                vec![Event::HandPassed {
                    hand,
                    to: self.heir(holders, attendance, wanted).ok_or(Refusal::NoHand)?,
                }]
            }
            Command::Join { .. } | Command::Stand | Command::Leave | Command::Say | Command::GiveUp => {
                unreachable!("any member may do these, so they were decided before")
            }
        })
    }
}
