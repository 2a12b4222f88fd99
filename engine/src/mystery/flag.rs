//! What is on each flag. `data/README.md` defines every word used here.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::country::Country;
use crate::tsv::{items, rows, variant, words};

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

/// A part of a flag's layout. A flag has every pattern that it shows.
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

impl Shade {
    pub(super) const fn color(self) -> Color {
        match self {
            Self::LightBlue | Self::DarkBlue => Color::Blue,
            Self::LightGreen | Self::DarkGreen => Color::Green,
            Self::DarkRed => Color::Red,
        }
    }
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
    /// At least one, and the most striking first.
    pub patterns: Vec<Pattern>,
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
    pub unclear: Unclear,
}

/// What is too small to see at the size shown, or is a matter of opinion. It is neither asserted nor denied.
#[derive(Default)]
pub(super) struct Unclear {
    features: Vec<Feature>,
    pub patterns: Vec<Pattern>,
    star_count: bool,
}

impl Unclear {
    /// A word such as `triangle` names both a feature and a pattern, and counts as both.
    fn read(cell: &'static str) -> Self {
        let mut unclear = Self::default();
        for word in items(cell, ' ') {
            match (variant(word), variant(word)) {
                (None, None) => {
                    assert_eq!(word, "starCount");
                    unclear.star_count = true;
                }
                (feature, pattern) => {
                    unclear.features.extend::<Option<Feature>>(feature);
                    unclear.patterns.extend::<Option<Pattern>>(pattern);
                }
            }
        }
        unclear
    }
}

impl Flag {
    pub fn of(country: Country) -> &'static Self {
        static TABLE: LazyLock<Vec<Flag>> = LazyLock::new(|| {
            let rows = rows(include_str!("../../data/flags.tsv"));
            rows.zip(Country::all()).map(|(row, country)| Flag::read(row, country)).collect()
        });
        &TABLE[country.index()]
    }

    fn read(row: [&'static str; 12], country: Country) -> Self {
        let [code, colors, dominant, patterns, bands, hoist, rest @ ..] = row;
        let [stars, star_color, ratio, shades, features, unclear] = rest;
        assert_eq!(code, country.code(), "the tables list the same countries in the same order");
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
            patterns: words(patterns).collect(),
            vertical: direction == "v",
            bands: words(bands).collect(),
            hoist: words(hoist).next(),
            stars,
            star_color: words(star_color).next(),
            ratio,
            shades: words(shades).collect(),
            features: features.into_iter().chain(derived).collect(),
            unclear: Unclear::read(unclear),
        }
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    /// Whether a player can see that the flag has `feature`, or that it does not.
    pub fn is_clear(&self, feature: Feature) -> bool {
        !self.unclear.features.contains(&feature)
    }

    pub fn has_countable_stars(&self) -> bool {
        self.is_clear(Feature::Stars) && !self.unclear.star_count
    }
}
