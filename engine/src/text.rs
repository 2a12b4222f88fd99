//! Reading what people type and paste, and serde support for types that are written as strings.
//!
//! One rule says what is invisible, for names, chat, addresses and codes alike: Unicode's
//! `Default_Ignorable_Code_Point`. Prose keeps those of them that shape the characters beside them.

use icu_properties::props::{
    BinaryProperty, CanonicalCombiningClass, DefaultIgnorableCodePoint, EmojiComponent, EmojiModifier,
    EnumeratedProperty, ExtendedPictographic, GeneralCategory, Ideographic, JoinControl, JoiningType,
    VariationSelector,
};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// It looks like a space, but no property says so.
const BRAILLE_BLANK: char = '\u{2800}';
const ZERO_WIDTH_JOINER: char = '\u{200d}';
const KEYCAP: char = '\u{20e3}';
/// Tag characters after it spell a region's flag, such as Scotland's, up to a `CANCEL_TAG`.
const BLACK_FLAG: char = '\u{1f3f4}';
const CANCEL_TAG: char = '\u{e007f}';

/// Whether `c` shows nothing by itself. Unicode leaves the three annotation marks out of the property.
fn is_invisible(c: char) -> bool {
    DefaultIgnorableCodePoint::for_char(c) || matches!(c, '\u{fff9}'..='\u{fffb}')
}

fn blank_as_space(c: char) -> char {
    if c == BRAILLE_BLANK { ' ' } else { c }
}

/// Whether `c` is of a script whose letters join, such as Arabic or Mongolian.
fn is_cursive(c: char) -> bool {
    [JoiningType::DualJoining, JoiningType::LeftJoining, JoiningType::RightJoining]
        .contains(&JoiningType::for_char(c))
}

fn is_virama(c: char) -> bool {
    CanonicalCombiningClass::for_char(c) == CanonicalCombiningClass::Virama
}

/// Whether the invisible `c` is one that has a use in some script, or in emoji.
fn can_shape(c: char) -> bool {
    JoinControl::for_char(c) || VariationSelector::for_char(c) || EmojiComponent::for_char(c)
}

/// Where an invisible character stands.
#[derive(Clone, Copy)]
struct Context {
    /// The last letter or symbol before it, leaving out marks and skin tones.
    base: char,
    before: char,
    after: char,
}

/// Whether `c`, which `can_shape`, does so here.
fn shapes(c: char, Context { base, before, after }: Context) -> bool {
    let is_emoji = ExtendedPictographic::for_char;
    if JoinControl::for_char(c) {
        let in_word = (is_cursive(base) && is_cursive(after)) || is_virama(before) || is_virama(after);
        in_word || (c == ZERO_WIDTH_JOINER && is_emoji(base) && is_emoji(after))
    } else if VariationSelector::for_char(c) {
        is_emoji(before) || after == KEYCAP || Ideographic::for_char(before) || is_cursive(before)
    } else {
        base == BLACK_FLAG && before != CANCEL_TAG
    }
}

/// `text` in NFC, without the invisible characters that shape nothing.
fn without_strays(text: &str) -> String {
    let mut kept = String::new();
    let (mut base, mut before) = (' ', ' ');
    let mut rest = text.chars().peekable();
    while let Some(c) = rest.next() {
        let after = rest.peek().copied().unwrap_or(' ');
        if !is_invisible(c) {
            let is_mark = JoiningType::for_char(c) == JoiningType::Transparent || EmojiModifier::for_char(c);
            base = if is_mark { base } else { c };
        } else if !shapes(c, Context { base, before, after }) {
            continue;
        }
        kept.push(c);
        before = c;
    }
    kept.nfc().collect()
}

/// Typed prose as one line in NFC, with invisible characters removed and whitespace collapsed. `None` if
/// nothing visible is left.
pub(crate) fn sanitize(typed: &str) -> Option<String> {
    let is_useless = |c: char| (is_invisible(c) && !can_shape(c)) || (c.is_control() && !c.is_whitespace());
    let mut text: String = typed.chars().filter(|&c| !is_useless(c)).map(blank_as_space).nfc().collect();
    // Removing a character can leave another stray, and what is stored must read back the same.
    loop {
        let cleaner = without_strays(&text);
        if cleaner == text {
            break;
        }
        text = cleaner;
    }
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    (!line.is_empty()).then_some(line)
}

/// The number of characters that a person sees in `text`: its extended grapheme clusters.
pub(crate) fn seen_length(text: &str) -> usize {
    text.graphemes(true).count()
}

/// What two names have in common if they differ only in case or width.
pub(crate) fn folded(name: &str) -> String {
    name.nfkc().collect::<String>().to_uppercase()
}

