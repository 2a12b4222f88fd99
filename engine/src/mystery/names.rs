//! Reads what a player typed as a country.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::Country;

/// Longer text names no country. The longest official name has about sixty characters.
const MAX_TYPED_CHARS: usize = 100;
const MAX_CANDIDATES: usize = 8;

/// Words that people put in or leave out as they please.
const LITTLE: [&str; 19] = [
    "the", "of", "and", "de", "da", "do", "das", "dos", "del", "e", "y", "el", "la", "las", "los", "o", "a",
    "os", "as",
];

/// Words that a formal name adds to the usual one.
const TITLES: [&str; 10] =
    ["republic", "federal", "kingdom", "reino", "state", "estado", "island", "islands", "ilhas", "islas"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Resolution {
    Match(Country),
    /// The text is a name, or the start of one, for each of these.
    Ambiguous(Vec<Country>),
    /// The text is no name. These come nearest, if any come near.
    Unknown(Vec<Country>),
}

/// `{"match": "CI", "candidates": []}`, or `{"match": null, "candidates": ["CD", "CG"]}`.
impl Serialize for Resolution {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Shape<'a> {
            r#match: Option<Country>,
            candidates: &'a [Country],
        }
        match self {
            Self::Match(country) => Shape { r#match: Some(*country), candidates: &[] },
            Self::Ambiguous(candidates) | Self::Unknown(candidates) => Shape { r#match: None, candidates },
        }
        .serialize(serializer)
    }
}

/// Text without its case, accents or punctuation.
struct Folded {
    /// Every letter, in order.
    letters: String,
    /// The words that count, with abbreviations spelled out.
    words: Vec<String>,
    /// Those words run together, as typed and in alphabetical order.
    joined: String,
    sorted: String,
    /// Whether it is a name that the game shows, and no alias.
    is_usual: bool,
}

impl Folded {
    fn of(text: &str) -> Self {
        let plain = |c: char| match c {
            // The two halves of a flag emoji spell its country's code.
            '\u{1f1e6}'..='\u{1f1ff}' => char::from_u32(u32::from(c) - 0x1f1e6 + u32::from('a')),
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
        // In "U.S.A." no letter is a little word.
        let is_initials = all.iter().all(|word| word.len() == 1);
        let spell = |word: &str| match word {
            "st" | "sta" | "sao" | "san" | "santa" | "santo" => "saint".into(),
            "rep" | "republica" => "republic".into(),
            "dem" | "democratica" => "democratic".into(),
            _ => word.to_owned(),
        };
        let words: Vec<String> =
            all.iter().filter(|word| is_initials || !LITTLE.contains(word)).map(|word| spell(word)).collect();
        let sorted = if is_initials {
            words.concat()
        } else {
            words.iter().cloned().collect::<BTreeSet<_>>().into_iter().collect()
        };
        Self { letters: all.concat(), joined: words.concat(), sorted, words, is_usual: false }
    }

    fn is(&self, name: &Self) -> bool {
        self.letters == name.letters || self.joined == name.joined || self.sorted == name.sorted
    }

    /// Whether the words of `name` are these, with some cut to their initial: "S. Korea".
    fn abbreviates(&self, name: &Self) -> bool {
        let mut pairs = self.words.iter().zip(&name.words);
        self.words.len() == name.words.len()
            && pairs.clone().any(|(typed, word)| typed == word)
            && pairs
                .all(|(typed, word)| typed == word || typed.len() == 1 && word.starts_with(typed.as_str()))
    }

    fn begins(&self, name: &Self) -> bool {
        name.letters.starts_with(&self.letters)
            || !self.joined.is_empty() && name.joined.starts_with(&self.joined)
    }

    /// Whether each of these words begins some word of `name`.
    fn is_within(&self, name: &Self) -> bool {
        let begins_a_word = |typed: &String| name.words.iter().any(|word| word.starts_with(typed.as_str()));
        !self.words.is_empty() && self.words.iter().all(begins_a_word)
    }
}

static NAMES: LazyLock<Vec<(Country, Folded)>> = LazyLock::new(|| {
    let fold = |(index, name)| Folded { is_usual: index < 3, ..Folded::of(name) };
    Country::all()
        .flat_map(|country| country.names().enumerate().map(move |name| (country, fold(name))))
        .collect()
});

fn named(test: impl Fn(&Folded) -> bool) -> Vec<Country> {
    let mut countries: Vec<_> =
        NAMES.iter().filter(|(_, name)| test(name)).map(|&(country, _)| country).collect();
    countries.dedup();
    countries
}

/// The letters to add, drop, change or swap to turn one into the other.
fn slips(one: &[u8], other: &[u8]) -> usize {
    let mut table: Vec<Vec<usize>> = (0..=one.len()).map(|row| (row..=row + other.len()).collect()).collect();
    for (i, j) in (0..one.len()).flat_map(|i| (0..other.len()).map(move |j| (i, j))) {
        let changed = table[i][j] + usize::from(one[i] != other[j]);
        let is_swap = i > 0 && j > 0 && one[i] == other[j - 1] && one[i - 1] == other[j];
        let swapped = if is_swap { table[i - 1][j - 1] + 1 } else { changed };
        table[i + 1][j + 1] = changed.min(swapped).min(table[i][j + 1] + 1).min(table[i + 1][j] + 1);
    }
    table[one.len()][other.len()]
}

/// The countries whose names are the fewest slips away, if that is few for so long a text.
fn near_misses(typed: &Folded) -> Vec<Country> {
    let allowed = (typed.joined.len() / 4).min(3);
    let distance = |name: &Folded| {
        let is_near = name.joined.len().abs_diff(typed.joined.len()) <= allowed;
        is_near
            .then(|| slips(typed.joined.as_bytes(), name.joined.as_bytes()))
            .filter(|&slips| slips <= allowed)
    };
    let distances: Vec<_> =
        NAMES.iter().filter_map(|(country, name)| Some((distance(name)?, *country))).collect();
    let least = distances.iter().map(|&(slips, _)| slips).min();
    let nearest =
        distances.into_iter().filter(|&(slips, _)| Some(slips) == least).map(|(_, country)| country);
    nearest.collect::<BTreeSet<_>>().into_iter().collect()
}

/// The country that is named once a bracket and a title are left out, or else the near misses.
fn last_resort(text: &str, typed: &Folded) -> Vec<Country> {
    let mut words = Folded::of(text.split('(').next().unwrap_or(text)).words;
    words.retain(|word| !TITLES.contains(&word.as_str()));
    let bare = Folded::of(&words.join(" "));
    Some(named(|name| bare.is(name)))
        .filter(|countries| !countries.is_empty())
        .unwrap_or_else(|| near_misses(typed))
}

fn fold_typed(text: &str) -> Option<Folded> {
    let fits = text.trim().chars().count() <= MAX_TYPED_CHARS;
    fits.then(|| Folded::of(text)).filter(|typed| !typed.letters.is_empty())
}

/// Only a code or a whole name is a match, so that no guess is spent on what the player did not mean.
pub fn resolve(text: &str) -> Resolution {
    let Some(typed) = fold_typed(text) else { return Resolution::Unknown(Vec::new()) };
    if let Ok(country) = typed.letters.parse() {
        return Resolution::Match(country);
    }
    let tests: [&dyn Fn(&Folded) -> bool; 6] = [
        &|name| typed.letters == name.letters,
        &|name| typed.is(name),
        &|name| typed.abbreviates(name),
        &|name| typed.begins(name) && name.is_usual,
        &|name| typed.begins(name),
        &|name| typed.is_within(name),
    ];
    let found = tests.into_iter().map(named).enumerate().find(|(_, countries)| !countries.is_empty());
    let (test, mut countries) = found.unwrap_or_else(|| (tests.len(), last_resort(text, &typed)));
    countries.truncate(MAX_CANDIDATES);
    match countries[..] {
        [country] if test <= 2 => Resolution::Match(country),
        [_, _, ..] if test < tests.len() => Resolution::Ambiguous(countries),
        _ => Resolution::Unknown(countries),
    }
}

/// What the text may be on its way to, likeliest first. Names in `language` go before the others.
pub fn suggest(text: &str, language: &str) -> Vec<Country> {
    let Some(typed) = fold_typed(text) else { return Vec::new() };
    let mut usual: Vec<_> =
        Country::all().map(|country| (Folded::of(country.name(language)), country)).collect();
    usual.retain(|(name, _)| typed.begins(name));
    usual.sort_by(|(one, _), (other, _)| one.letters.cmp(&other.letters));
    let (whole, near) = match resolve(text) {
        Resolution::Match(country) => (Some(country), Vec::new()),
        Resolution::Ambiguous(countries) | Resolution::Unknown(countries) => (None, countries),
    };
    // Two letters are more often the start of a name than a code.
    let (whole, code) = if typed.letters.len() > 2 { (whole, None) } else { (None, whole) };
    usual.truncate(MAX_CANDIDATES - 1);
    let likely =
        whole.into_iter().chain(usual.into_iter().map(|(_, country)| country)).chain(code).chain(near);
    let mut seen = BTreeSet::new();
    likely
        .chain(named(|name| typed.is_within(name)))
        .filter(|&country| seen.insert(country))
        .take(MAX_CANDIDATES)
        .collect()
}
