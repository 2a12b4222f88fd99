//! The themes that the client has. The server knows only their ids, from a list in the built client.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::http::client;
use crate::runtime::Refused;

/// Never empty.
pub struct Themes(Vec<String>);

impl Themes {
    pub fn of_client() -> Self {
        let listed = client::file("themes.json")
            .and_then(|file| serde_json::from_slice::<Vec<String>>(&file.data).ok());
        Self(listed.filter(|ids| !ids.is_empty()).expect("the built client lists its themes; run `make web`"))
    }

    pub fn in_turn(&self, turn: i64) -> String {
        self.0[turn.rem_euclid(self.0.len() as i64) as usize].clone()
    }

    /// The theme that was asked for, or any if none was.
    pub fn choose(&self, asked: Option<&str>, rng: &mut impl Rng) -> Result<String, Refused> {
        let theme = match asked {
            Some(asked) => self.0.iter().find(|id| id.eq_ignore_ascii_case(asked.trim())),
            None => self.0.choose(rng),
        };
        theme
            .cloned()
            .ok_or_else(|| Refused::bad_request(format_args!("a theme is one of {}", self.0.join(", "))))
    }
}
