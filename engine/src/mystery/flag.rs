//! What is on each flag. `data/README.md` defines every word used here.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};

use crate::country::Country;
use crate::tsv::{items, rows};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Color {
    Red,
    Maroon,
    Orange,
    Yellow,
    Green,
    Blue,
    White,
    Black,
}

/// A flag's one overall layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    Horizontal,
    Vertical,
    Cross,
    Saltire,
    Diagonal,
    Triangle,
    Canton,
    Quartered,
    Field,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Shade {
    LightBlue,
    DarkBlue,
    LightGreen,
    DarkGreen,
    DarkRed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Feature {
    HorizontalTricolor,
    VerticalTricolor,
    BicolorVertical,
    BicolorHorizontal,
    Stripes,
    NoSymbols,
    RedDominant,
    EqualBands,
    UnequalBands,
    HoistBand,
    Diagonal,
    Border,
    Edging,
    MirrorLeftRight,
    MirrorTopBottom,
    Canton,
    NordicCross,
    Cross,
    Saltire,
    Stars,
    Crescent,
    Triangle,
    Sun,
    Disc,
    UnionJack,
    Emblem,
    Text,
    Map,
    Eagles,
    Birds,
    Lions,
    Animals,
    Weapons,
    Shields,
    Plants,
    Buildings,
    Crowns,
    Tools,
    Ships,
    SquareFlag,
    Ratio12,
}

pub(super) struct Flag {
    pub colors: BTreeSet<Color>,
    pub dominant: Option<Color>,
    pub pattern: Pattern,
    pub vertical: bool,
    /// The colours of the bands from the top, or from the hoist if `vertical`. Empty if the background is not
    /// bands.
    pub bands: Vec<Color>,
    pub hoist: Option<Color>,
    pub stars: u8,
    pub star_color: Option<Color>,
    /// Height and width.
    pub ratio: Option<(u16, u16)>,
    pub shades: Vec<Shade>,
    pub features: BTreeSet<Feature>,
}

fn words<T: Deserialize<'static>>(cell: &'static str) -> impl Iterator<Item = T> {
    items(cell, ' ').map(|word| T::deserialize(StrDeserializer::<Error>::new(word)).expect(word))
}

impl Flag {
    pub fn of(country: Country) -> &'static Self {
        static TABLE: LazyLock<Vec<Flag>> = LazyLock::new(|| {
            let rows = rows(include_str!("../../data/flags.tsv"));
            rows.zip(Country::all()).map(|(row, country)| Flag::read(row, country)).collect()
        });
        &TABLE[country.index()]
    }

    fn read(row: [&'static str; 11], country: Country) -> Self {
        let [code, colors, dominant, pattern, bands, hoist, stars, star_color, ratio, shades, features] = row;
        assert_eq!(code, country.code(), "the two tables list the same countries in the same order");
        let (direction, bands) = bands.split_once(' ').unwrap_or(("", "-"));
        let side = |text: &str| text.parse::<u16>().expect(code);
        let ratio = ratio.split_once(':').map(|(height, width)| (side(height), side(width)));
        let dominant = words(dominant).next();
        let stars = stars.parse().expect(code);
        let features: BTreeSet<Feature> = words(features).collect();
        let is_uneven = [Feature::UnequalBands, Feature::Edging, Feature::HoistBand]
            .iter()
            .any(|feature| features.contains(feature));
        let derived = [
            (Feature::EqualBands, bands != "-" && !is_uneven),
            (Feature::RedDominant, dominant == Some(Color::Red)),
            (Feature::Stars, stars > 0),
            (Feature::SquareFlag, ratio == Some((1, 1))),
            (Feature::Ratio12, ratio == Some((1, 2))),
        ];
        let derived = derived.into_iter().filter_map(|(feature, holds)| holds.then_some(feature));
        Self {
            colors: words(colors).collect(),
            dominant,
            pattern: words(pattern).next().expect(code),
            vertical: direction == "v",
            bands: words(bands).collect(),
            hoist: words(hoist).next(),
            stars,
            star_color: words(star_color).next(),
            ratio,
            shades: words(shades).collect(),
            features: features.into_iter().chain(derived).collect(),
        }
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }
}
