//! The names of the backups that a server takes by itself, such as
//! `hunchless-5d41a0-9c02be-000012-20270210T120000Z.db`.
//!
//! The first tag is a hash of the database's path, and the second of its secret. So databases can share a folder,
//! and a new database in the place of a lost one never rotates that one's backups away. The number orders the
//! backups, since the clock may be wrong.

use std::path::Path;

use hunchless_engine::Millis;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use sha2::{Digest, Sha256};

const TIME_FORMAT: &str = "%Y%m%dT%H%M%SZ";
/// Keeps a name within any file system's limit.
const MAX_STEM_CHARS: usize = 40;

pub fn tag(of: &[u8]) -> String {
    hex::encode(&Sha256::digest(of)[..3])
}

/// What the name of each backup of the database at `path` begins with.
pub fn prefix(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let stem: String = stem.chars().take(MAX_STEM_CHARS).collect();
    format!("{stem}-{}-", tag(path.as_os_str().as_encoded_bytes()))
}

/// What follows the prefix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub secret_tag: String,
    pub number: u64,
    /// To the second.
    pub taken: Millis,
    /// The version of the migration that it was taken before. None for a scheduled backup.
    pub before: Option<String>,
}

impl Name {
    pub fn format(&self) -> String {
        let time = Timestamp::from_millisecond(self.taken.0).unwrap_or_default().strftime(TIME_FORMAT);
        let before = self.before.as_ref().map(|version| format!("-before-{version}")).unwrap_or_default();
        format!("{}-{:06}-{time}{before}.db", self.secret_tag, self.number)
    }

    /// None unless `format` gives exactly this text.
    pub fn parse(text: &str) -> Option<Self> {
        let parts: Vec<_> = text.strip_suffix(".db")?.split('-').collect();
        let (secret_tag, number, time, before) = match parts[..] {
            [secret_tag, number, time] => (secret_tag, number, time, None),
            [secret_tag, number, time, "before", version] if version.parse::<u64>().is_ok() => {
                (secret_tag, number, time, Some(version.into()))
            }
            _ => return None,
        };
        let time = Offset::UTC.to_timestamp(DateTime::strptime(TIME_FORMAT, time).ok()?).ok()?;
        let taken = Millis(time.as_millisecond());
        let name = Self { secret_tag: secret_tag.into(), number: number.parse().ok()?, taken, before };
        (name.format() == text).then_some(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_back_and_one_that_a_person_has_changed_is_not() {
        let taken = Millis(1_802_260_800_000);
        let name = Name { secret_tag: "9c02be".into(), number: 12, taken, before: None };
        assert_eq!(Name::parse("9c02be-000012-20270210T120000Z.db"), Some(name.clone()));
        let before = Name { before: Some("0002".into()), ..name };
        assert_eq!(Name::parse("9c02be-000012-20270210T120000Z-before-0002.db"), Some(before));
        for changed in [
            "9c02be-12-20270210T120000Z.db",
            "9c02be-000012-20270210T120000Z-keep.db",
            "9c02be-000012-20270210T120000Z (1).db",
            "9c02be-000012-20270210T120000Z.db.gz",
            "9c02be-000012-20270210T120000Z-before-0002 copy.db",
        ] {
            assert_eq!(Name::parse(changed), None, "{changed}");
        }
    }
}
