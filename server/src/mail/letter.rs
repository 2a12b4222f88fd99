//! The mail that carries a code, in the player's language. Nothing that a player wrote goes into it.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use lettre::Message;
use lettre::message::{Mailbox, MultiPart};
use rust_embed::Embed;

use super::email::Email;
use super::error::MailError;
use crate::runtime::{primary_language, random_hex};

/// One `CODE.ftl` for each language.
#[derive(Embed)]
#[folder = "src/mail/languages"]
struct Languages;

/// For those who read none of the languages.
const FALLBACK: &str = "en";

/// The primary language of a tag such as `pt-BR`, and its wording, if there is one.
fn wording(tag: &str) -> Option<(String, String)> {
    let language = primary_language(tag);
    // Only a listed name is opened, since the tag comes from the client.
    let name = Languages::iter().find(|name| name.strip_suffix(".ftl") == Some(&language))?;
    Some((language, String::from_utf8_lossy(&Languages::get(&name)?.data).into_owned()))
}

pub struct Letter {
    pub subject: String,
    pub text: String,
    pub html: String,
}

impl Letter {
    /// `wanted` has language tags such as `pt-BR`, the favourite first.
    pub fn with_codes(code: &str, long_code: &str, wanted: &[String]) -> Self {
        let mut tags = wanted.iter().map(String::as_str).chain([FALLBACK]);
        let (language, source) = tags.find_map(wording).expect("the fallback language has a file");
        let mut bundle = FluentBundle::new(language.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(source).expect("the wording parses"));
        let arguments = FluentArgs::from_iter([("code", code)]);
        let [subject, lead, terms, fallback, unasked] = ["subject", "lead", "terms", "fallback", "unasked"]
            .map(|id| {
                let pattern = bundle.get_message(id).and_then(|message| message.value()).expect(id);
                bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
            });
        Self {
            subject,
            text: format!("{lead}\n\n    {code}\n\n{terms}\n\n{fallback}\n\n    {long_code}\n\n{unasked}\n"),
            html: format!(
                "<!doctype html>\n<html lang=\"{language}\"><body style=\"font-family: sans-serif\">\n<p>{lead}</p>\n\
                 <p style=\"font-size: 2em; letter-spacing: 0.15em\"><b>{code}</b></p>\n<p>{terms}</p>\n\
                 <p>{fallback}</p>\n<p><b>{long_code}</b></p>\n<p>{unasked}</p>\n</body></html>\n"
            ),
        }
    }

    pub(super) fn test() -> Self {
        let text = "This mail comes from `hunchless check`. Sign-in codes will arrive in the same way.";
        Self {
            subject: "Your Hunchless server can send mail".into(),
            text: format!("{text}\n"),
            html: format!("<p>{text}</p>\n"),
        }
    }

    pub(super) fn address(self, from: &Mailbox, to: &Email) -> Result<Message, MailError> {
        Message::builder()
            .from(from.clone())
            .to(to.0.clone().into())
            .subject(self.subject)
            .message_id(Some(format!("<{}@{}>", random_hex::<12>(), from.email.domain())))
            .multipart(MultiPart::alternative_plain_html(self.text, self.html))
            .map_err(|cause| MailError::Failed(cause.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_of_the_client_has_a_whole_mail_and_country_names() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../client-web/src/i18n/languages");
        let names = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
        let languages: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
        assert!(languages.len() >= 3);
        for language in languages {
            let letter = Letter::with_codes("123456", "ABCD", std::slice::from_ref(&language));
            assert!(letter.html.contains(&format!("lang=\"{language}\"")), "no mail in {language}");
            let named = hunchless_engine::mystery::Country::languages();
            assert!(named.contains(&language.as_str()), "no country names in {language}");
        }
    }
}
