//! The reasons for which a room refuses a command.

use crate::cells::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("every seat in this room is taken; you can still watch")]
    Full,
    #[error("this room has reached its limit of members")]
    Crowded,
    #[error("the host has locked this room")]
    Locked,
    #[error("the host has removed you from this room")]
    Kicked,
    #[error("you are not in this room")]
    NotInside,
    #[error("only the host can do that")]
    NotHost,
    #[error("that cannot be done to the room's host or owner")]
    Protected,
    #[error("that member is not in the room, or is not waiting for approval")]
    NoSuchMember,
    #[error("the host has muted you")]
    Muted,
    #[error("the host has turned the chat off")]
    ChatOff,
    #[error("the host has turned reactions off")]
    ReactionsOff,
    #[error("in a class only the host changes names, and in a public room a name changes only once")]
    NamesFixed,
    #[error("you are doing that too often")]
    TooFast { wait_ms: u64 },
    #[error("a round is still being played")]
    RoundInProgress,
    #[error("no round is being played")]
    NoRound,
    #[error("you are not playing in this round")]
    NotPlaying,
    #[error("a round needs at least one player")]
    NoPlayers,
    #[error("Mystery is played as co-op or as a race")]
    NoSuchMode,
    #[error("teams play as co-op or with split clues; in a race everyone plays alone")]
    NoTeamsInRace,
    #[error("split clues needs from 2 to 8 players, in each team if there are teams")]
    NotTwoToEight,
    #[error("there are more teams than players")]
    TooFewForTeams,
    #[error("there is no such team")]
    NoSuchTeam,
    #[error("a match is still being played")]
    MatchInProgress,
    #[error("no match is being played")]
    NoMatch,
    #[error("only a class has that")]
    NotAClass,
    #[error("that player holds no hand, or there is nobody to take it")]
    NoHand,
    #[error("there is no shared board to show that on")]
    NoSharedBoard,
    #[error("cell {0} is off the board")]
    OffBoard(Cell),
    #[error("a rival's board stays hidden until you have finished yours")]
    Spoiler,
    #[error("this room has reached its limit of events; open a new room")]
    LogFull,
}

/// Refuses with `otherwise` unless `condition` holds.
pub(super) fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}
