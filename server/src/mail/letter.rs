//! The mail that carries a code, in the player's language. Nothing that a player wrote goes into it.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use lettre::Message;
use lettre::message::{Mailbox, MultiPart};

use super::email::Email;
use super::error::MailError;
use crate::runtime::random_hex;

/// The first is for those who read none of them.
const LANGUAGES: [(&str, &str); 3] = [
    ("en", include_str!("languages/en.ftl")),
    ("pt", include_str!("languages/pt.ftl")),
    ("es", include_str!("languages/es.ftl")),
];

pub struct Letter {
    pub subject: String,
    pub text: String,
    pub html: String,
}

impl Letter {
    /// `wanted` has language tags such as `pt-BR`, the favourite first.
    pub fn with_codes(code: &str, long_code: &str, wanted: &[String]) -> Self {
        let known = |tag: &String| {
            let primary = tag.trim().split(['-', '_']).next()?;
            LANGUAGES.into_iter().find(|(language, _)| language.eq_ignore_ascii_case(primary))
        };
        let (language, source) = wanted.iter().find_map(known).unwrap_or(LANGUAGES[0]);
        let mut bundle = FluentBundle::new(language.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(source.into()).expect("the wording parses"));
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
