//! Refuses names and text that have a slur or an obscenity in them.

use std::fmt::Display;

use hunchless_engine::Name;
use hunchless_schema::wire::Reason;
use hunchless_words::WordFilter;

use crate::runtime::Refused;

/// `what` names the text in the refusal, which does not repeat the word.
pub fn check_words(filter: &WordFilter, what: impl Display, text: &str) -> Result<(), Refused> {
    if !filter.is_offensive(text) {
        return Ok(());
    }
    let cause = format!("{what} has a word that is not allowed here; choose another");
    Err(Refused::bad_request(cause).because(Reason::Offensive))
}

pub fn check_name(filter: &WordFilter, name: &Name) -> Result<(), Refused> {
    check_words(filter, "that name", &name.to_string())
}

/// For an account's name as it enters a room. It may have been stored before the filter had one of its words.
pub fn decent_name(filter: &WordFilter, name: Name) -> Name {
    check_name(filter, &name).map_or_else(|_| Name::guest(), |()| name)
}
