//! An email address in its one spelling.

use std::str::FromStr;

use lettre::Address;
use unicode_normalization::UnicodeNormalization;

/// The longest that SMTP carries.
const MAX_BYTES: usize = 254;

/// In lower case, with its domain in ASCII. It cannot be printed by accident.
#[derive(Clone)]
pub struct Email(pub(super) Address);

impl Email {
    pub fn as_str(&self) -> &str {
        self.0.as_ref()
    }
}

impl FromStr for Email {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        const SHAPE: &str = "an email address looks like name@example.org, and has at most 254 characters";
        let is_invisible =
            |c: &char| matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}');
        let text: String = typed.nfkc().filter(|c| !is_invisible(c)).flat_map(char::to_lowercase).collect();
        let (user, domain) =
            text.split_once('@').map(|(user, domain)| (user.trim(), domain.trim())).ok_or(SHAPE)?;
        if user.contains(char::is_whitespace) || domain.contains(char::is_whitespace) {
            return Err("an email address has no space or line break inside it");
        }
        // Quotes and literal hosts are allowed in mail, but would give one mailbox many spellings.
        let Ok(url::Host::Domain(domain)) = url::Host::parse(domain.trim_end_matches('.')) else {
            return Err(SHAPE);
        };
        let is_plain = !user.contains('"') && user.len() + 1 + domain.len() <= MAX_BYTES;
        Address::new(user, domain).ok().filter(|_| is_plain).map(Self).ok_or(SHAPE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_the_same_however_it_was_typed() {
        for typed in
            [" Ann.Lee@Example.ORG\r\n", "ann.lee @ example.org.", "\u{feff}ann.lee＠example.org\u{a0}"]
        {
            assert_eq!(typed.parse::<Email>().unwrap().as_str(), "ann.lee@example.org", "{typed:?}");
        }
        assert_eq!("a@Bu\u{308}cher.example".parse::<Email>().unwrap().as_str(), "a@xn--bcher-kva.example");
    }

    #[test]
    fn what_is_not_one_plain_address_is_refused() {
        let long = format!("a@{}example.org", "abc.".repeat(70));
        for typed in [
            "",
            "ann",
            "@example.org",
            "ann lee@example.org",
            "a@example.org,b@example.org",
            "\"a\"@example.org",
            "a@[127.0.0.1]",
            "a@127.0.0.1",
            "Ann <a@example.org>",
            "a\0@example.org",
            &long,
        ] {
            assert!(typed.parse::<Email>().is_err(), "{typed:?}");
        }
    }
}
