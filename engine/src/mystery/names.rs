//! Matches typed text to a country: exactly, by prefix, or by edit distance.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::country::Country;

/// Longer input is not matched at all. The longest official name has about sixty characters.
const MAX_TYPED_CHARS: usize = 100;
const MAX_CANDIDATES: usize = 8;

/// Articles, prepositions and conjunctions, which matching ignores.
const STOP_WORDS: [&str; 19] = [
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
    /// The text matches no name. These countries are the closest, and the list may be empty.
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

/// Text normalised for matching: without case, accents or punctuation.
struct Normalized {
    /// Every letter, in order.
    letters: String,
    /// The words other than stop words, with abbreviations expanded.
    words: Vec<String>,
    /// `words` concatenated in their typed order. `sorted` has them in alphabetical order.
    joined: String,
    sorted: String,
    /// Whether this is a name that the game displays, rather than an alias.
    is_usual: bool,
}

impl Normalized {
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

static NAMES: LazyLock<Vec<(Country, Normalized)>> = LazyLock::new(|| {
    let mut names = Vec::new();
    for country in Country::all() {
        for name in country.usual_names() {
            names.push((country, Normalized { is_usual: true, ..Normalized::of(name) }));
        }
        for alias in country.aliases() {
            names.push((country, Normalized::of(alias)));
        }
    }
    names
});

fn named(test: impl Fn(&Normalized) -> bool) -> Vec<Country> {
    let mut countries: Vec<_> =
        NAMES.iter().filter(|(_, name)| test(name)).map(|&(country, _)| country).collect();
    countries.dedup();
    countries
}

/// The countries that pass the first of `tests` that any country passes, up to `MAX_CANDIDATES`.
fn first_matches(tests: &[&dyn Fn(&Normalized) -> bool]) -> Option<Vec<Country>> {
    let mut countries = tests.iter().map(|&test| named(test)).find(|countries| !countries.is_empty())?;
    countries.truncate(MAX_CANDIDATES);
    Some(countries)
}

/// The Damerau-Levenshtein distance (optimal string alignment): insertions, deletions, substitutions and
/// adjacent swaps.
fn edit_distance(one: &[u8], other: &[u8]) -> usize {
    let mut table: Vec<Vec<usize>> = (0..=one.len()).map(|row| (row..=row + other.len()).collect()).collect();
    for (i, j) in (0..one.len()).flat_map(|i| (0..other.len()).map(move |j| (i, j))) {
        let changed = table[i][j] + usize::from(one[i] != other[j]);
        let is_swap = i > 0 && j > 0 && one[i] == other[j - 1] && one[i - 1] == other[j];
        let swapped = if is_swap { table[i - 1][j - 1] + 1 } else { changed };
        table[i + 1][j + 1] = changed.min(swapped).min(table[i][j + 1] + 1).min(table[i + 1][j] + 1);
    }
    table[one.len()][other.len()]
}

/// The countries at the smallest edit distance, allowing one edit per four letters and at most three.
fn near_misses(typed: &Normalized) -> Vec<Country> {
    let allowed = (typed.joined.len() / 4).min(3);
    let distance = |name: &Normalized| {
        let is_near = name.joined.len().abs_diff(typed.joined.len()) <= allowed;
        is_near
            .then(|| edit_distance(typed.joined.as_bytes(), name.joined.as_bytes()))
            .filter(|&edits| edits <= allowed)
    };
    let distances: Vec<_> =
        NAMES.iter().filter_map(|(country, name)| Some((distance(name)?, *country))).collect();
    let least = distances.iter().map(|&(edits, _)| edits).min();
    let nearest =
        distances.into_iter().filter(|&(edits, _)| Some(edits) == least).map(|(_, country)| country);
    nearest.collect::<BTreeSet<_>>().into_iter().collect()
}

/// The fallback: countries that match once a parenthesis and titles such as "republic" are removed, or else
/// the near misses.
fn last_resort(text: &str, typed: &Normalized) -> Vec<Country> {
    let mut words = Normalized::of(text.split('(').next().unwrap_or(text)).words;
    words.retain(|word| !TITLES.contains(&word.as_str()));
    let bare = Normalized::of(&words.join(" "));
    let countries = named(|name| bare.is(name));
    if countries.is_empty() { near_misses(typed) } else { countries }
}

fn normalize_input(text: &str) -> Option<Normalized> {
    let fits = text.trim().chars().count() <= MAX_TYPED_CHARS;
    fits.then(|| Normalized::of(text)).filter(|typed| !typed.letters.is_empty())
}

/// Resolves a guess. Only a country code or a whole name is a `Match`, so that no guess is spent on a country
/// that the player did not mean.
pub fn resolve(text: &str) -> Resolution {
    let Some(typed) = normalize_input(text) else { return Resolution::Unknown(Vec::new()) };
    if let Ok(country) = typed.letters.parse() {
        return Resolution::Match(country);
    }
    let whole_name_tests: [&dyn Fn(&Normalized) -> bool; 3] =
        [&|name| typed.letters == name.letters, &|name| typed.is(name), &|name| typed.abbreviates(name)];
    if let Some(countries) = first_matches(&whole_name_tests) {
        return match countries[..] {
            [country] => Resolution::Match(country),
            _ => Resolution::Ambiguous(countries),
        };
    }
    let prefix_tests: [&dyn Fn(&Normalized) -> bool; 3] =
        [&|name| typed.begins(name) && name.is_usual, &|name| typed.begins(name), &|name| {
            typed.is_within(name)
        }];
    if let Some(countries) = first_matches(&prefix_tests) {
        return match countries[..] {
            [_] => Resolution::Unknown(countries),
            _ => Resolution::Ambiguous(countries),
        };
    }
    let mut countries = last_resort(text, &typed);
    countries.truncate(MAX_CANDIDATES);
    Resolution::Unknown(countries)
}

/// Autocomplete suggestions for `text`, likeliest first. Names in `language` go before the others.
pub fn suggest(text: &str, language: &str) -> Vec<Country> {
    let Some(typed) = normalize_input(text) else { return Vec::new() };
    let mut usual: Vec<_> =
        Country::all().map(|country| (Normalized::of(country.name(language)), country)).collect();
    usual.retain(|(name, _)| typed.begins(name));
    usual.sort_by(|(one, _), (other, _)| one.letters.cmp(&other.letters));
    let (mut whole, near) = match resolve(text) {
        Resolution::Match(country) => (Some(country), Vec::new()),
        Resolution::Ambiguous(countries) | Resolution::Unknown(countries) => (None, countries),
    };
    // Two letters are more often the start of a name than a code.
    let code = whole.take_if(|_| typed.letters.len() <= 2);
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
