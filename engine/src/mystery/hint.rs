//! Hints about a flag: their kinds, their order from broad to specific, and the countries that each fits.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::flag::{Color, Feature, Flag, Shade};
use super::geography::{Geography, Setting};
use crate::country::{Country, Region};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum FlagHint {
    /// The flag's main colours include all of `colors`.
    Colors {
        colors: BTreeSet<Color>,
    },
    /// The flag has exactly `count` main colours.
    ColorCount {
        count: u8,
    },
    /// `color` covers more than half of the flag. For red, the hint is `redDominant` instead.
    Dominant {
        color: Color,
    },
    /// `color` runs along the whole hoist, the edge by the pole.
    HoistColor {
        color: Color,
    },
    /// The top horizontal band is `color`.
    OuterBand {
        color: Color,
    },
    /// The flag does not have `feature`.
    Absent {
        feature: Feature,
    },
    /// The colours of the bands from top to bottom, or from the pole outwards if `vertical`.
    BandOrder {
        vertical: bool,
        colors: Vec<Color>,
    },
    /// The number of bands, for a flag that has too many to list.
    BandCount {
        count: u8,
    },
    StarCount {
        count: u8,
    },
    /// The flag has at least one star, and all its stars are `color`.
    StarColor {
        color: Color,
    },
    Shade {
        shade: Shade,
    },
    /// Only in riddles that version 0.1.0 stored, since nobody can see that a flag is 189:335.
    Proportion {
        height: u16,
        width: u16,
    },
    Subregion {
        subregion: Region,
    },
    Setting {
        setting: Setting,
    },
    /// The country has a land border with `neighbor`.
    Neighbor {
        neighbor: Country,
    },
    #[serde(untagged)]
    #[cfg_attr(feature = "describe", ts(type = "{ type: Feature }"))]
    Has {
        #[serde(rename = "type")]
        feature: Feature,
    },
}

/// How much a kind of hint is preferred when a riddle's hints are chosen, most preferred first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Preference {
    /// What anyone would mention in describing a flag.
    Plain,
    Fine,
    Absence,
    // Geography, from the broadest kind to the narrowest.
    Subregion,
    Setting,
    Neighbor,
}

/// The features that are common enough for their absence to be a useful hint.
const NOTABLE_ABSENCES: [Feature; 6] =
    [Feature::Stars, Feature::Emblem, Feature::Triangle, Feature::Crescent, Feature::Sun, Feature::Text];
/// The most bands whose order is spelled out.
const LISTED_BANDS: usize = 5;

impl FlagHint {
    /// Every hint that is plainly true of `country`, except `Colors` hints that list only some of its colours.
    pub(super) fn all_of(country: Country) -> Vec<Self> {
        let flag = Flag::of(country);
        let vertical = flag.vertical;
        let bands = &flag.bands;
        let Geography { setting, neighbors } = Geography::of(country);

        let optional = [
            flag.dominant.filter(|&color| color != Color::Red).map(|color| Self::Dominant { color }),
            flag.hoist.map(|color| Self::HoistColor { color }),
            bands.first().filter(|_| !vertical).map(|&color| Self::OuterBand { color }),
            (2..=LISTED_BANDS)
                .contains(&bands.len())
                .then(|| Self::BandOrder { vertical, colors: bands.clone() }),
            (bands.len() > LISTED_BANDS).then_some(Self::BandCount { count: bands.len() as u8 }),
            (flag.stars > 0).then_some(Self::StarCount { count: flag.stars }),
            flag.star_color.map(|color| Self::StarColor { color }),
        ];
        [Self::Colors { colors: flag.colors.clone() }, Self::ColorCount { count: flag.colors.len() as u8 }]
            .into_iter()
            .chain(flag.features.iter().map(|&feature| Self::Has { feature }))
            .chain(optional.into_iter().flatten())
            .chain(flag.shades.iter().map(|&shade| Self::Shade { shade }))
            .chain(
                NOTABLE_ABSENCES
                    .into_iter()
                    .filter(|&feature| !flag.has(feature))
                    .map(|feature| Self::Absent { feature }),
            )
            .chain([Self::Subregion { subregion: country.subregion() }, Self::Setting { setting: *setting }])
            .chain(neighbors.iter().map(|&neighbor| Self::Neighbor { neighbor }))
            .filter(|hint| !hint.is_unclear_on(flag))
            .collect()
    }

