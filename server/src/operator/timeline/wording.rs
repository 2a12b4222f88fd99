//! One English sentence for each kind of event.

use hunchless_engine::play::{self, Outcome};
use hunchless_engine::room::{Ending, Event, Placing, Plays, Role, Room, Settings, Team};
use hunchless_engine::{Cell, Name, Seat, Size};

/// The most names in one sentence.
const MAX_NAMED: usize = 8;

pub struct Wording<'a> {
    /// By seat, as they are now.
    pub names: &'a [Name],
    /// The board's, to name its squares.
    pub size: Option<Size>,
}

fn duration(ms: u64) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}

fn count(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn role_change(before: Role, after: Role) -> &'static str {
    match (before, after) {
        (Role::Spectator, Role::Player) => "took a seat",
        (Role::Player, Role::Spectator) => "became a spectator",
        (_, Role::Player) => "joined",
        (_, Role::Spectator) => "joined as a spectator",
        (_, Role::WaitingToPlay) => "asked to play",
        (_, Role::WaitingToWatch) => "asked to watch",
        (_, Role::Left) => "left",
        (_, Role::Kicked) => "was removed by the host",
    }
}

fn changed_settings(before: Settings, after: Settings) -> String {
    let switches = |Settings {
                        locked,
                        approval,
                        chat_off,
                        pinned,
                        choose_teams,
                        race_hints,
                        top_five,
                        reactions_off,
                    }| {
        [
            ("the lock", locked),
            ("approval of newcomers", approval),
            ("chat", !chat_off),
            ("staying host while away", pinned),
            ("choosing teams", choose_teams),
            ("hints in races", race_hints),
            ("showing only the top five", top_five),
            ("reactions", !reactions_off),
        ]
    };
    let changed = switches(after).into_iter().filter(|switch| !switches(before).contains(switch));
    let changes: Vec<_> =
        changed.map(|(name, on)| format!("{name} {}", if on { "on" } else { "off" })).collect();
    if changes.is_empty() {
        "The host saved the settings.".into()
    } else {
        format!("The host turned {}.", changes.join(", and "))
    }
}

