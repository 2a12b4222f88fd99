//! The state machine of a Mystery play: one attempt at one riddle.

use std::sync::Arc;

use super::deal::{HINTS, Riddle};
use super::hint::FlagHint;
use crate::country::Country;
use crate::ids::{Millis, Seat};
use crate::play::{Command, Contribution, Event, Outcome, PlayOptions, Progress, Refusal, Rules};
use crate::solver::Budget;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mystery {
    riddle: Arc<Riddle>,
    started: Millis,
    options: PlayOptions,
    guesses: Vec<(Country, Seat)>,
    outcome: Option<Outcome>,
}

impl Mystery {
    pub const fn with_options(options: PlayOptions, riddle: Arc<Riddle>, started: Millis) -> Self {
        Self { riddle, started, options, guesses: Vec::new(), outcome: None }
    }

    /// The hidden country, which is a secret. Show clients only `answer`.
    pub fn target(&self) -> Country {
        self.riddle.target
    }

    /// The hidden country, if the players may know it: once the play is over. A racer who has not found it could
    /// tell the others, and so waits for `Round::answer`.
    pub fn answer(&self) -> Option<Country> {
        (self.outcome?.solved || !self.options.race).then(|| self.target())
    }

    pub const fn started(&self) -> Millis {
        self.started
    }

    /// The guesses in order, each with the seat that made it.
    pub fn guesses(&self) -> &[(Country, Seat)] {
        &self.guesses
    }

    fn wrong_guesses(&self) -> usize {
        self.guesses.iter().filter(|&&(country, _)| country != self.target()).count()
    }

    /// The hints that are showing: one, and one more for each wrong guess.
    pub fn hints(&self) -> &[FlagHint] {
        &self.riddle.hints[..HINTS.min(1 + self.wrong_guesses())]
    }

    /// The hint that was unlocked by guessing `country`, if it has been guessed and unlocked one.
    pub fn hint_after(&self, country: Country) -> Option<&FlagHint> {
        self.hints().get(1 + self.guesses.iter().position(|&(guess, _)| guess == country)?)
    }

    fn ending(&self, solved: bool, wrong: usize, now: Millis) -> Event {
        Event::Finished(Outcome {
            solved,
            elapsed_ms: self.options.elapsed_ms(self.started, now),
            mistakes: wrong as u32,
            hints_used: HINTS.min(1 + wrong) as u32,
            score: None,
        })
    }
}

impl Rules for Mystery {
    fn options(&self) -> &PlayOptions {
        &self.options
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn progress(&self) -> Progress {
        let mut progress = Progress { squares: 1, outcome: self.outcome, ..Progress::default() };
        for &(country, seat) in &self.guesses {
            let contribution: &mut Contribution = progress.contributions.entry(seat).or_default();
            contribution.revealed += u8::from(country == self.target());
            contribution.mistakes += u32::from(country != self.target());
        }
        progress
    }

    fn decide(&self, seat: Seat, command: Command, now: Millis, _: Budget) -> Result<Vec<Event>, Refusal> {
        let Command::Guess(country) = command else { return Err(Refusal::OtherGame) };
        if self.options.race && now < self.started {
            return Err(Refusal::NotBegun);
        }
        if self.guesses.iter().any(|&(earlier, _)| earlier == country) {
            return Err(Refusal::AlreadyGuessed);
        }
        if self.outcome.is_some() || self.options.is_time_up(now) {
            return Err(Refusal::Over);
        }
        let solved = country == self.target();
        let wrong = self.wrong_guesses() + usize::from(!solved);
        let ending = (solved || wrong == HINTS).then(|| self.ending(solved, wrong, now));
        Ok([Event::Guessed { seat, country }].into_iter().chain(ending).collect())
    }

    fn close(&self, now: Millis) -> Option<Event> {
        self.outcome.is_none().then(|| self.ending(false, self.wrong_guesses(), now))
    }

    fn apply(&mut self, event: &Event) {
        match *event {
            Event::Guessed { seat, country } => self.guesses.push((country, seat)),
            Event::Finished(outcome) => self.outcome = Some(outcome),
            _ => {}
        }
    }
}
