//! A pasted list of names for a board's squares: cleaned, compared with one another, and put to the word filter.
//!
//! The browser cuts the list into names. Here it is cut at commas and line feeds only, so that all else reaches the
//! server, as it can through the API.

#![no_main]

use std::collections::HashSet;
use std::sync::LazyLock;

use hunchless_engine::studio::{BoardText, Labels, TextError};
use hunchless_engine::{Name, Size};
use hunchless_words::WordFilter;
use unicode_normalization::{UnicodeNormalization, is_nfc};
use unicode_segmentation::UnicodeSegmentation;

/// The limit that the API documents.
const MAX_CHARS: usize = 16;
/// An operator's word, which no built-in list can excuse.
const BLOCKED: &str = "turnip";

static FILTER: LazyLock<WordFilter> =
    LazyLock::new(|| WordFilter::new(BLOCKED, "").expect("one word is a list"));

fn clean(names: impl Iterator<Item = String>) -> Result<Vec<Option<String>>, TextError> {
    let labels = Labels { names: Some(names.map(Some).collect()), ..Labels::default() };
    let text = BoardText { labels, lines: None }.clean(Size::default().grid())?;
    Ok(text.labels.names.unwrap_or_default())
}

fn seen_length(text: &str) -> usize {
    text.graphemes(true).count()
}

fn check_name(name: &str) {
    assert!((1..=MAX_CHARS).contains(&seen_length(name)), "{name:?}");
    assert!(is_nfc(name) && !name.contains(char::is_control), "{name:?}");
    assert!(name.split(' ').eq(name.split_whitespace()), "{name:?}");
    assert!(FILTER.is_offensive(&format!("{name} {BLOCKED}")), "{name:?} hides a word");
}

fn check_mask(text: &str) {
    let masked = FILTER.mask(text);
    assert!(masked.len() <= text.len() && seen_length(&masked) <= seen_length(text), "{masked:?}");
    assert!(masked == text || FILTER.is_offensive(text), "{masked:?}");
}

libfuzzer_sys::fuzz_target!(|pasted: &str| {
    check_mask(pasted);
    let typed = || pasted.split([',', '\n']);
    let cleaned = clean(typed().map(String::from));
    // What an editor or a file system does to text on its way changes nothing.
    assert_eq!(clean(typed().map(|name| format!("\u{feff}\t{name}\u{a0}\r"))), cleaned);
    assert_eq!(clean(typed().map(|name| name.nfd().collect())), cleaned);

    let Ok(names) = cleaned else { return };
    assert_eq!(clean(names.iter().cloned().map(Option::unwrap_or_default)).as_ref(), Ok(&names));
    let mut taken = HashSet::new();
    for (cell, typed) in typed().enumerate() {
        // No name is lost or moves to another square, and a square's name is cleaned as a player's is.
        let name = names.get(cell).cloned().flatten();
        assert_eq!(name, typed.parse::<Name>().ok().map(String::from));
        if let Some(name) = name {
            check_name(&name);
            assert!(taken.insert(name.to_uppercase()), "{name:?} is there twice");
        }
    }
});