    fn is_unclear_on(&self, flag: &Flag) -> bool {
        match *self {
            Self::Has { feature } | Self::Absent { feature } => !flag.is_clear(feature),
            Self::StarCount { .. } => !flag.has_countable_stars(),
            Self::StarColor { .. } => !flag.is_clear(Feature::Stars),
            _ => false,
        }
    }

    /// Whether a player who looks at `flag` could take this hint for true, although the table does not.
    fn could_pass_on(&self, flag: &Flag) -> bool {
        match *self {
            _ if self.is_unclear_on(flag) => true,
            Self::Has { feature: Feature::EqualBands } => {
                let is_plainly_unequal = flag.has(Feature::UnequalBands)
                    && flag.is_clear(Feature::UnequalBands)
                    && !flag.has(Feature::Edging);
                !flag.bands.is_empty() && !is_plainly_unequal
            }
            Self::Has { feature: Feature::HoistBand } => flag.vertical,
            // Nobody can tell 1:2 from 3:5 without a ruler.
            Self::Has { feature: Feature::Ratio12 } => {
                flag.ratio.is_some_and(|(height, width)| 3 * width >= 5 * height)
            }
            // A medium blue passes for light and for dark.
            Self::Shade { shade } => {
                flag.colors.contains(&shade.color())
                    && flag.shades.iter().all(|listed| listed.color() != shade.color())
            }
            _ => false,
        }
    }

    /// The countries that a player cannot rule out by this hint: those that it fits, and those that it might.
    pub fn leaves(&self) -> BTreeSet<Country> {
        let doubtful = Country::all().filter(|&country| self.could_pass_on(Flag::of(country)));
        doubtful.chain(self.fits()).collect()
    }

    /// Every country of which this hint is plainly true.
    pub fn fits(&self) -> BTreeSet<Country> {
        static TRUE_OF: std::sync::LazyLock<Vec<Vec<FlagHint>>> =
            std::sync::LazyLock::new(|| Country::all().map(FlagHint::all_of).collect());
        let holds = |&country: &Country| match self {
            Self::Colors { colors } => colors.is_subset(&Flag::of(country).colors),
            Self::Proportion { height, width } => Flag::of(country).ratio == Some((*height, *width)),
            _ => TRUE_OF[country.index()].contains(self),
        };
        Country::all().filter(holds).collect()
    }

    /// The hint's tier, from broad to specific: 0 palette, 1 layout, 2 devices, 3 marks and shape, 4
    /// geography.
    pub fn tier(&self) -> u8 {
        match *self {
            Self::Colors { .. } | Self::ColorCount { .. } => 0,
            Self::Dominant { .. } | Self::HoistColor { .. } | Self::OuterBand { .. } => 1,
            // Features are declared in the order of their tiers.
            Self::Has { feature } if feature < Feature::Canton => 1,
            Self::Has { feature } if feature < Feature::UnionJack => 2,
            Self::Absent { .. } => 2,
            Self::Subregion { .. } | Self::Setting { .. } | Self::Neighbor { .. } => 4,
            _ => 3,
        }
    }

    pub(super) const fn preference(&self) -> Preference {
        use Feature::*;
        match self {
            Self::Has {
                feature: EqualBands | UnequalBands | Edging | MirrorLeftRight | MirrorTopBottom | Ratio12,
            } => Preference::Fine,
            Self::Colors { .. }
            | Self::ColorCount { .. }
            | Self::Dominant { .. }
            | Self::BandOrder { .. }
            | Self::BandCount { .. }
            | Self::StarCount { .. }
            | Self::Has { .. } => Preference::Plain,
            Self::Absent { .. } => Preference::Absence,
            Self::Subregion { .. } => Preference::Subregion,
            Self::Setting { .. } => Preference::Setting,
            Self::Neighbor { .. } => Preference::Neighbor,
            _ => Preference::Fine,
        }
    }
}
