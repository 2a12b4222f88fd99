//! An email address in its one spelling.

use std::str::FromStr;

use hunchless_engine::text::plain;
use lettre::Address;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EmailError {
    #[error("an email address looks like name@example.org, and has at most {MAX_BYTES} characters")]
    Malformed,
    #[error("an email address has no space or line break inside it")]
    Spaced,
    #[error("the domain after the @ is incomplete: it needs an ending such as .com or .org")]
    IncompleteDomain,
}

/// The address without what mail programs and sentences put around it: a name and angle brackets, quotes,
/// `mailto:` or a comma. If the name holds another address, all of the text is returned, to be refused.
fn unwrapped(text: &str) -> &str {
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || ",;.".contains(c)).trim_start();
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    let text =
        [('"', '"'), ('“', '”'), ('\'', '\''), ('(', ')')].into_iter().find_map(inside).unwrap_or(text);
    let (name, address) = text.strip_suffix('>').and_then(|text| text.rsplit_once('<')).unwrap_or(("", text));
    let address = address.trim().trim_start_matches("mailto:");
    if name.contains('@') && name.trim().trim_matches(['"', '\'']) != address { text } else { address }
}

impl FromStr for Email {
    type Err = EmailError;

    fn from_str(typed: &str) -> Result<Self, EmailError> {
        let text: String = plain(typed).chars().flat_map(char::to_lowercase).collect();
        let (user, domain) = unwrapped(&text).split_once('@').ok_or(EmailError::Malformed)?;
        let (user, domain) = (user.trim(), domain.trim());
        if user.contains(char::is_whitespace) || domain.contains(char::is_whitespace) {
            return Err(EmailError::Spaced);
        }
        // Quotes and literal hosts are allowed in mail, but would give one mailbox many spellings.
        let Ok(url::Host::Domain(domain)) = url::Host::parse(domain.trim_end_matches('.')) else {
            return Err(EmailError::Malformed);
        };
        let is_plain = !user.contains('"') && user.len() + 1 + domain.len() <= MAX_BYTES;
        let address = Address::new(user, &domain).ok().filter(|_| is_plain).ok_or(EmailError::Malformed)?;
        // No top-level domain has only one letter.
        let has_ending = domain.rsplit_once('.').is_some_and(|(_, ending)| ending.len() > 1);
        if has_ending || domain == "localhost" {
            Ok(Self(address))
        } else {
            Err(EmailError::IncompleteDomain)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_the_same_however_it_was_typed() {
        for typed in [
            " Ann.Lee@Example.ORG\r\n",
            "ann.lee @ example.org.",
            "\u{feff}ann.lee＠example.org\u{a0}",
            "\u{2060}ann.lee\u{ad}@example.org\u{2800}",
            "Lee, Ann <ann.lee@example.org>;",
            "ann.lee@example.org, ",
            "mailto:ann.lee@example.org",
            "“ann.lee@example.org”",
            "\"ann.lee@example.org\" <ann.lee@example.org>",
            "ann.lee@example.org<mailto:ann.lee@example.org>",
        ] {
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
            "Ann <a@example.org>, Bob <b@example.org>",
            "a@example.org <b@example.org>",
            "a\0@example.org",
            &long,
        ] {
            assert!(typed.parse::<Email>().is_err(), "{typed:?}");
        }
    }

    #[test]
    fn a_domain_needs_its_ending() {
        for typed in ["a@gmail", "a@gmail.", "a@gmail.c", "Ann <a@gmailcom>"] {
            assert_eq!(typed.parse::<Email>().err(), Some(EmailError::IncompleteDomain), "{typed:?}");
        }
        assert!("a@localhost".parse::<Email>().is_ok());
    }
}
