//! What a client sends on the websocket.

use hunchless_engine::room::{AvatarId, ChatText, Game, Playlist, Reaction, TeamCount, TeamId, TimeLimit};
use hunchless_engine::{Cell, Level, Name, Seat, Seq, Size, State};
use serde::{Deserialize, Serialize};

/// The size limit of one message from a client, summed over its websocket fragments.
pub const MAX_MESSAGE_BYTES: usize = 8 * 1024;

/// A command's idempotency key. The client chooses it, and a player never uses it for two different commands.
/// It has 1 to 64 characters, and no control character.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(try_from = "String")]
pub struct CommandId(String);

impl CommandId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for CommandId {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        let fits = (1..=64).contains(&id.chars().count()) && !id.contains(char::is_control);
        if fits { Ok(Self(id)) } else { Err("an id has 1 to 64 characters, and no control character") }
    }
}

/// A command and its id. It gets exactly one answer: `ok` or `refused`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(expecting = "a JSON object with a type and an id")]
pub struct Request {
    pub id: CommandId,
    #[serde(flatten)]
    pub command: Command,
}

/// A command from a client. Play ids and room codes are plain strings here, so a malformed one is refused
/// with `not_found`, like an unknown one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command {
    Start(Start),
    /// Joins a room, or reconnects to a room in which the player already has a seat.
    Join {
        room: String,
        /// Whether to watch instead of playing. A member who already has a seat keeps it, but this socket is
        /// shown nothing private.
        #[serde(default)]
        #[cfg_attr(feature = "describe", ts(as = "Option<bool>", optional))]
        spectate: bool,
        /// Whether to send the snapshot of the latest round even if that round is over.
        #[serde(default)]
        #[cfg_attr(feature = "describe", ts(as = "Option<bool>", optional))]
        recap: bool,
    },
    /// Stops this socket following a room and its plays, exactly as if it had closed. The player's seat waits out
    /// the grace period.
    Unfollow {
        room: String,
    },
    /// Any other command to a room that the player is in. The field `do` says which.
    Room {
        room: String,
        #[serde(flatten)]
        order: Order,
    },
    /// Claims that a square is in a state.
    Tap {
        play: String,
        cell: Cell,
        state: State,
    },
    /// Asks for the next step of a hint. After the last step, it changes nothing and is not counted.
    Hint {
        play: String,
    },
    /// Shows everyone the clue of a square in the player's own hand, in split clues.
    Share {
        play: String,
        cell: Cell,
    },
    /// Guesses a country in Mystery, by its code or by a name as the player typed it.
    Guess {
        play: String,
        country: String,
    },
    /// Subscribes to a play again. The server sends the events since the sequence number `after`, or else a
    /// snapshot.
    Resume {
        play: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        after: Option<Seq>,
    },
    /// Does nothing but get an `ok`. A browser cannot see websocket pings, so it uses this to test its
    /// connection.
    Ping,
}

/// A command to a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Order {
    Say {
        text: ChatText,
        /// True for the whole room. False for the speaker's team, even if its race has just ended. If it is left out,
        /// the line is for the team while a team race is in progress, and otherwise for the room.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        everyone: Option<bool>,
    },
    /// Shows everyone a quick reaction. It needs no chat, but the muted cannot do it.
    React {
        reaction: Reaction,
    },
    ChooseAvatar {
        avatar: AvatarId,
    },
    /// Between rounds: the host moves a player, or players move themselves if `choose_teams` is on.
    MoveToTeam {
        seat: Seat,
        team: TeamId,
    },
    /// Reports which square of a shared board the player is looking at, if any, and whether their page is
    /// hidden.
    Focus {
        cell: Option<Cell>,
        #[serde(default)]
        hidden: bool,
    },
    /// Highlights a square of a shared board for everyone on it, or that square's clue if `clue` is true.
    Point {
        cell: Cell,
        #[serde(default)]
        clue: bool,
    },
    /// Sits out the rest of the round.
    GiveUp,
    /// Gives up the member's seat, and keeps them in the room as a spectator. A host who does this hosts
    /// without playing.
    Stand,
    Leave,
    /// Changes a member's name in this room. Members may rename themselves, and the host may rename anyone
    /// but the owner.
    Rename {
        seat: Seat,
        name: Name,
    },
    /// Host only: admits a member who is waiting for approval. If every seat is taken, they become a
    /// spectator.
    Approve {
        seat: Seat,
    },
    /// Host only: permanently removes a member, or rejects one who is waiting for approval.
    Kick {
        seat: Seat,
    },
    /// Host only: mutes or unmutes a member. A muted member cannot chat, point or rename themselves.
    Mute {
        seat: Seat,
        muted: bool,
    },
    /// Host only: makes another member the host.
    HandOver {
        seat: Seat,
    },
    /// Host only: changes the settings that are given, and keeps the others.
    Configure {
        locked: Option<bool>,
        approval: Option<bool>,
        chat_off: Option<bool>,
        pinned: Option<bool>,
        choose_teams: Option<bool>,
        race_hints: Option<bool>,
        top_five: Option<bool>,
        reactions_off: Option<bool>,
    },
    /// Host only, between rounds: deals the players into so many even teams at random, or without a number into none.
    DealTeams {
        teams: Option<TeamCount>,
    },
    /// Host only, between rounds: begins a match. Each `start` then plays its next round.
    StartMatch {
        rounds: Playlist,
        #[serde(default)]
        handicap: bool,
    },
    /// Host only, between rounds: ends the match with the rounds that have been played.
    EndMatch,
    /// The host of a class only: has an `overview` sent to this socket.
    Oversee,
    /// Host only: ends the round now.
    EndRound,
    /// Host only: passes one of the hands of `from` to `to`, or if `to` is null to whoever holds the fewest
    /// of those who are looking.
    PassHand {
        from: Seat,
        to: Option<Seat>,
    },
}

/// Starts a solo play (give `mode`) or a room's next round (give `room`). During a match, its playlist supplies
/// whatever is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct Start {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<StartMode>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<String>,
    /// The round's game, for rooms. If it is left out, it is that of the previous round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    /// For a room's round with the mode `coop` or `split`: how many teams race each other, each on a play of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub teams: Option<TeamCount>,
    /// The board's level, for free play and rooms.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// The board's size, for free play and rooms.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<Size>,
    /// The board's theme, for free play and rooms. If it is left out, the server picks one at random.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    /// The id of a board's link, or the whole link, for the mode `shared` and for rooms.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
    /// The board's date, for the weekly edition, the archive and a room's round on a daily, such as `2027-03-08`.
    /// It must not be after today.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<String>,
    /// The round's time limit in seconds, for rooms.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_limit: Option<TimeLimit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum StartMode {
    /// Today's board. Starting it again returns to the same play.
    Daily,
    /// One of a week's seven boards: today's, unless a day is given.
    Weekly,
    /// The daily of an earlier day.
    Archive,
    Free,
    Mystery,
    /// The board of a link. Starting it again returns to the same play.
    Shared,
    /// `coop`, `race` and `split` need a `room`. A round that is started without a mode has the mode of the
    /// previous round.
    Coop,
    Race,
    Split,
}
