//! How the server logs, to standard error.

use tracing::Level;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(clap::Args)]
pub struct Logging {
    /// How each line of the log is written
    #[arg(
        long,
        env = "HUNCHLESS_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text",
        ignore_case = true
    )]
    log_format: Format,
    /// The least that is logged: error, warn, info or debug
    #[arg(long, env = "HUNCHLESS_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    log_level: Level,
}

/// For a command that is not the server: only what the store has to say, such as where it has put a backup.
pub fn log_store_only() {
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
    let wanted = Targets::new().with_target("hunchless::store", Level::INFO);
    tracing_subscriber::registry().with(lines.without_time().with_target(false)).with(wanted).init();
}

impl Logging {
    pub fn start(&self) {
        let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
        let lines = match self.log_format {
            Format::Text => lines.boxed(),
            Format::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
        };
        // The libraries' own details may quote what passes through them.
        let wanted = Targets::new()
            .with_default(self.log_level.min(Level::WARN))
            // It logs every failed attempt. `cluster/nats.rs` hears of them too, and logs each kind once a minute.
            .with_target("async_nats::connector", LevelFilter::OFF)
            .with_target("hunchless", self.log_level);
        tracing_subscriber::registry().with(lines).with(wanted).init();
        std::panic::set_hook(Box::new(
            |panic| tracing::error!(panic = ?panic.to_string(), "the server has a fault"),
        ));
    }
}
