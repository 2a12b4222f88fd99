//! Keeps the names of a room's members apart.

use std::collections::HashMap;

use crate::name::Name;
use crate::text::folded;

/// The names in use in one room. Two are the same if they differ only in case or width.
///
/// ```
/// use hunchless_engine::room::Names;
///
/// let mut names = Names::default();
/// let mut claim = |typed: &str| names.claim(typed.parse().unwrap()).to_string();
/// assert_eq!([claim("Ann"), claim("ANN"), claim("Ann 2")], ["Ann", "ANN 2", "Ann 2 2"]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Names {
    /// For each name, the last number that a namesake was given. So a crowd of one name takes no search.
    last_numbers: HashMap<String, u32>,
}

fn key(name: &Name) -> String {
    folded(&name.to_string())
}

/// `name` with `number` after it, shortened as far as that needs.
fn numbered(name: &Name, number: u32) -> Name {
    let mut stem = name.to_string();
    loop {
        match format!("{stem} {number}").parse() {
            Ok(name) => return name,
            Err(_) => stem.pop(),
        };
    }
}

impl Names {
    pub fn is_taken(&self, name: &Name) -> bool {
        self.last_numbers.contains_key(&key(name))
    }

    /// Takes `wanted`, with a number after it if it is in use.
    pub fn claim(&mut self, wanted: Name) -> Name {
        let mut name = wanted.clone();
        while self.is_taken(&name) {
            let number = self.last_numbers.entry(key(&wanted)).or_insert(1);
            *number += 1;
            name = numbered(&wanted, *number);
        }
        self.last_numbers.insert(key(&name), 1);
        name
    }
}
