//! Mystery: name a hidden country from hints about its flag.

mod choice;
mod deal;
mod feedback;
mod flag;
mod geography;
mod hint;
mod names;
mod normalized;
mod play;
mod spelling;

pub use deal::{HINTS, Recent, Riddle};
pub use feedback::Feedback;
pub use flag::{Color, Feature, Pattern};
pub use geography::Setting;
pub use hint::FlagHint;
pub use names::{Resolution, resolve, suggest};
pub use play::Mystery;

pub use crate::country::{Country, Region};