/// An address or a code in NFKC, so that full-width letters are ordinary ones, with nothing invisible in it.
pub fn plain(typed: &str) -> String {
    typed.chars().filter(|&c| !is_invisible(c)).map(blank_as_space).nfkc().collect()
}

/// A decimal digit of any script as its ASCII digit, and any other character as it is.
fn ascii_digit(c: char) -> char {
    let is_digit = |c: &char| GeneralCategory::for_char(*c) == GeneralCategory::DecimalNumber;
    // Unicode guarantees that each script's digits are ten code points in a row, from zero up.
    match ('\0'..=c).rev().take_while(is_digit).count() {
        0 => c,
        place => char::from(b"0123456789"[(place - 1) % 10]),
    }
}

/// Finds the one code in `typed`, which may be a link or a sentence. The code is all of the text, or one word
/// of it, or two words in a row. `read` is given each of those as bare letters and digits, in upper case.
///
/// ```
/// use hunchless_engine::text::find_code;
///
/// let pin = |word: &str| word.parse::<u16>().ok().filter(|_| word.len() == 4);
/// assert_eq!(find_code("Your PIN is ١٢٣٤.", pin), Some(1234));
/// assert_eq!(find_code("1234 or 5678?", pin), None);
/// ```
pub fn find_code<Code: PartialEq>(typed: &str, read: impl Fn(&str) -> Option<Code>) -> Option<Code> {
    let text: String = plain(typed).to_uppercase().chars().map(ascii_digit).collect();
    let words: Vec<String> = text
        .split(|c: char| !c.is_ascii_alphanumeric() && c != '-')
        .map(|word| word.replace('-', ""))
        .filter(|word| !word.is_empty())
        .collect();
    let codes = |run: usize| words.windows(run).filter_map(|words| read(&words.concat())).collect::<Vec<_>>();
    let mut found = [words.len().max(1), 1, 2].into_iter().map(codes).find(|codes| !codes.is_empty())?;
    found.dedup();
    found.pop().filter(|_| found.is_empty())
}

/// Implements the `String` conversions that serde's `try_from` and `into` need, through `FromStr` and
/// `Display`.
macro_rules! as_text {
    ($($name:ty),+) => {$(
        impl TryFrom<String> for $name {
            type Error = <Self as std::str::FromStr>::Err;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }

        impl From<$name> for String {
            fn from(value: $name) -> Self {
                value.to_string()
            }
        }
    )+};
}
pub(crate) use as_text;

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn no_invisible_character_survives_in_or_around_latin_letters() {
        let invisible: Vec<char> = ('\0'..=char::MAX).filter(|&c| is_invisible(c)).collect();
        assert!(invisible.len() > 4000);
        for c in invisible {
            let typed = format!("{c}An{c}n 7{c}{c}");
            assert_eq!((sanitize(&typed).as_deref(), &*plain(&typed)), (Some("Ann 7"), "Ann 7"), "{c:?}");
        }
    }

    #[test]
    fn what_shapes_a_word_or_an_emoji_stays() {
        for text in [
            "علی\u{200c}رضا",
            "نامه\u{654}\u{200c}ها",
            "क्\u{200d}ष",
            "র\u{200d}্যাব",
            "葛\u{e0100}城",
            "👨\u{200d}👩\u{200d}👧\u{200d}👦",
            "👩🏽\u{200d}🚀",
            "🏳\u{fe0f}\u{200d}🌈",
            "🤷\u{200d}♀\u{fe0f}",
            "7\u{fe0f}\u{20e3}",
            "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
        ] {
            assert_eq!(sanitize(text).as_deref(), Some(text));
            assert_eq!(sanitize(&format!("\u{200c}{text}\u{200d}")).as_deref(), Some(text));
        }
    }

    #[test]
    fn digits_of_every_script_are_read() {
        for typed in ["٠١٢٧٨٩", "۰۱۲۷۸۹", "०१२७८९", "๐๑๒๗๘๙", "０１２７８９", "𝟘𝟙𝟚𝟟𝟠𝟡"]
        {
            assert_eq!(find_code(typed, |word| Some(word.to_owned())).as_deref(), Some("012789"));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn sanitized_text_reads_back_the_same(
            typed in "[a یक\u{94d}\u{dd9}\u{dca}\u{301}\u{200b}-\u{200d}\u{fe0f}\u{20e3}\u{2800}👩🏽🏴\u{e0067}]{0,8}"
        ) {
            if let Some(line) = sanitize(&typed) {
                prop_assert!(!line.chars().all(is_invisible));
                prop_assert_eq!(sanitize(&line), Some(line));
            }
        }
    }
}
