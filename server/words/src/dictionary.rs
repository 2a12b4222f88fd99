//! Finds a list's entries in a reading.
//!
//! Aho-Corasick searches a skeleton of the reading, with the gaps removed and each run of one letter
//! collapsed. Every candidate is then checked against the letters that it came from.

use std::ops::Range;

use aho_corasick::{AhoCorasick, AhoCorasickKind};

use crate::list::Entry;
use crate::reading::{Gap, Letter, Reading, WILDCARD};

/// Shorter words are not looked for with a doubled or starred letter: too many are other words.
const MIN_LOOSE_LETTERS: usize = 4;
/// Shorter words are found only as written, so that "C U" and the flag of Cuba pass.
const MIN_DISGUISED_LETTERS: usize = 3;
/// A longer word turns up in a random id too seldom to matter.
const MAX_CHANCE_HEX_DIGITS: usize = 5;

pub struct Match<'a> {
    pub entry: &'a Entry,
    /// Indices into the reading's letters.
    pub letters: Range<usize>,
}

impl Match<'_> {
    /// Its bytes in the text.
    pub fn source(&self, reading: &Reading) -> Range<usize> {
        reading.letters[self.letters.start].source.start..reading.letters[self.letters.end - 1].source.end
    }

    pub fn is_whole_word(&self, reading: &Reading) -> bool {
        reading.starts_word(self.letters.start) && reading.ends_word(self.letters.end)
    }
}

pub struct Dictionary {
    entries: Vec<Entry>,
    automaton: AhoCorasick,
}

impl Dictionary {
    pub fn new(entries: Vec<Entry>) -> Self {
        let skeletons = entries.iter().map(|entry| runs(&entry.letters).map(|run| run[0].value));
        let automaton = AhoCorasick::builder()
            // The quickest kind to build.
            .kind(Some(AhoCorasickKind::NoncontiguousNFA))
            .prefilter(false)
            .build(skeletons.map(String::from_iter))
            .expect("the limits on a list keep it far below the automaton's");
        Self { entries, automaton }
    }

    /// Also holds each entry's plural, and each with its first vowel starred out.
    pub fn with_variants(mut entries: Vec<Entry>) -> Self {
        let plurals: Vec<Entry> = entries.iter().flat_map(Entry::plurals).collect();
        let starred: Vec<Entry> = entries.iter().filter_map(starred).collect();
        entries.extend(plurals.into_iter().chain(starred));
        Self::new(entries)
    }

    /// The entries that are there letter for letter and gap for gap, within a word or not.
    pub fn find_exact(&self, reading: &Reading) -> Vec<Match<'_>> {
        let mut matches = self.candidates(reading);
        matches.retain(|found| {
            let letters = &reading.letters[found.letters.clone()];
            let listed = &found.entry.letters;
            letters.iter().map(|letter| letter.value).eq(listed.iter().map(|letter| letter.value))
                && letters.iter().zip(listed).skip(1).all(|(a, b)| is_apart(a) == is_apart(b))
        });
        matches
    }

    /// The entries that are there, perhaps stretched or spaced out, within a word or not.
    pub fn find_disguised(&self, reading: &Reading) -> Vec<Match<'_>> {
        let mut matches = self.candidates(reading);
        matches.retain(|found| {
            let letters = &reading.letters[found.letters.clone()];
            let is_too_short = found.entry.letters.len() < MIN_DISGUISED_LETTERS && !is_as_written(letters);
            !is_too_short
                && !is_hex_or_number(letters)
                && repeats_fit(found.entry, letters)
                && gaps_fit(found, reading)
        });
        matches
    }

    fn candidates(&self, reading: &Reading) -> Vec<Match<'_>> {
        let mut skeleton = String::new();
        // For each byte of the skeleton, the letters of its run.
        let mut run_at: Vec<Range<usize>> = Vec::new();
        let mut next = 0;
        for run in runs(&reading.letters) {
            skeleton.push(run[0].value);
            run_at.resize(skeleton.len(), next..next + run.len());
            next += run.len();
        }
        let mut matches = Vec::new();
        for found in self.automaton.find_overlapping_iter(&skeleton) {
            let entry = &self.entries[found.pattern().as_usize()];
            let ranges = extents(entry, &run_at[found.start()], &run_at[found.end() - 1], reading);
            matches.extend(ranges.into_iter().map(|letters| Match { entry, letters }));
        }
        matches
    }
}

