//! The flags with which an operator says whose site this is.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use url::Url;

use crate::mail::Email;
use crate::runtime::SiteSettings;

const MAX_NAME_CHARS: usize = 60;
const MAX_URL_BYTES: usize = 254;
const MAX_TERMS_BYTES: usize = 100_000;

#[derive(clap::Args)]
pub(super) struct SiteFlags {
    /// Your name for this site, in up to 60 characters
    #[arg(long, env = "HUNCHLESS_SITE_NAME", value_name = "NAME", value_parser = site_name)]
    site_name: Option<String>,
    /// How players reach you: an email address or an https:// URL
    #[arg(long, env = "HUNCHLESS_CONTACT", value_name = "ADDRESS", value_parser = contact)]
    contact: Option<String>,
    /// Your own terms, for the privacy page: a file of plain UTF-8 text, of up to 100 KB
    #[arg(long, env = "HUNCHLESS_TERMS", value_name = "FILE")]
    terms: Option<PathBuf>,
}

impl SiteFlags {
    pub(super) fn settings(&self) -> Result<SiteSettings, String> {
        let read = |file| {
            read_terms(file).map_err(|cause| format!("cannot use {} as --terms: {cause}", file.display()))
        };
        let terms = self.terms.as_deref().map(read).transpose()?;
        Ok(SiteSettings { name: self.site_name.clone(), contact: self.contact.clone(), terms })
    }
}

fn site_name(text: &str) -> Result<String, String> {
    let name = text.trim();
    if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) || name.contains(char::is_control) {
        return Err(format!("give one line of 1 to {MAX_NAME_CHARS} characters"));
    }
    Ok(name.into())
}

fn contact(text: &str) -> Result<String, String> {
    if !text.contains('/') {
        let email = text.parse::<Email>().map_err(|cause| format!("{cause}. Or give an https:// URL"))?;
        return Ok(email.as_str().into());
    }
    let is_public = |url: &Url| {
        let has_login = !url.username().is_empty() || url.password().is_some();
        url.scheme() == "https" && !has_login && url.as_str().len() <= MAX_URL_BYTES
    };
    text.parse().ok().filter(is_public).map(String::from).ok_or_else(|| {
        format!(
            "give an email address, or an https:// URL with no login, of up to {MAX_URL_BYTES} characters"
        )
    })
}

/// The text with `\n` for each line end, and no white space at the end of a line or around the whole.
fn read_terms(file: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    let read =
        File::open(file).and_then(|file| file.take(MAX_TERMS_BYTES as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|cause| cause.to_string())? > MAX_TERMS_BYTES {
        return Err(format!("it has more than {MAX_TERMS_BYTES} bytes"));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<_> = text.lines().map(str::trim_end).collect();
    for (line, number) in lines.iter().zip(1..) {
        if is_malformed && line.contains(char::REPLACEMENT_CHARACTER) {
            return Err(format!("line {number} is not UTF-8. Save the file as plain UTF-8 text"));
        }
        if let Some(control) = line.chars().find(|&c| c.is_control() && c != '\t') {
            let code = u32::from(control);
            return Err(format!(
                "line {number} has the control character U+{code:04X}. Save the file as plain UTF-8 text"
            ));
        }
    }
    match lines.join("\n").trim() {
        "" => Err("it is empty".into()),
        terms => Ok(terms.into()),
    }
}
