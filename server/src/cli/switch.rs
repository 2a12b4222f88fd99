//! `hunchless switch`: turns a part of the game on or off, for every node on a database.

use hunchless_schema::wire::{Flip, Switch};

use super::database_flag::DatabaseFlag;
use super::output::Failure;
use crate::admission::parse_switch;
use crate::operator;
use crate::store::open_store;

#[derive(clap::Args)]
pub struct Options {
    /// One of puzzles (the daily), archive, weekly, free_play, mystery, rooms, public_rooms, shared_boards, new_accounts, notice
    #[arg(value_parser = parse_switch)]
    name: Switch,
    /// on or off
    #[arg(value_name = "on|off", action = clap::ArgAction::Set, value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    on: bool,
    /// What the notice says, in up to 300 characters [default: what it said last]
    #[arg(long, env = "HUNCHLESS_TEXT")]
    text: Option<String>,
    #[command(flatten)]
    database: DatabaseFlag,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let database = options.database.parse()?;
    let opened = database.check_exists().and_then(|()| open_store(&database, 2));
    let (store, _) = opened.map_err(|cause| format!("cannot open {database}: {cause}"))?;
    let flip = Flip { on: options.on, text: options.text.clone() };
    let flipped = actix::System::new().block_on(operator::flip(&store, options.name, flip, "command line"));
    store.disconnect();
    Ok(flipped?)
}
