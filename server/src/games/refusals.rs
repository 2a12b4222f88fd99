//! How the engine's refusals are put to a client.

use std::time::Duration;

use hunchless_engine::{play, room};
use hunchless_schema::wire::{Reason, RefusalCode};

use crate::runtime::Refused;

impl From<play::Refusal> for Refused {
    fn from(refusal: play::Refusal) -> Self {
        match refusal {
            play::Refusal::AlreadyGuessed => Self::new(RefusalCode::AlreadyGuessed, refusal),
            play::Refusal::OffBoard(_) | play::Refusal::OtherGame => Self::bad_request(refusal),
            play::Refusal::AlreadyRevealed => Self::new(RefusalCode::AlreadyRevealed, refusal),
            play::Refusal::NotForced => Self::new(RefusalCode::NotForced, refusal),
            play::Refusal::Over => Self::forbidden(refusal).because(Reason::Over),
            play::Refusal::NotBegun | play::Refusal::NoHints | play::Refusal::NotInHand => {
                Self::forbidden(refusal)
            }
            play::Refusal::LockedOut { wait_ms } => {
                Self::retry_after(RefusalCode::RateLimited, refusal, Duration::from_millis(wait_ms))
                    .because(Reason::LockedOut)
            }
            play::Refusal::Undecided => Self::unavailable(refusal).because(Reason::Undecided),
        }
    }
}

impl From<room::Refusal> for Refused {
    fn from(refusal: room::Refusal) -> Self {
        match refusal {
            room::Refusal::Full | room::Refusal::Crowded => Self::new(RefusalCode::RoomFull, refusal),
            room::Refusal::TooFast { wait_ms } => {
                Self::retry_after(RefusalCode::RateLimited, refusal, Duration::from_millis(wait_ms))
            }
            room::Refusal::NoSuchMode | room::Refusal::NoTeamsInRace | room::Refusal::OffBoard(_) => {
                Self::bad_request(refusal)
            }
            room::Refusal::Locked => Self::forbidden(refusal).because(Reason::Locked),
            room::Refusal::Kicked => Self::forbidden(refusal).because(Reason::Kicked),
            room::Refusal::Muted => Self::forbidden(refusal).because(Reason::Muted),
            room::Refusal::ChatOff => Self::forbidden(refusal).because(Reason::ChatOff),
            room::Refusal::NotHost => Self::forbidden(refusal).because(Reason::NotHost),
            room::Refusal::NoPlayers => Self::forbidden(refusal).because(Reason::NoPlayers),
            room::Refusal::NotTwoToEight => Self::forbidden(refusal).because(Reason::NotTwoToEight),
            room::Refusal::TooFewForTeams => Self::forbidden(refusal).because(Reason::TooFewForTeams),
            room::Refusal::ReactionsOff => Self::forbidden(refusal).because(Reason::ReactionsOff),
            room::Refusal::NamesFixed => Self::forbidden(refusal).because(Reason::NamesFixed),
            _ => Self::forbidden(refusal),
        }
    }
}
