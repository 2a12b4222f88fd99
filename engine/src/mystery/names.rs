//! Matches typed text to a country: exactly, by prefix, or by edit distance.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::Serialize;

use super::normalized::{FLAG_LETTERS, Normalized};
use super::spelling::distance;
use crate::country::Country;
use crate::tsv;

/// Longer input is not matched at all. The longest official name has about sixty characters.
const MAX_TYPED_CHARS: usize = 100;
const MAX_CANDIDATES: usize = 8;
/// Fewer letters than this are not taken for the start of another place's name.
const MIN_PLACE_PREFIX: usize = 5;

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
    /// The text names a place that is not one of the game's countries, such as French Guiana.
    NotInGame,
}

/// `{"match": "CI", "candidates": []}`, or `{"match": null, "candidates": ["CD", "CG"]}`. `NotInGame` adds
/// `"not_in_game": true`.
impl Serialize for Resolution {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Shape<'a> {
            r#match: Option<Country>,
            candidates: &'a [Country],
            #[serde(skip_serializing_if = "std::ops::Not::not")]
            not_in_game: bool,
        }
        let (r#match, candidates) = match self {
            Self::Match(country) => (Some(*country), &[][..]),
            Self::Ambiguous(candidates) | Self::Unknown(candidates) => (None, &candidates[..]),
            Self::NotInGame => (None, &[][..]),
        };
        Shape { r#match, candidates, not_in_game: *self == Self::NotInGame }.serialize(serializer)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// A name that the game displays.
    Usual,
    Alias,
    Official,
}

struct Name {
    country: Country,
    kind: Kind,
    text: Normalized,
}

static NAMES: LazyLock<Vec<Name>> = LazyLock::new(|| {
    let mut names = Vec::new();
    for country in Country::all() {
        let name = |kind| move |text| Name { country, kind, text: Normalized::of(text) };
        names.extend(country.usual_names().map(name(Kind::Usual)));
        names.extend(country.aliases().map(name(Kind::Alias)));
        names.extend(country.official_names().map(name(Kind::Official)));
    }
    names
});

/// The names of the places that are not in the game.
static OTHER_PLACES: LazyLock<Vec<Normalized>> = LazyLock::new(|| {
    let rows = tsv::rows(include_str!("../../data/other-places.tsv"));
    rows.flat_map(|[_code, names]| tsv::items(names, '|')).map(Normalized::of).collect()
});

fn named(test: impl Fn(&Name) -> bool) -> Vec<Country> {
    let mut countries: Vec<_> = NAMES.iter().filter(|name| test(name)).map(|name| name.country).collect();
    countries.dedup();
    countries
}

/// The countries that pass the first of `tests` that any country passes, up to `MAX_CANDIDATES`.
fn first_matches(tests: &[&dyn Fn(&Name) -> bool]) -> Option<Vec<Country>> {
    let mut countries = tests.iter().map(|&test| named(test)).find(|countries| !countries.is_empty())?;
    countries.truncate(MAX_CANDIDATES);
    Some(countries)
}

/// Official names are left out, or "est" would be within every "Estado de".
fn is_within(typed: &Normalized, name: &Name) -> bool {
    name.kind != Kind::Official && typed.is_within(&name.text)
}

/// What `typed` is a whole name of, if anything.
fn by_whole_name(typed: &Normalized) -> Option<Resolution> {
    let tests: [&dyn Fn(&Name) -> bool; 3] =
        [&|name| typed.letters == name.text.letters, &|name| typed.is(&name.text), &|name| {
            typed.abbreviates(&name.text)
        }];
    match first_matches(&tests) {
        Some(countries) if countries.len() == 1 => Some(Resolution::Match(countries[0])),
        Some(countries) => Some(Resolution::Ambiguous(countries)),
        None => OTHER_PLACES
            .iter()
            .any(|place| typed.is(place) || typed.abbreviates(place))
            .then_some(Resolution::NotInGame),
    }
}

