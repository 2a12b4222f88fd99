//! Identifiers of plays, links, rooms and seats, and the sequence numbers and timestamps of their logs.

use std::fmt;
use std::str::FromStr;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::text::{as_text, find_code, plain};

/// The sequence number of an event in a log. The first event is 1, and 0 is the state before any event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Seq(pub u32);

impl Seq {
    #[must_use]
    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// The number of a room's member, in order of arrival. A solo player has seat 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Seat(pub u16);

/// A timestamp by the server's clock, in milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Millis(pub i64);

impl Millis {
    /// The milliseconds since `earlier`, or 0 if `earlier` is in the future.
    pub const fn since(self, earlier: Self) -> u64 {
        if self.0 > earlier.0 { self.0.abs_diff(earlier.0) } else { 0 }
    }

    #[must_use]
    pub const fn plus(self, milliseconds: u64) -> Self {
        Self(self.0.saturating_add_unsigned(milliseconds))
    }

    #[must_use]
    pub const fn minus(self, milliseconds: u64) -> Self {
        Self(self.0.saturating_sub_unsigned(milliseconds))
    }
}

/// The error for text that is not a well-formed id or room code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is not a valid id or room code")]
pub struct NotAnId;

/// The id of a play: 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(type = "string"))]
#[serde(try_from = "String", into = "String")]
pub struct PlayId(u64);

impl PlayId {
    /// Like a ULID: 28 bits count quarters of a second, and 36 are random. So the plays in progress are neighbours
    /// in the database's indexes, and a commit writes a few pages for all of them.
    pub fn draw(now: Millis, rng: &mut impl Rng) -> Self {
        Self((now.0.cast_unsigned() >> 8 << 36) | (rng.random::<u64>() >> 28))
    }
}

impl FromStr for PlayId {
    type Err = NotAnId;

    fn from_str(text: &str) -> Result<Self, NotAnId> {
        let well_formed = text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        u64::from_str_radix(text, 16).ok().filter(|_| well_formed).map(Self).ok_or(NotAnId)
    }
}

impl fmt::Display for PlayId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// The id in a board's link: 24 random hexadecimal digits. Whoever has it may play the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(type = "string"))]
#[serde(try_from = "String", into = "String")]
pub struct LinkId(u128);

impl LinkId {
    const DIGITS: usize = 24;

    pub fn draw(rng: &mut impl Rng) -> Self {
        Self(rng.random::<u128>() >> (128 - 4 * Self::DIGITS))
    }
}

impl FromStr for LinkId {
    type Err = NotAnId;

    /// Reads an id by itself, or in a link or a sentence.
    fn from_str(typed: &str) -> Result<Self, NotAnId> {
        let exactly = |word: &str| u128::from_str_radix(word, 16).ok().filter(|_| word.len() == Self::DIGITS);
        find_code(typed, exactly).map(Self).ok_or(NotAnId)
    }
}

impl fmt::Display for LinkId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:01$x}", self.0, Self::DIGITS)
    }
}

/// The code of a room: six characters that are easy to read aloud or copy from a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(type = "string"))]
#[serde(try_from = "String", into = "String")]
pub struct RoomCode([u8; 6]);

impl RoomCode {
    /// No character that looks like another, and no vowel, so that a code spells no word.
    const ALPHABET: &[u8] = b"CDFHJKMNPRTVWXY3479";

    pub fn draw(rng: &mut impl Rng) -> Self {
        Self(std::array::from_fn(|_| *Self::ALPHABET.choose(rng).expect("the alphabet is not empty")))
    }

    fn exactly(letters: &str) -> Option<Self> {
        let letters: [u8; 6] = letters.as_bytes().try_into().ok()?;
        letters.iter().all(|letter| Self::ALPHABET.contains(letter)).then_some(Self(letters))
    }
}

impl FromStr for RoomCode {
    type Err = NotAnId;

    /// Reads a code as people pass it on: in any case, with spaces or dashes, as the room's link, or in a
    /// sentence. A link's code wins over other words that look like one.
    fn from_str(typed: &str) -> Result<Self, NotAnId> {
        let text = plain(typed);
        let linked = text.split("/r/").skip(1).find_map(|path| {
            let segment = path.split(|c: char| c.is_whitespace() || "/?#".contains(c)).next()?;
            find_code(segment, Self::exactly)
        });
        linked.or_else(|| find_code(&text, Self::exactly)).ok_or(NotAnId)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&byte| fmt::Write::write_char(f, byte.into()))
    }
}

as_text!(LinkId, PlayId, RoomCode);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_code_is_read_however_it_was_passed_on() {
        for typed in [
            "KT7-MXP",
            "kt7mxp",
            " kt7 mxp\r\n",
            "kt7\u{a0}mxp",
            "ＫＴ７ＭＸＰ",
            "https://play.example/r/KT7MXP",
            "play.example/r/kt7mxp/ ",
            "http://192.0.2.7:8080/r/KT7MXP?from=a/b#top",
            "https://play.example/r/KT7MXP/watch",
            "Wanna play? https://play.example/r/KT7MXP",
            "Got rhythm? (https://rhythm.example/r/KT7MXP), see you there",
            "#KT7MXP",
            "Try kt7-mxp!",
            "The code is KT7 MXP.",
            "房间KT7MXP",
            "\u{2060}KT\u{3164}٧MXP\u{200d}",
        ] {
            assert_eq!(typed.parse::<RoomCode>().map(String::from), Ok("KT7MXP".into()), "{typed:?}");
        }
        for typed in ["", "KT7MX", "KT7MXPP", "KT0MXP", "https://play.example/", "KT7MXP or CDF347?"] {
            assert_eq!(typed.parse::<RoomCode>(), Err(NotAnId), "{typed:?}");
        }
    }

    #[test]
    fn a_links_id_is_read_however_it_was_passed_on() {
        let id = "00c0ffee00c0ffee00c0ffee";
        for typed in [id, &id.to_uppercase(), &format!("Try this! https://play.example/b/{id}/results?x=1.")]
        {
            assert_eq!(typed.parse::<LinkId>().map(String::from), Ok(id.into()), "{typed:?}");
        }
        for typed in ["", &id[1..], &format!("{id}0"), "daily/2027-03-08"] {
            assert_eq!(typed.parse::<LinkId>(), Err(NotAnId), "{typed:?}");
        }
    }

    #[test]
    fn play_ids_sort_by_time_and_differ_within_a_moment() {
        let mut rng = <rand_chacha::ChaCha8Rng as rand::SeedableRng>::seed_from_u64(1);
        let mut at = |ms: i64| PlayId::draw(Millis(1_790_000_000_000 + ms), &mut rng).to_string();
        assert!((0..1000).map(|step| at(step * 256)).collect::<Vec<_>>().is_sorted());
        assert_ne!(at(0), at(0));
    }

    #[test]
    fn a_play_id_survives_printing_and_nothing_else_parses() {
        assert_eq!(PlayId(0xab).to_string().parse(), Ok(PlayId(0xab)));
        for text in ["ab", "+00000000000000a", "000000000000000g"] {
            assert_eq!(text.parse::<PlayId>(), Err(NotAnId));
        }
    }
}
