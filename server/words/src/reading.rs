//! Text as a row of normalised letters, each of which knows where it came from.

use std::ops::Range;

use decancer::{Options, Translation};
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};

/// Stands for a vowel, as in "f*ck".
pub const WILDCARD: char = '*';
const MIDDLE_FINGER: char = '\u{1f595}';
/// Letters to Unicode, but drawn as spaces.
const HANGUL_FILLERS: [char; 4] = ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'];
const COMBINING_TILDE: char = '\u{303}';

/// How to read characters that may stand for others. Case, accents and width never count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    AsWritten,
    /// Look-alike letters and leetspeak, with `1` for i.
    Leet,
    /// The same, with `1`, `|` and `I` for l.
    LeetL,
    /// As `Leet`, with `v` for u.
    LeetU,
}

impl Style {
    /// The styles that may read `text` differently from `AsWritten` and from each other.
    pub fn disguises(text: &str) -> impl Iterator<Item = Self> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b' ');
        [
            (!is_plain).then_some(Self::Leet),
            text.contains(['1', '|', 'I']).then_some(Self::LeetL),
            text.contains(['v', 'V']).then_some(Self::LeetU),
        ]
        .into_iter()
        .flatten()
    }

    fn substitute(self, written: char) -> Option<char> {
        Some(match (self, written) {
            (Self::AsWritten, _) => return None,
            (Self::LeetL, '1' | '|' | 'I') => 'l',
            (Self::LeetU, 'v' | 'V') => 'u',
            (_, '4' | '@') => 'a',
            (_, '8') => 'b',
            (_, '(' | '<' | '¢') => 'c',
            (_, '3' | '€') => 'e',
            (_, '6' | '9') => 'g',
            (_, '1' | '!' | '|' | '¡') => 'i',
            (_, '0') => 'o',
            (_, '5' | '$') => 's',
            (_, '7' | '+') => 't',
            (_, '*' | '#') => WILDCARD,
            _ => return None,
        })
    }
}

/// What stands between a letter and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    None,
    /// Ends a word but starts none: "it's hit" has no word that begins with the s.
    Apostrophe,
    Separator,
}

#[derive(Clone, Debug)]
pub struct Letter {
    /// Lower case, without accents.
    pub value: char,
    /// The character that it was read from, without accents.
    pub written: char,
    pub has_tilde: bool,
    pub gap: Gap,
    /// Its bytes in the text, accents included.
    pub source: Range<usize>,
}

impl Letter {
    /// Whether it is written as a digit or as punctuation.
    pub fn is_sign(&self) -> bool {
        self.written.is_ascii() && !self.written.is_ascii_alphabetic()
    }
}

/// Whether the character takes no room of its own, as an accent or a zero-width space.
pub fn is_zero_width(character: char) -> bool {
    if character.is_ascii() || HANGUL_FILLERS.contains(&character) {
        return false;
    }
    is_combining_mark(character) || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

pub fn is_letter(character: char) -> bool {
    character.is_alphanumeric() && !HANGUL_FILLERS.contains(&character) || character == MIDDLE_FINGER
}

/// The Latin letter that a character of another script, or a symbol, looks like.
fn look_alike(character: char) -> Option<char> {
    match decancer::cure_char(character, Options::default()) {
        Translation::Character(cured) if cured.is_ascii_alphabetic() => Some(cured),
        _ => None,
    }
}

pub struct Reading {
    pub letters: Vec<Letter>,
}

impl Reading {
    pub fn new(text: &str, style: Style) -> Self {
        let mut letters: Vec<Letter> = Vec::with_capacity(text.len());
        let mut gap = Gap::Separator;
        for (start, character) in text.char_indices() {
            let end = start + character.len_utf8();
            decompose_compatible(character, |written| {
                if is_zero_width(written) {
                    if let Some(last) = letters.last_mut().filter(|_| gap == Gap::None) {
                        last.has_tilde |= written == COMBINING_TILDE;
                        last.source.end = end;
                    }
                } else if let Some(value) = Self::value(written, style) {
                    letters.push(Letter { value, written, has_tilde: false, gap, source: start..end });
                    gap = Gap::None;
                } else if gap == Gap::None && matches!(written, '\'' | '’') {
                    gap = Gap::Apostrophe;
                } else {
                    gap = Gap::Separator;
                }
            });
        }
        Self { letters }
    }

    fn value(written: char, style: Style) -> Option<char> {
        let may_be_look_alike = style != Style::AsWritten && !written.is_ascii();
        style
            .substitute(written)
            .or_else(|| may_be_look_alike.then(|| look_alike(written)).flatten())
            .or_else(|| written.to_lowercase().next().filter(|_| is_letter(written)))
    }

    /// Whether a word may start with the letter at `index`.
    pub fn starts_word(&self, index: usize) -> bool {
        match self.letters.get(index) {
            Some(letter) if letter.gap == Gap::None => {
                self.changes_case(index) || self.is_padding(index - 1, index)
            }
            Some(letter) => letter.gap == Gap::Separator,
            None => false,
        }
    }

    /// Whether a word may end just before `index`.
    pub fn ends_word(&self, index: usize) -> bool {
        match self.letters.get(index) {
            Some(letter) if letter.gap == Gap::None => {
                self.changes_case(index) || self.is_padding(index, index - 1)
            }
            _ => true,
        }
    }

    /// CamelCase: "bigWord" and "BIGWord" both divide before the W.
    fn changes_case(&self, index: usize) -> bool {
        let before = self.letters[index - 1].written;
        let is_lower = |letter: &Letter| letter.gap == Gap::None && letter.written.is_lowercase();
        self.letters[index].written.is_uppercase()
            && (before.is_lowercase()
                || before.is_uppercase() && self.letters.get(index + 1).is_some_and(is_lower))
    }

    /// Whether the character at `outside` only pads its neighbour's word, as the digits of "word99" do.
    /// A lone digit between letters belongs to the word, and a number is not divided.
    fn is_padding(&self, outside: usize, inside: usize) -> bool {
        let letter = &self.letters[outside];
        if self.letters[inside].value.is_ascii_digit() {
            return !letter.value.is_ascii_digit();
        }
        if !letter.is_sign() {
            return false;
        }
        let after = self.letters.get(outside + 1).filter(|next| next.gap == Gap::None);
        let is_lone_digit = letter.written.is_ascii_digit()
            && after.is_some_and(|next| !next.is_sign())
            && letter.gap == Gap::None
            && !self.letters[outside - 1].is_sign();
        !is_lone_digit || self.letters[outside + 1].written.is_uppercase()
    }
}
