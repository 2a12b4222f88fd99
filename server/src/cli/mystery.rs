//! `hunchless mystery`: the hints of every country, and the matcher of typed names.

use std::collections::BTreeSet;

use hunchless_engine::generator::Seed;
use hunchless_engine::mystery::{self, Country, FlagHint, Riddle};
use serde::Serialize;

use super::output::{Failure, print};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print each country's hints in the order shown, one country a line
    Hints {
        /// Decides the order within each tier [default: random]
        #[arg(long, env = "HUNCHLESS_SEED")]
        seed: Option<u64>,
    },
    /// Print the country that a typed name means, or the candidates
    Resolve {
        /// A name or a two-letter code, of up to 100 characters
        #[arg(required = true, allow_hyphen_values = true)]
        text: Vec<String>,
    },
}

#[derive(Serialize)]
struct Line {
    code: Country,
    hints: Vec<Explained>,
}

#[derive(Serialize)]
struct Explained {
    tier: u8,
    fits: BTreeSet<Country>,
    #[serde(flatten)]
    hint: FlagHint,
}

pub fn run(command: &Command) -> Result<(), Failure> {
    let seed = match command {
        Command::Resolve { text } => return print(&mystery::resolve(&text.join(" "))).map(drop),
        Command::Hints { seed } => seed.unwrap_or_else(rand::random),
    };
    let mut rng = Seed::from(seed).rng();
    for code in Country::all() {
        let explain = |hint: FlagHint| Explained { tier: hint.tier(), fits: hint.fits(), hint };
        if !print(&Line {
            code,
            hints: Riddle::about(code, &mut rng).hints.into_iter().map(explain).collect(),
        })? {
            break;
        }
    }
    Ok(())
}
