//! Where each country lies, for the hints that tell apart flags which look alike.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::country::Country;
use crate::tsv::{items, rows, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    /// Wholly on islands.
    Island,
    /// On a mainland, with a coast.
    Coastal,
    Landlocked,
}

pub(super) struct Geography {
    pub setting: Setting,
    /// The countries with which it has a land border.
    pub neighbors: Vec<Country>,
}

impl Geography {
    pub fn of(country: Country) -> &'static Self {
        static TABLE: LazyLock<Vec<Geography>> = LazyLock::new(|| {
            let rows = rows(include_str!("../../data/geography.tsv"));
            rows.zip(Country::all()).map(|(row, country)| Geography::read(row, country)).collect()
        });
        &TABLE[country.index()]
    }

    fn read([code, setting, neighbors]: [&'static str; 3], country: Country) -> Self {
        assert_eq!(code, country.code(), "the tables list the same countries in the same order");
        Self {
            setting: words(setting).next().expect(code),
            neighbors: items(neighbors, ' ').map(|neighbor| neighbor.parse().expect(code)).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_border_is_listed_from_both_sides() {
        for country in Country::all() {
            let Geography { setting, neighbors } = Geography::of(country);
            assert!(*setting != Setting::Landlocked || !neighbors.is_empty(), "{country}");
            for &neighbor in neighbors {
                assert!(Geography::of(neighbor).neighbors.contains(&country), "{country} {neighbor}");
            }
        }
    }
}
