//! Reads the command line and the environment, forgiving what `.env` files leave in a value.

use clap::error::{ContextKind, ContextValue};
use clap::{Arg, Command, Parser};

/// As `T::parse`: it exits with a message if the arguments are wrong.
pub fn parse<T: Parser>() -> T {
    let matches = with_clean_variables(T::command()).try_get_matches();
    let parsed = matches.and_then(|matches| T::from_arg_matches(&matches));
    parsed.unwrap_or_else(|error| without_passwords(error).exit())
}

fn with_clean_variables(command: Command) -> Command {
    command.mut_args(with_clean_variable).mut_subcommands(with_clean_variables)
}

/// clap takes a variable's value as it is, so one that needs cleaning is given to it as the flag's default instead.
fn with_clean_variable(flag: Arg) -> Arg {
    let Some(raw) = flag.get_env().and_then(|name| std::env::var(name).ok()) else { return flag };
    match clean(&raw) {
        "" => flag.env(None),
        // A database's name is cleaned where it is parsed, which can tell what file was meant.
        value if value == raw || ["database", "from", "to"].contains(&flag.get_id().as_str()) => flag,
        value => {
            // The help must not show it. A switch shows no default anyway, and clap refuses to hide one.
            let is_shown = flag.get_action().takes_values();
            flag.env(None).default_value(&*value.to_owned().leak()).hide_default_value(is_shown)
        }
    }
}

/// Takes off white space, and one pair of quotes around the whole.
fn clean(value: &str) -> &str {
    let value = value.trim();
    let inside =
        |quote| value.strip_prefix(quote)?.strip_suffix(quote).filter(|inner| !inner.contains(quote));
    ['"', '\''].into_iter().find_map(inside).map_or(value, str::trim)
}

/// clap quotes what it refuses, which may be a URL with a login that went to the wrong flag, or to none.
fn without_passwords(mut error: clap::Error) -> clap::Error {
    let has_password = |text: &str| text.contains("password") || (text.contains(':') && text.contains('@'));
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidSubcommand, ContextKind::InvalidValue] {
        if matches!(error.get(kind), Some(ContextValue::String(text)) if has_password(text)) {
            error.insert(kind, ContextValue::String("(hidden, as it may hold a password)".into()));
            error.remove(ContextKind::Suggested);
        }
    }
    error
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_white_space_and_one_enclosing_pair_of_quotes_are_taken_off() {
        for (raw, cleaned) in [
            (" 30\r", "30"),
            ("\"Europe/Lisbon\"\r\n", "Europe/Lisbon"),
            ("' '", ""),
            ("\"", "\""),
            ("\"it's\"", "it's"),
            ("'\"twice\"'", "\"twice\""),
            ("\"Games, Inc.\" <play@example.org>", "\"Games, Inc.\" <play@example.org>"),
            ("\"Daily\" is now \"Today\"", "\"Daily\" is now \"Today\""),
        ] {
            assert_eq!(clean(raw), cleaned);
        }
    }
}
