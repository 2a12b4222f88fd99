//! The themes that the client has. The server knows only their ids, from a list in the built client.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::runtime::Refused;

/// Never empty.
pub struct Themes(pub &'static [String]);

impl Themes {
    pub fn in_rotation(&self, position: i64) -> String {
        self.0[position.rem_euclid(self.0.len() as i64) as usize].clone()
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
