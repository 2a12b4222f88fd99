//! `hunchless check`: tries the settings of `serve` without serving, and says what to do about each.

mod command;
mod database;
mod finding;
mod listeners;
mod public_address;
mod services;

pub use command::{Options, run};
