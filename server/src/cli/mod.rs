//! The commands of the binary. Results go to standard output, and messages to standard error.

pub mod arguments;
pub mod backup;
mod backup_flags;
pub mod check;
pub mod copy;
mod database_flag;
pub mod generate;
mod lan;
mod logging;
pub mod mystery;
mod output;
pub mod serve;
mod serve_options;
mod site_flags;
pub mod solve;
pub mod switch;
mod word_flags;
