//! Decides which matches are offensive.

use std::ops::Range;
use std::sync::LazyLock;

use unicode_segmentation::UnicodeSegmentation;

use crate::dictionary::{Dictionary, Match};
use crate::list::{self, Entry, List, ListError};
use crate::reading::{Reading, Style, is_zero_width};

/// Shorter words are not looked for in compounds.
const MIN_COMPOUND_LETTERS: usize = 3;

static BUILT_IN: LazyLock<Lists> = LazyLock::new(|| {
    let blocked =
        [include_str!("../lists/en.txt"), include_str!("../lists/es.txt"), include_str!("../lists/pt.txt")];
    Lists::new(built_in(&blocked.concat()), built_in(include_str!("../lists/allowed.txt")))
});

static COMPANIONS: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::new(built_in(include_str!("../lists/companions.txt"))));

fn built_in(text: &str) -> Vec<Entry> {
    list::parse(text, List::Blocked).expect("the built-in lists are well formed")
}

/// Finds and masks offensive words. The built-in lists are compiled on first use, once per process.
///
/// ```
/// use hunchless_words::WordFilter;
///
/// let filter = WordFilter::new("turnip", "")?;
/// assert!(filter.is_offensive("TURN1PS"));
/// assert!(!filter.is_offensive("Scunthorpe"));
/// assert_eq!(filter.mask("Olá, turnip!"), "Olá, ******!");
/// # Ok::<(), hunchless_words::ListError>(())
/// ```
pub struct WordFilter {
    /// `None` when the filter is off.
    operator: Option<Lists>,
}

impl WordFilter {
    /// The built-in lists with an operator's, which win over them. Each is the text of a file with
    /// one word or phrase a line and `#` comments.
    pub fn new(blocked: &str, allowed: &str) -> Result<Self, ListError> {
        let blocked = list::parse(blocked, List::Blocked)?;
        let allowed = list::parse(allowed, List::Allowed)?;
        Ok(Self { operator: Some(Lists::new(blocked, allowed)) })
    }

    /// A filter that finds nothing.
    pub fn off() -> Self {
        Self { operator: None }
    }

    pub fn is_offensive(&self, text: &str) -> bool {
        !self.offences(text).is_empty()
    }

    /// Replaces each visible character of an offensive word with `*`. The result is never longer than
    /// `text`, in bytes or in characters as a person counts them.
    pub fn mask(&self, text: &str) -> String {
        let mut is_masked = vec![false; text.len()];
        for offence in self.offences(text) {
            is_masked[offence].fill(true);
        }
        let masked = text.grapheme_indices(true).map(|(start, character)| {
            let is_offending = is_masked[start..start + character.len()].contains(&true);
            match character {
                _ if !is_offending || character.starts_with(char::is_whitespace) => character,
                _ if character.chars().all(is_zero_width) => "",
                _ => "*",
            }
        });
        masked.collect()
    }

    /// Byte ranges of `text`, which may overlap.
    fn offences(&self, text: &str) -> Vec<Range<usize>> {
        let Some(operator) = &self.operator else { return Vec::new() };
        let written = Reading::new(text, Style::AsWritten);
        let disguised: Vec<Reading> = Style::disguises(text).map(|style| Reading::new(text, style)).collect();
        let readings = || disguised.iter().chain([&written]);

        let mut offences: Vec<_> = readings().flat_map(|reading| BUILT_IN.blocked_in(reading)).collect();
        BUILT_IN.remove_allowed(&mut offences, &written);
        offences.extend(readings().flat_map(|reading| operator.blocked_in(reading)));
        operator.remove_allowed(&mut offences, &written);
        offences
    }
}

struct Lists {
    blocked: Dictionary,
    allowed: Dictionary,
}

impl Lists {
    fn new(blocked: Vec<Entry>, allowed: Vec<Entry>) -> Self {
        Self { blocked: Dictionary::with_variants(blocked), allowed: Dictionary::new(allowed) }
    }

    fn blocked_in(&self, reading: &Reading) -> Vec<Range<usize>> {
        let matches = self.blocked.find_disguised(reading);
        if matches.is_empty() {
            return Vec::new();
        }
        let companions = COMPANIONS.find_exact(reading);
        let parts = matches.iter().filter(|found| may_be_compounded(found)).chain(&companions);
        let compounds = Compounds::new(reading, parts.map(|part| part.letters.clone()).collect());
        let stands_alone = |found: &&Match<'_>| {
            let Range { start, end } = found.letters;
            let (starts, ends) = if may_be_compounded(found) {
                (compounds.starts[start], compounds.ends[end])
            } else {
                (reading.starts_word(start), reading.ends_word(end))
            };
            (starts || found.entry.open_start) && (ends || found.entry.open_end)
        };
        matches.iter().filter(stands_alone).map(|found| found.source(reading)).collect()
    }

    /// Drops the offences that lie wholly inside an allowed word or phrase.
    fn remove_allowed(&self, offences: &mut Vec<Range<usize>>, written: &Reading) {
        if offences.is_empty() {
            return;
        }
        for found in self.allowed.find_exact(written) {
            let Range { mut start, mut end } = found.letters;
            while found.entry.open_start && start > 0 && !written.starts_word(start) {
                start -= 1;
            }
            while found.entry.open_end && !written.ends_word(end) {
                end += 1;
            }
            let word = Match { entry: found.entry, letters: start..end };
            if word.is_whole_word(written) {
                let allowed = word.source(written);
                offences.retain(|offence| offence.start < allowed.start || allowed.end < offence.end);
            }
        }
    }
}

fn may_be_compounded(found: &Match<'_>) -> bool {
    found.entry.letters.len() >= MIN_COMPOUND_LETTERS
}

/// Word segmentation: the positions that a chain of known words joins to the start of a word, and to
/// the end of one. So "big" + "ass" is a compound, and "cl" + "ass" is not.
struct Compounds {
    starts: Vec<bool>,
    ends: Vec<bool>,
}

impl Compounds {
    fn new(reading: &Reading, mut parts: Vec<Range<usize>>) -> Self {
        let positions = 0..=reading.letters.len();
        let mut starts: Vec<bool> = positions.clone().map(|index| reading.starts_word(index)).collect();
        let mut ends: Vec<bool> = positions.map(|index| reading.ends_word(index)).collect();
        parts.sort_by_key(|part| part.start);
        for part in &parts {
            starts[part.end] |= starts[part.start];
        }
        for part in parts.iter().rev() {
            ends[part.start] |= ends[part.end];
        }
        Self { starts, ends }
    }
}
