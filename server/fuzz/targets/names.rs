//! What people type: countries, players' names, chat, room codes and sizes.

#![no_main]

use std::fmt::{Debug, Display};

use hunchless_engine::mystery::{Resolution, resolve};
use hunchless_engine::room::ChatText;
use hunchless_engine::{Name, PlayId, RoomCode, Size};

/// What is accepted is stored as text and read back, so that must give the same again.
fn survives_storing<T: TryFrom<String> + Display + PartialEq + Debug>(typed: &str) {
    if let Ok(accepted) = T::try_from(typed.into()) {
        let stored = accepted.to_string();
        assert!(!stored.is_empty() && !stored.contains(char::is_control), "{stored:?}");
        assert_eq!(T::try_from(stored).ok(), Some(accepted));
    }
}

libfuzzer_sys::fuzz_target!(|typed: &str| {
    survives_storing::<Name>(typed);
    survives_storing::<ChatText>(typed);
    survives_storing::<RoomCode>(typed);
    survives_storing::<PlayId>(typed);
    survives_storing::<Size>(typed);
    if let Resolution::Match(country) = resolve(typed) {
        assert_eq!(resolve(&format!(" {}\r\n", typed.to_ascii_uppercase())), Resolution::Match(country));
    }
});
