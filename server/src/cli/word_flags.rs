//! The flags that change the word filter.

use std::path::{Path, PathBuf};

use hunchless_words::WordFilter;

use super::output::Failure;

#[derive(clap::Args)]
pub struct WordFlags {
    /// Whether slurs and obscenities are refused in names and board text, and masked in a class's chat
    #[arg(long, env = "HUNCHLESS_WORD_FILTER", value_name = "on|off", default_value = "on", action = clap::ArgAction::Set, value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    word_filter: bool,
    /// A UTF-8 file of further words to refuse, one on each line
    #[arg(long, env = "HUNCHLESS_BLOCKED_WORDS", value_name = "FILE")]
    blocked_words: Option<PathBuf>,
    /// A UTF-8 file of words never to refuse, one on each line
    #[arg(long, env = "HUNCHLESS_ALLOWED_WORDS", value_name = "FILE")]
    allowed_words: Option<PathBuf>,
}

fn read(file: Option<&Path>) -> Result<String, String> {
    let Some(file) = file else { return Ok(String::new()) };
    std::fs::read_to_string(file).map_err(|cause| format!("cannot read {}: {cause}", file.display()))
}

impl WordFlags {
    pub fn filter(&self) -> Result<WordFilter, Failure> {
        if !self.word_filter {
            return Ok(WordFilter::off());
        }
        Ok(WordFilter::new(&read(self.blocked_words.as_deref())?, &read(self.allowed_words.as_deref())?)?)
    }
}
