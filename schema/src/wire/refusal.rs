//! Errors, which have the same form on the websocket and over HTTP.

use hunchless_engine::mystery::Country;
use hunchless_engine::{Cells, Level, PlayId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum RefusalCode {
    /// The clues do not force the tap, whether or not it was correct. It counts as one mistake.
    NotForced,
    /// The square is already revealed. This is not counted as a mistake.
    AlreadyRevealed,
    /// The guess matches no country. `candidates` lists the closest ones, and no guess is used up.
    UnknownCountry,
    /// The guess matches several countries, which `candidates` lists. No guess is used up.
    AmbiguousCountry,
    /// The country has already been guessed. No guess is used up.
    AlreadyGuessed,
    RoomFull,
    SwitchedOff,
    NotFound,
    Forbidden,
    /// HTTP only: there is no session, or it has ended.
    Unauthorized,
    BadRequest,
    /// A rate limit was reached. Send the same command again after `retry_after_ms`.
    RateLimited,
    /// The server cannot handle the command right now. Send the same command again after `retry_after_ms`.
    Unavailable,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct Refusal {
    pub code: RefusalCode,
    /// The cause, in English.
    pub message: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_after_ms: Option<u64>,
    /// The countries that a guess may have meant.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub candidates: Option<Vec<Country>>,
    /// With `switched_off`: the play that the player already has on that board. It can still be resumed.
    /// With `not_found` and no `id`: a play that the socket followed, which no longer exists.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play: Option<PlayId>,
    /// The squares whose names, lines or clues are at fault.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cells: Option<Cells>,
    /// With `no_chain`: the nearest level that has a board, if any does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
}

/// The specific rule behind a refusal, so that a client can show its own message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Locked,
    Kicked,
    Muted,
    ChatOff,
    NotHost,
    NoPlayers,
    NotTwoToEight,
    /// There are more teams than players.
    TooFewForTeams,
    ReactionsOff,
    /// In a class only the host changes names, and in a public room a name changes only once.
    NamesFixed,
    /// The name or the text has a slur or an obscenity in it.
    Offensive,
    /// The operator has closed the room.
    Closed,
    /// The solver has spent its budget on this move, and would again. The move was not counted.
    Undecided,
    /// A mistake in a race has locked the player out.
    LockedOut,
    /// The play has ended, or its time limit has run out.
    Over,
    /// The text is not a valid email address.
    BadEmail,
    /// The domain of the email address has no ending, as in `ann@gmail`.
    IncompleteDomain,
    /// The code is wrong, used, expired, or out of tries.
    BadCode,
    /// This server sends no mail.
    MailOff,
    /// The SMTP server did not accept the mail.
    MailFailed,
    /// The address has reached its hourly mail limit. The long codes in the mails already sent still work.
    AlreadyMailed,
    /// The address has no account, and the operator has switched new ones off.
    NoNewAccounts,
    /// The operator has banned this player.
    Banned,
    LeagueFull,
    TooManyLeagues,
    /// The player has reached the limit on open connections, rooms or plays.
    TooManyOpen,
    /// The player's IP address has reached the limit on open connections, rooms or plays.
    AddressFull,
    /// The player has reached the limit on stored rooms or unfinished plays.
    TooManyStored,
    /// The server is full, or too busy to start anything new.
    ServerFull,
    /// The link's closing date has passed.
    LinkClosed,
    /// The link's table has no room for another player.
    TableFull,
    /// The player has reached the limit on boards with links.
    TooManyBoards,
    /// Others have played the board, so its clues can no longer change.
    AlreadyPlayed,
    /// Today's daily can be played in a room only as co-op.
    CoopOnly,
    /// No fair chain of clues was found for that solution at that level.
    NoChain,
    SameName,
    SameStates,
    /// There are more names or lines than squares.
    TooManyNames,
    NameTooLong,
    LineTooLong,
    TitleTooLong,
    StoryTooLong,
    StateTooLong,
    /// The file has several puzzles, and `number` does not choose one of them.
    SeveralPuzzles,
    FalseClue,
    /// The puzzle cannot be finished without a guess.
    StuckPuzzle,
    /// A clue has no statement, or one that cannot be put into words.
    UnwordableClue,
    /// A clue's statement does not mean what its constraints do.
    ClueDiffers,
}
