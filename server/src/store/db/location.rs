//! Which database a flag such as `--database` names.
//!
//! A mistake here must never open a new, empty database, and no message may quote a password.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

/// Words of the `key=value` forms that libpq and other drivers take.
const KEYWORDS: [&str; 11] = [
    "host", "hostaddr", "port", "dbname", "database", "user", "password", "pwd", "server", "service",
    "sslmode",
];

#[derive(Clone, PartialEq, Eq)]
pub enum Database {
    /// An absolute path. If the file exists, it has no symbolic link in it.
    Sqlite(PathBuf),
    /// A URL that has a query.
    Postgres(String),
}

impl FromStr for Database {
    type Err = String;

    fn from_str(raw: &str) -> Result<Self, String> {
        Self::parse(raw, "--database")
    }
}

impl Database {
    /// The scheme alone decides, so a Postgres that is away never turns into a file of that name.
    pub fn parse(raw: &str, flag: &str) -> Result<Self, String> {
        let text = unquoted(raw);
        match text.split_once("://") {
            Some((scheme, rest)) if matches!(scheme.to_lowercase().as_str(), "postgres" | "postgresql") => {
                postgres_url(rest).map(Self::Postgres).map_err(|cause| format!("{flag}: {cause}"))
            }
            Some((scheme, _)) if scheme.chars().all(char::is_alphanumeric) => {
                Err(format!("{flag} takes a file's path or a postgres:// URL, not {scheme}://"))
            }
            _ if is_connection_string(text) => Err(format!(
                "{flag} takes a file's path, or a URL such as postgres://USER:PASSWORD@HOST/NAME"
            )),
            _ if text != raw && Path::new(raw).exists() => Err(format!(
                "{flag} has quotes, spaces or a line end around it, and so has the name of a file here: \
                 {raw:?}. If that is your database, rename it and its -wal file to {text:?}; if not, delete it"
            )),
            _ => file_path(text).map(Self::Sqlite).map_err(|cause| format!("{flag}: {cause}")),
        }
    }
}

/// Without what a settings file leaves around a value.
fn unquoted(raw: &str) -> &str {
    let text = raw.trim();
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).map_or(text, str::trim)
}

fn is_connection_string(text: &str) -> bool {
    let text = text.to_lowercase();
    let is_keyword = |before: &str| {
        before.trim_end().rsplit([' ', ';', '"', '\'']).next().is_some_and(|word| KEYWORDS.contains(&word))
    };
    let has_keyword = text.match_indices('=').any(|(at, _)| is_keyword(&text[..at]));
    // A Windows drive has one letter.
    let has_scheme_or_login = text.split_once(':').is_some_and(|(before, after)| {
        before.len() > 1 && (!before.contains(['/', '\\']) || after.contains('@'))
    });
    has_keyword || has_scheme_or_login || text.contains("://")
}

/// `rest` is what follows the scheme.
fn postgres_url(rest: &str) -> Result<String, String> {
    // libpq would misread these, and then quote the password in its error.
    let login = rest.rsplit_once('@').map_or("", |(login, _)| login);
    let (address, parameters) = rest.split_once('?').unwrap_or((rest, ""));
    let parameters: Vec<&str> = parameters.split('&').filter(|parameter| !parameter.is_empty()).collect();
    let is_escape = |after: &str| after.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    if login.contains(['@', '/', '?'])
        || rest.contains(' ')
        || !rest.split('%').skip(1).all(is_escape)
        || parameters.iter().any(|parameter| parameter.matches('=').count() != 1)
    {
        return Err("in a user, a password or a parameter, write @ / ? % & = and space as \
                    %40 %2F %3F %25 %26 %3D %20"
            .into());
    }
    // Of two values for one parameter libpq takes the later, so the operator's own still win.
    let all = [&["connect_timeout=5", "tcp_user_timeout=10000"][..], &parameters].concat();
    Ok(format!("postgres://{address}?{}", all.join("&")))
}

fn file_path(text: &str) -> Result<PathBuf, String> {
    let path = std::path::absolute(text).map_err(|cause| cause.to_string())?;
    match path.canonicalize() {
        Ok(real) => Ok(real),
        Err(cause) if path.is_symlink() => {
            Err(format!("{} is a link that leads to no file: {cause}", path.display()))
        }
        Err(_) => Ok(path),
    }
}

/// libpq quotes a URL that it cannot read, or the part that it stumbled on. This takes both out of `message`.
pub fn without_password(message: &str, url: &str) -> String {
    let after_user = url.trim_start_matches("postgres://").split_once(':').map_or("", |(_, rest)| rest);
    let in_query = url.split(['?', '&']).filter_map(|parameter| Some(parameter.split_once("password=")?.1));
    let passwords = after_user.split(['@', '/', '?']).take(1).chain(in_query);
    passwords.fold(message.replace(url, "…"), |message, password| {
        message.replace(&format!("\"{password}\""), "…")
    })
}

/// Names the database without its password.
impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "the SQLite database {}", path.display()),
            Self::Postgres(url) => {
                let address = url
                    .rsplit_once('@')
                    .map_or(url.trim_start_matches("postgres://"), |(_, address)| address);
                write!(f, "the Postgres database at {}", address.split('?').next().unwrap_or(address))
            }
        }
    }
}