/// Where an entry may start and end. Its first and last runs can be shared with the words beside it,
/// as in "this shop", so each end is tried at the entry's own length, at the nearest word boundary
/// and at the end of the run.
fn extents(entry: &Entry, first: &Range<usize>, last: &Range<usize>, reading: &Reading) -> Vec<Range<usize>> {
    let first_needs = runs(&entry.letters).next().map_or(0, <[Letter]>::len);
    let last_needs = runs(&entry.letters).next_back().map_or(0, <[Letter]>::len);
    if first.len() < first_needs || last.len() < last_needs {
        return Vec::new();
    }
    let latest_start = first.end - first_needs;
    let earliest_end = last.start + last_needs;
    let word_start = (first.start..=latest_start).rfind(|&index| reading.starts_word(index));
    let word_end = (earliest_end..=last.end).find(|&index| reading.ends_word(index));
    let mut starts = vec![latest_start, word_start.unwrap_or(first.start), first.start];
    let mut ends = vec![earliest_end, word_end.unwrap_or(last.end), last.end];
    starts.dedup();
    ends.dedup();
    let pairs = starts.iter().flat_map(|&start| ends.iter().map(move |&end| start..end));
    pairs.filter(|range| !range.is_empty()).collect()
}

fn runs(letters: &[Letter]) -> impl DoubleEndedIterator<Item = &[Letter]> {
    letters.chunk_by(|a, b| a.value == b.value)
}

fn is_vowel(letter: &Letter) -> bool {
    matches!(letter.value, 'a' | 'e' | 'i' | 'o' | 'u')
}

fn is_apart(letter: &Letter) -> bool {
    letter.gap != Gap::None
}

fn starred(entry: &Entry) -> Option<Entry> {
    let vowel = entry.letters.iter().position(is_vowel)?;
    if vowel == 0 || entry.letters.len() < MIN_LOOSE_LETTERS {
        return None;
    }
    let mut starred = entry.clone();
    starred.letters[vowel].value = WILDCARD;
    Some(starred)
}

fn is_as_written(letters: &[Letter]) -> bool {
    letters.iter().all(|letter| letter.written.to_lowercase().eq([letter.value]))
}

/// "455" and "a55" are more often a number and part of an id than leetspeak.
fn is_hex_or_number(letters: &[Letter]) -> bool {
    let is_number = letters.iter().all(|letter| letter.written.is_ascii_digit());
    let is_hex = letters.iter().all(|letter| letter.written.is_ascii_hexdigit());
    (is_number || is_hex && letters.len() <= MAX_CHANCE_HEX_DIGITS)
        && letters.iter().any(|letter| letter.written.is_ascii_digit() && letter.written != letter.value)
}

/// Three of a letter are always a stretch. Two often make another word ("Bonner"), so they count
/// only for a vowel or the last letter, or in an entry that is safe to find anywhere.
fn repeats_fit(entry: &Entry, letters: &[Letter]) -> bool {
    let last = runs(&entry.letters).count() - 1;
    let is_long = entry.letters.len() >= MIN_LOOSE_LETTERS;
    runs(&entry.letters).zip(runs(letters)).enumerate().all(|(index, (listed, found))| {
        let may_double = is_vowel(&listed[0]) || index == last || entry.open_start && entry.open_end;
        let is_stretch = found.len() > listed.len() && (found.len() > 2 || is_long && may_double);
        // Ñ is a letter of its own: "cono" is a cone.
        let lacks_tilde = listed[0].value == 'n' && listed[0].has_tilde && !found[0].has_tilde;
        (found.len() == listed.len() || is_stretch) && !lacks_tilde
    })
}

/// A phrase may have its own gaps or none. Any word may be spelt out letter by letter. Only an entry
/// with an open end may be broken elsewhere, since two names often spell a short word ("Wan K.").
fn gaps_fit(found: &Match<'_>, reading: &Reading) -> bool {
    let entry = found.entry;
    let letters = &reading.letters[found.letters.clone()];
    let has_only_listed_gaps =
        runs(&entry.letters).zip(runs(letters)).enumerate().all(|(index, (listed, run))| {
            let gaps = |run: &[Letter]| run[usize::from(index == 0)..].iter().filter(|l| is_apart(l)).count();
            gaps(run) <= gaps(listed)
        });
    if has_only_listed_gaps {
        return true;
    }
    if entry.letters.len() < MIN_DISGUISED_LETTERS {
        return false;
    }
    let is_spelt_out = letters[1..].iter().all(is_apart);
    let mut pieces = letters.chunk_by(|_, next| !is_apart(next));
    let may_break =
        (entry.open_start || entry.open_end) && pieces.all(|piece| !piece.iter().all(Letter::is_sign));
    (is_spelt_out || may_break) && found.is_whole_word(reading)
}
