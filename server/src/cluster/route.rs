//! The state machine of one socket's route to the owner of one unit. It says what to do next, and is told how that
//! went. `owner_route.rs` does the I/O.
//!
//! ```text
//! Unrouted ── located ──▶ Located ── refollowed ──▶ Routed
//!    ▲                       │ failed                  │ broke
//!    └───────────────────────┴─────────────────────────┘
//! ```
//!
//! A socket that does not follow the unit has nothing to follow again, and so goes straight to `Routed`.
//!
//! The time is an argument and nothing here does I/O, so that `simulation/` can drive it.

use std::time::{Duration, Instant};

use crate::games::Following;

/// The backoff after a first failure. It doubles with each further one, up to `MAX_DOUBLINGS` times.
const FIRST_BACKOFF: Duration = Duration::from_millis(50);
const MAX_DOUBLINGS: u32 = 4;

/// What the route needs next. `T` is the way to an owner.
pub enum Step<T> {
    WaitUntil(Instant),
    /// Find the owner, or become it. Then call `located` or `failed`.
    Locate,
    /// Have the socket follow there as it did before. Then call `refollowed` or `failed`.
    Refollow(T, Following),
    /// Commands can go there. Call `broke` once they cannot.
    Ready(T),
}

enum State<T> {
    Unrouted { retry_at: Option<Instant> },
    Located(T),
    Routed(T),
}

pub struct Route<T> {
    state: State<T>,
    /// How the socket follows the unit, if it does.
    pub following: Option<Following>,
    /// Attempts that have failed in a row.
    failures: u32,
}

impl<T: Clone> Route<T> {
    pub const fn new() -> Self {
        Self { state: State::Unrouted { retry_at: None }, following: None, failures: 0 }
    }

    pub fn step(&self, now: Instant) -> Step<T> {
        match (&self.state, self.following) {
            (State::Unrouted { retry_at: Some(due) }, _) if now < *due => Step::WaitUntil(*due),
            (State::Unrouted { .. }, _) => Step::Locate,
            (State::Located(target), Some(following)) => Step::Refollow(target.clone(), following),
            (State::Located(target) | State::Routed(target), _) => Step::Ready(target.clone()),
        }
    }

    pub const fn target(&self) -> Option<&T> {
        match &self.state {
            State::Unrouted { .. } => None,
            State::Located(target) | State::Routed(target) => Some(target),
        }
    }

    /// Ends the backoff, for a command that is waiting. Its client has a backoff of its own.
    pub const fn hurry(&mut self) {
        if let State::Unrouted { retry_at } = &mut self.state {
            *retry_at = None;
        }
    }

    pub fn located(&mut self, target: T) {
        self.state = if self.following.is_some() { State::Located(target) } else { State::Routed(target) };
    }

    /// The owner has given its final answer. If that was a refusal, the socket no longer follows the unit.
    pub fn refollowed(&mut self, is_accepted: bool) {
        self.following.take_if(|_| !is_accepted);
        self.failures = 0;
        if let State::Located(target) = &self.state {
            self.state = State::Routed(target.clone());
        }
    }

    /// Exponential backoff, less up to half by `jitter`, from 0 to 1. Every socket of a lost node's rooms is doing the same.
    pub fn failed(&mut self, now: Instant, jitter: f64) {
        let backoff = FIRST_BACKOFF * (1 << self.failures.min(MAX_DOUBLINGS));
        self.failures = self.failures.saturating_add(1);
        self.state = State::Unrouted { retry_at: Some(now + backoff.mul_f64(1.0 - jitter / 2.0)) };
    }

    /// The owner is looked for again at once.
    pub fn broke(&mut self) {
        self.state = State::Unrouted { retry_at: None };
    }
}
