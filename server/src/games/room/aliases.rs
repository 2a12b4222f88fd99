//! The generated names that the members of a class go by, such as "Brave Otter".

use hunchless_engine::Name;
use rand::Rng;
use rand::seq::SliceRandom;

use crate::runtime::primary_language;

/// By language, a line of first words and a line of second words. Any of the first can go with any of the second,
/// so the adjectives have one form for both genders. The first language is the default.
const WORDS: [(&str, &str); 3] = [
    ("en", include_str!("aliases/en.txt")),
    ("es", include_str!("aliases/es.txt")),
    ("pt", include_str!("aliases/pt.txt")),
];

fn words(tag: &str) -> (&'static str, &'static str) {
    let primary = primary_language(tag);
    WORDS.into_iter().find(|(language, _)| *language == primary).unwrap_or(WORDS[0])
}

/// The language on offer that is nearest to a tag such as `pt-BR`.
pub fn alias_language(tag: &str) -> &'static str {
    words(tag).0
}

/// Every name of a language, in a random order.
pub(super) fn aliases(language: &str, rng: &mut impl Rng) -> impl Iterator<Item = Name> {
    let (firsts, seconds) = words(language).1.split_once('\n').unwrap_or_default();
    let pair_up = |first| seconds.split_whitespace().map(move |second| (first, second));
    let mut pairs: Vec<_> = firsts.split_whitespace().flat_map(pair_up).collect();
    pairs.shuffle(rng);
    pairs.into_iter().filter_map(|(first, second)| format!("{first} {second}").parse().ok())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use hunchless_words::WordFilter;

    use super::*;

    #[test]
    fn each_language_has_576_names_that_pass_the_word_filter() {
        let filter = WordFilter::new("", "").unwrap();
        for (language, _) in WORDS {
            let names: HashSet<String> = aliases(language, &mut rand::rng()).map(String::from).collect();
            assert_eq!(names.len(), 576);
            assert_eq!(names.iter().find(|name| filter.is_offensive(name)), None);
        }
    }

    #[test]
    fn a_language_is_chosen_by_its_primary_tag() {
        assert_eq!([" PT-br", "es_MX", "de", ""].map(alias_language), ["pt", "es", "en", "en"]);
    }
}