impl Wording<'_> {
    /// In Unicode isolates, so that a right-to-left name does not reorder its sentence.
    fn name(&self, seat: Seat) -> String {
        match self.names.get(usize::from(seat.0)).map(Name::to_string) {
            Some(name) if name.is_ascii() => name,
            Some(name) => format!("\u{2068}{name}\u{2069}"),
            None => format!("Seat {}", seat.0),
        }
    }

    fn list(&self, seats: &[Seat]) -> String {
        let mut names: Vec<String> = seats.iter().take(MAX_NAMED).map(|&seat| self.name(seat)).collect();
        if seats.len() > MAX_NAMED {
            names.push(format!("{} more", seats.len() - MAX_NAMED));
        }
        match names.split_last() {
            None => "nobody".into(),
            Some((only, [])) => only.clone(),
            Some((last, others)) => format!("{} and {last}", others.join(", ")),
        }
    }

    /// As players see it: a letter for the column, and a number for the row.
    fn square(&self, cell: Cell) -> String {
        let cell = cell.index() as u8;
        let Some(width) = self.size.map(|size| size.grid().width()) else { return format!("square {cell}") };
        format!("{}{}", char::from(b'A' + cell % width), cell / width + 1)
    }

    /// Whoever plays on a team's play, as the subject of a sentence.
    pub fn team(&self, plays: &Plays, team: &Team) -> String {
        match plays.number_of(team.play) {
            Some(number) => format!("Team {}", number.number()),
            None => team.members.first().map_or("The room".into(), |&racer| self.name(racer)),
        }
    }

    fn round_end(&self, ending: Ending, placings: &[Placing]) -> String {
        let how = match ending {
            Ending::Done => "The round ended",
            Ending::TimeUp => "The time ran out",
            Ending::Host => "The host ended the round",
        };
        let first = placings.iter().filter(|placing| placing.place == 1 && placing.solved_ms.is_some());
        let first: Vec<Seat> = first.map(|placing| placing.seat).collect();
        match first.len() {
            0 => format!("{how}. Nobody solved it."),
            all if all == placings.len() => format!("{how}. {} solved it.", self.list(&first)),
            _ => format!("{how}. {} came first.", self.list(&first)),
        }
    }

    /// `room` is as it was before the event.
    pub fn room_event(&self, room: &Room, event: &Event) -> String {
        let name = |seat: &Seat| self.name(*seat);
        match event {
            Event::Opened => "The room opened.".into(),
            Event::RoleChanged { seat, role } => {
                format!("{} {}.", name(seat), role_change(room.role(*seat), *role))
            }
            Event::Renamed { seat } => format!("{} got a new name.", name(seat)),
            Event::Muted { seat, muted } => {
                format!("{} was {}.", name(seat), if *muted { "muted" } else { "unmuted" })
            }
            Event::AvatarChosen { seat, .. } => format!("{} chose an avatar.", name(seat)),
            Event::Said { seat, team: None } => format!("{} wrote in the chat.", name(seat)),
            Event::Said { seat, team: Some(team) } => {
                format!("{} wrote to team {}.", name(seat), team.number())
            }
            Event::Configured(settings) => changed_settings(room.settings(), *settings),
            Event::HostChanged { host, owner } if host == owner => format!("{} became the host.", name(host)),
            Event::HostChanged { host, owner } => {
                format!("{} stood in as host for {}.", name(host), name(owner))
            }
            Event::TeamsDealt { teams } if teams.is_empty() => "The teams were dissolved.".into(),
            Event::TeamsDealt { teams } => {
                format!(
                    "Teams were dealt: {}.",
                    teams.iter().map(|team| self.list(team)).collect::<Vec<_>>().join("; ")
                )
            }
            Event::TeamJoined { seat, team } => format!("{} joined team {}.", name(seat), team.number()),
            Event::MatchStarted { playlist, .. } => {
                format!("A match of {} began.", count(playlist.rounds().len() as u64, "round"))
            }
            Event::MatchEnded => "The host ended the match.".into(),
            Event::RoundStarted(_) => {
                format!("Round {} began.", room.round().map_or(1, |last| last.number + 1))
            }
            Event::CountdownEnded => "The countdown ended.".into(),
            Event::LastCall { .. } => "Someone finished, so the others' time was cut short.".into(),
            Event::Entered { seat, .. } => format!("{} entered the race late.", name(seat)),
            Event::TeamSolved { seats, team } => {
                format!("Team {} finished with {}.", team.number(), self.list(seats))
            }
            Event::GaveUp { seat } => format!("{} gave up.", name(seat)),
            Event::HandPassed { to, .. } => format!("A hand of clues was given to {}.", name(to)),
            Event::Absent { seats } => format!("The round went on without {}.", self.list(seats)),
            Event::Returned { seat } => format!("{} came back to the round.", name(seat)),
            Event::Paused { away_ms } => {
                format!("The clock stood still for {} while the server was away.", duration(*away_ms))
            }
            Event::Merged { from, into } => {
                format!("{} signed in, and went on as {}.", name(from), name(into))
            }
            Event::RoundEnded { ending, placings } => self.round_end(*ending, placings),
        }
    }

    /// `who` plays on the play.
    pub fn play_event(&self, who: &str, event: &play::Event) -> String {
        use play::Event::*;
        match *event {
            Revealed { seat, cell, .. } => format!("{} revealed {}.", self.name(seat), self.square(cell)),
            Mistake { seat, cell, .. } => {
                format!("{} made a mistake on {}.", self.name(seat), self.square(cell))
            }
            HandPassed { to, .. } => format!("{} received a hand of clues.", self.name(to)),
            Shared { seat, cell } => format!("{} shared the clue of {}.", self.name(seat), self.square(cell)),
            Hinted { seat, step, .. } => format!("{} took step {step} of a hint.", self.name(seat)),
            Guessed { seat, country } => format!("{} guessed {}.", self.name(seat), country.name("en")),
            Finished(Outcome { solved, elapsed_ms, mistakes, .. }) => {
                let end = if solved { "solved it in" } else { "stopped without solving it after" };
                format!("{who} {end} {}, with {}.", duration(elapsed_ms), count(mistakes, "mistake"))
            }
        }
    }
}
