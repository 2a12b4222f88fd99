//! Sanitising of typed text, and serde support for types that are written as strings.

use unicode_normalization::UnicodeNormalization;

/// Whether `c` is an invisible or control character that could hide or reorder the text around it.
fn is_hidden(c: char) -> bool {
    let steers =
        matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}');
    let fills =
        matches!(c, '\u{ad}' | '\u{115f}' | '\u{1160}' | '\u{200b}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}');
    steers || fills || (c.is_control() && !c.is_whitespace())
}

/// Whether `c` is valid within emoji, braille or some script, but shows nothing by itself.
fn is_blank(c: char) -> bool {
    let joins = matches!(c, '\u{34f}' | '\u{200c}' | '\u{200d}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}');
    let selects = matches!(c, '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}');
    joins || selects || matches!(c, ' ' | '\u{17b4}' | '\u{17b5}' | '\u{2800}' | '\u{fff0}'..='\u{fffb}')
}

/// Typed text as one line in NFC, with hidden characters removed and whitespace collapsed. `None` if nothing
/// visible is left.
pub(crate) fn sanitize(typed: &str) -> Option<String> {
    let shown: String = typed.chars().filter(|&c| !is_hidden(c)).nfc().collect();
    let line = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    line.chars().any(|c| !is_blank(c)).then_some(line)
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