/// Reads a name that is followed by another, as in "Republic of China (Taiwan)" or "Holland / Netherlands".
fn by_two_names(text: &str) -> Option<Resolution> {
    use Resolution::{Ambiguous, Match, NotInGame, Unknown};
    let (first, second) = text.split_once(['(', '/'])?;
    let [first, second] = [first, second].map(|part| by_whole_name(&normalize_input(part)?));
    Some(match (first?, second) {
        (NotInGame, _) | (_, Some(NotInGame)) => NotInGame,
        (Match(one), Some(Match(other))) if one == other => Match(one),
        (Match(one), Some(Match(other))) => Ambiguous(vec![one, other]),
        (Ambiguous(all), Some(Match(one))) if all.contains(&one) => Match(one),
        (Match(one), _) => Unknown(vec![one]),
        (doubtful, _) => doubtful,
    })
}

/// What `typed` is the start of a name of, if anything.
fn by_prefix(typed: &Normalized) -> Option<Resolution> {
    let tests: [&dyn Fn(&Name) -> bool; 4] = [
        &|name| name.kind == Kind::Usual && typed.begins(&name.text),
        &|name| name.kind == Kind::Alias && typed.begins(&name.text),
        &|name| is_within(typed, name),
        &|name| typed.begins(&name.text),
    ];
    match first_matches(&tests) {
        Some(countries) if countries.len() == 1 => Some(Resolution::Unknown(countries)),
        Some(countries) => Some(Resolution::Ambiguous(countries)),
        None if typed.letters.len() < MIN_PLACE_PREFIX => None,
        None => OTHER_PLACES.iter().any(|place| typed.begins(place)).then_some(Resolution::NotInGame),
    }
}

/// The countries that match once a parenthesis and titles such as "republic" are removed, if any do.
fn by_bare_name(text: &str) -> Option<Resolution> {
    let mut words = Normalized::of(text.split('(').next().unwrap_or(text)).words;
    words.retain(|word| !TITLES.contains(&word.as_str()));
    let bare = Normalized::of(&words.join(" "));
    first_matches(&[&|name| bare.is(&name.text)]).map(Resolution::Unknown)
}

/// The countries whose names are spelt most like `typed`, unless another place's is nearer.
fn by_spelling(typed: &Normalized) -> Resolution {
    let to = |name: &Normalized| distance(&typed.joined, &name.joined);
    let near: Vec<_> = NAMES.iter().filter_map(|name| Some((to(&name.text)?, name.country))).collect();
    let least = near.iter().map(|&(distance, _)| distance).min();
    let mut places = OTHER_PLACES.iter().filter_map(to);
    if places.any(|place| least.is_none_or(|country| place < country)) {
        return Resolution::NotInGame;
    }
    let nearest = near.into_iter().filter(|&(distance, _)| Some(distance) == least);
    let countries: BTreeSet<_> = nearest.map(|(_, country)| country).collect();
    Resolution::Unknown(countries.into_iter().take(MAX_CANDIDATES).collect())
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
    if typed.letters.len() == 2 && text.contains(|c| FLAG_LETTERS.contains(&c)) {
        return Resolution::NotInGame;
    }
    by_whole_name(&typed)
        .or_else(|| by_two_names(text))
        .or_else(|| by_prefix(&typed))
        .or_else(|| by_bare_name(text))
        .unwrap_or_else(|| by_spelling(&typed))
}

/// Autocomplete suggestions for `text`, likeliest first. Names in `language` go before the others.
pub fn suggest(text: &str, language: &str) -> Vec<Country> {
    let Some(typed) = normalize_input(text) else { return Vec::new() };
    let (mut whole, near) = match resolve(text) {
        Resolution::Match(country) => (Some(country), Vec::new()),
        Resolution::Ambiguous(countries) | Resolution::Unknown(countries) => (None, countries),
        Resolution::NotInGame => return Vec::new(),
    };
    let mut usual: Vec<_> =
        Country::all().map(|country| (Normalized::of(country.name(language)), country)).collect();
    usual.retain(|(name, _)| typed.begins(name));
    usual.sort_by(|(one, _), (other, _)| one.letters.cmp(&other.letters));
    // Two letters are more often the start of a name than a code.
    let code = whole.take_if(|_| typed.letters.len() <= 2);
    usual.truncate(MAX_CANDIDATES - 1);
    let likely =
        whole.into_iter().chain(usual.into_iter().map(|(_, country)| country)).chain(code).chain(near);
    let mut seen = BTreeSet::new();
    likely
        .chain(named(|name| is_within(&typed, name)))
        .filter(|&country| seen.insert(country))
        .take(MAX_CANDIDATES)
        .collect()
}
