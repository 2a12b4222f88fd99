//! `hunchless switch`: turns a part of the game on or off, for every node on a database.

use hunchless_schema::wire::{Flip, Switch};

use super::backup_flags::BackupDirFlag;
use super::database_flag::DatabaseFlag;
use super::logging::log_store_only;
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
    #[command(flatten)]
    backup_dir: BackupDirFlag,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    log_store_only();
    let database = options.database.parse()?;
    let cannot_open = |error| options.backup_dir.explain("open", &database, &error);
    database.check_exists().map_err(cannot_open)?;
    let backup_dir = options.backup_dir.prepare(&database)?;
    let (store, _) = open_store(&database, 2, backup_dir.as_deref()).map_err(cannot_open)?;
    let flip = Flip { on: options.on, text: options.text.clone() };
    let flipped = actix::System::new().block_on(operator::flip(&store, options.name, flip, "command line"));
    store.disconnect();
    Ok(flipped?)
}
