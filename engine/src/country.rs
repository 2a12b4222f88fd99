//! The countries that can be hidden, where they are, and what they are called.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::text::as_text;
use crate::tsv;

static TABLE: LazyLock<Table> = LazyLock::new(|| Table::parse(include_str!("../data/countries.tsv")));

/// `countries.tsv`. Every column between `subregion` and `aliases` is a language, named by the header.
struct Table {
    languages: Vec<&'static str>,
    rows: Vec<Row>,
}

struct Row {
    code: &'static str,
    region: &'static str,
    subregion: &'static str,
    /// One cell for each of `Table::languages`.
    names: Vec<&'static str>,
    aliases: &'static str,
}

impl Row {
    fn parse(cells: &[&'static str]) -> Self {
        let &[code, region, subregion, ref names @ .., aliases] = cells else {
            panic!("a row of countries.tsv has too few cells");
        };
        Self { code, region, subregion, names: names.to_vec(), aliases }
    }

    /// The names that the game displays, leaving out languages whose cell is empty.
    fn usual_names(&self) -> impl Iterator<Item = &'static str> {
        self.names.iter().copied().filter(|name| *name != tsv::EMPTY)
    }
}

impl Table {
    fn parse(file: &'static str) -> Self {
        let mut lines = tsv::lines(file).map(|cells| Row::parse(&cells));
        let header = lines.next().expect("countries.tsv needs a header");
        assert!(header.aliases == "aliases", "a language's column in countries.tsv goes before aliases");
        let rows: Vec<Row> = lines.collect();
        for row in &rows {
            assert!(row.names.len() == header.names.len(), "{} needs one cell for each language", row.code);
        }
        Self { languages: header.names, rows }
    }

    /// The name of a country in `language`, or else in the first language, which is English.
    fn name(&self, country: Country, language: &str) -> &'static str {
        let names = &self.rows[country.index()].names;
        let column = self.languages.iter().position(|known| *known == language);
        column.map(|column| names[column]).filter(|name| *name != tsv::EMPTY).unwrap_or(names[0])
    }
}

/// A country, written as its two-letter ISO 3166-1 code, such as `FR`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(type = "string"))]
#[serde(try_from = "String", into = "String")]
pub struct Country(u8);

/// A region or subregion of the world, as its three-digit UN M49 code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Region(String);

impl Country {
    /// Every country, in the order of their codes.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TABLE.rows.len() as u8).map(Self)
    }

    /// The languages that countries have names in, from the header of `countries.tsv`.
    pub fn languages() -> &'static [&'static str] {
        &TABLE.languages
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    fn row(self) -> &'static Row {
        &TABLE.rows[self.index()]
    }

    pub fn code(self) -> &'static str {
        self.row().code
    }

    pub fn region(self) -> Region {
        Region(self.row().region.into())
    }

    pub fn subregion(self) -> Region {
        Region(self.row().subregion.into())
    }

    /// The name to display in `language`, or the English name if there is none in that language.
    pub fn name(self, language: &str) -> &'static str {
        TABLE.name(self, language)
    }

    /// The names that the game displays, in every language.
    pub(crate) fn usual_names(self) -> impl Iterator<Item = &'static str> {
        self.row().usual_names()
    }

    /// The other names that are accepted as a guess.
    pub(crate) fn aliases(self) -> impl Iterator<Item = &'static str> {
        tsv::items(self.row().aliases, '|')
    }

    /// The formal names, such as "Republic of Angola".
    pub(crate) fn official_names(self) -> impl Iterator<Item = &'static str> {
        static ROWS: LazyLock<Vec<[&str; 2]>> =
            LazyLock::new(|| tsv::rows(include_str!("../data/official-names.tsv")).collect());
        let [code, names] = ROWS[self.index()];
        assert_eq!(code, self.code(), "the tables list the same countries in the same order");
        tsv::items(names, '|')
    }

    /// Every name that is accepted as a guess: the displayed names, the aliases and the official names.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.usual_names().chain(self.aliases()).chain(self.official_names())
    }
}

impl FromStr for Country {
    type Err = &'static str;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        Self::all()
            .find(|country| country.code().eq_ignore_ascii_case(code))
            .ok_or("no country has that code")
    }
}

impl fmt::Display for Country {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl fmt::Debug for Country {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

as_text!(Country);

#[cfg(test)]
mod tests {
    use super::*;

    const WITH_GERMAN: &str = "code\tregion\tsubregion\ten\tpt\tes\tde\taliases\n\
        AT\t150\t155\tAustria\tÁustria\tAustria\tÖsterreich\t-\n\
        BE\t150\t155\tBelgium\tBélgica\tBélgica\t-\tKingdom of Belgium\n";

    #[test]
    fn a_new_column_is_a_new_language() {
        let table = Table::parse(WITH_GERMAN);
        assert_eq!(table.languages, ["en", "pt", "es", "de"]);
        assert_eq!(table.name(Country(0), "de"), "Österreich");
        assert_eq!(table.rows[0].usual_names().last(), Some("Österreich"));
        assert_eq!(table.rows[1].aliases, "Kingdom of Belgium");
    }

    #[test]
    fn an_unknown_language_or_an_empty_cell_falls_back_to_english() {
        let table = Table::parse(WITH_GERMAN);
        assert_eq!(table.name(Country(0), "fr"), "Austria");
        assert_eq!(table.name(Country(1), "de"), "Belgium");
        assert_eq!(table.rows[1].usual_names().count(), 3);
        assert_eq!(Country::languages()[0], "en");
    }

    #[test]
    #[should_panic(expected = "AT needs one cell for each language")]
    fn a_row_that_lacks_the_new_column_is_named() {
        Table::parse("code\tregion\tsubregion\ten\tde\taliases\nAT\t150\t155\tAustria\t-\n");
    }

    #[test]
    #[should_panic(expected = "goes before aliases")]
    fn a_language_after_the_aliases_is_refused() {
        Table::parse("code\tregion\tsubregion\ten\taliases\tde\n");
    }
}
