//! A name in the form in which it is compared with another.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

/// The regional indicators, two of which make a flag emoji and spell its country's code.
pub(super) const FLAG_LETTERS: RangeInclusive<char> = '\u{1f1e6}'..='\u{1f1ff}';

/// Articles, prepositions and conjunctions, which matching ignores.
const STOP_WORDS: [&str; 19] = [
    "the", "of", "and", "de", "da", "do", "das", "dos", "del", "e", "y", "el", "la", "las", "los", "o", "a",
    "os", "as",
];

/// Text normalised for matching: without case, accents or punctuation.
pub(super) struct Normalized {
    /// Every letter, in order.
    pub letters: String,
    /// The words other than stop words, with abbreviations expanded.
    pub words: Vec<String>,
    /// `words` concatenated in their typed order. `sorted` has them in alphabetical order.
    pub joined: String,
    sorted: String,
}

impl Normalized {
    pub fn of(text: &str) -> Self {
        let plain = |c: char| match c {
            _ if FLAG_LETTERS.contains(&c) => char::from_u32(u32::from(c) - 0x1f1e6 + u32::from('a')),
            'ı' => Some('i'),
            'ø' => Some('o'),
            '\u{300}'..='\u{36f}' | '\'' | '’' | '‘' | 'ʼ' | '`' | '\u{ad}' | '\u{200b}'..='\u{200f}' => {
                None
            }
            _ => Some(c),
        };
        let text: String = text.nfkd().flat_map(char::to_lowercase).filter_map(plain).collect();
        let all: Vec<&str> =
            text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        // In initials such as "U.S.A.", the "a" is not a stop word.
        let is_initials = all.iter().all(|word| word.len() == 1);
        let spell = |word: &str| match word {
            "st" | "sta" | "sao" | "san" | "santa" | "santo" => "saint".into(),
            "rep" | "republica" => "republic".into(),
            "dem" | "democratica" => "democratic".into(),
            _ => word.to_owned(),
        };
        let words: Vec<String> = all
            .iter()
            .filter(|word| is_initials || !STOP_WORDS.contains(word))
            .map(|word| spell(word))
            .collect();
        let sorted = if is_initials {
            words.concat()
        } else {
            words.iter().cloned().collect::<BTreeSet<_>>().into_iter().collect()
        };
        Self { letters: all.concat(), joined: words.concat(), sorted, words }
    }

    pub fn is(&self, name: &Self) -> bool {
        self.letters == name.letters || self.joined == name.joined || self.sorted == name.sorted
    }

    /// Whether the words of `name` are these, with some cut to their initial: "S. Korea".
    pub fn abbreviates(&self, name: &Self) -> bool {
        let mut pairs = self.words.iter().zip(&name.words);
        self.words.len() == name.words.len()
            && pairs.clone().any(|(typed, word)| typed == word)
            && pairs
                .all(|(typed, word)| typed == word || typed.len() == 1 && word.starts_with(typed.as_str()))
    }

    pub fn begins(&self, name: &Self) -> bool {
        name.letters.starts_with(&self.letters)
            || !self.joined.is_empty() && name.joined.starts_with(&self.joined)
    }

    /// Whether each of these words begins some word of `name`.
    pub fn is_within(&self, name: &Self) -> bool {
        let begins_a_word = |typed: &String| name.words.iter().any(|word| word.starts_with(typed.as_str()));
        !self.words.is_empty() && self.words.iter().all(begins_a_word)
    }
}
