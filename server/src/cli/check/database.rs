//! The checks of the database, its distance, the disk and the backups.

use std::path::Path;
use std::time::Duration;

use super::finding::{Finding, Findings};
use crate::cli::serve_options::Options;
use crate::runtime::{Settings, free_bytes};
use crate::store::{Database, Examination, StoreError, Tables};

/// A move takes a few round trips to Postgres, or one sync of SQLite's disk, so above these players feel it.
const FAR: Duration = Duration::from_millis(10);
const SLOW_SYNC: Duration = Duration::from_millis(50);

const MB: u64 = 1_000_000;
/// Free space, beyond what copies of the database need, below which the check warns, and below which it fails.
const LOW_SPACE: u64 = 1000 * MB;
const NO_SPACE: u64 = 50 * MB;

fn usable(database: &Database, tables: Tables) -> Finding {
    Finding::ok(match tables {
        Tables::Missing => format!("The first start will set up {database}, which is new"),
        Tables::Older => format!("The next start will migrate {database}"),
        Tables::Current => format!("Games are kept in {database}"),
    })
}

fn unusable(options: &Options, database: &Database, error: &StoreError) -> Finding {
    let found = options.backups.folder.explain("use", database, error);
    match (error, database) {
        (StoreError::Damaged(_), _) => Finding::refusal(found.trim_end_matches('.')),
        (_, Database::Sqlite(_)) => {
            Finding::failure(found, "Check --database, and that this user may write in its folder")
        }
        (_, Database::Postgres(_)) => Finding::failure(
            found,
            "Check --database, and that Postgres runs and lets this user create tables",
        ),
    }
}

fn distance(database: &Database, latency: Duration) -> Finding {
    let ms = latency.as_secs_f64() * 1000.0;
    let (found, limit, advice) = match database {
        Database::Sqlite(_) => {
            (format!("A write reaches the disk in {ms:.1} ms"), SLOW_SYNC, "put the database on a local SSD")
        }
        Database::Postgres(_) => {
            (format!("Postgres is {ms:.1} ms away"), FAR, "run the server in the same region as Postgres")
        }
    };
    if latency <= limit {
        Finding::ok(found)
    } else {
        Finding::warning(found, format!("Every move waits for that, so {advice}"))
    }
}

fn size(bytes: u64) -> String {
    if bytes < 10_000 * MB {
        format!("{} MB", bytes.div_ceil(MB))
    } else {
        format!("{} GB", bytes / (1000 * MB))
    }
}

/// `needed` is the room for the copies of the database that go there.
fn space(folder: &Path, free: u64, needed: u64) -> Finding {
    let found = format!("{} is free in {}", size(free), folder.display());
    let advice = format!("Make room for at least {}", size(needed + LOW_SPACE));
    match free {
        free if free < NO_SPACE => {
            Finding::failure(found, format!("{advice}: on a full disk, moves are refused"))
        }
        free if free < needed + LOW_SPACE => Finding::warning(found, advice),
        _ => Finding::ok(found),
    }
}

fn free_space(folder: &Path, needed: u64) -> Finding {
    let unknown = || {
        Finding::warning(format!("The free space in {} is not known", folder.display()), "See to it yourself")
    };
    free_bytes(folder).map_or_else(unknown, |free| space(folder, free, needed))
}

pub fn check(findings: &mut Findings, options: &Options, database: &Database, settings: Option<&Settings>) {
    match database.examine() {
        Ok(Examination { tables, latency }) => {
            findings.add("database", usable(database, tables));
            findings.add("distance", distance(database, latency));
        }
        Err(error) => findings.add("database", unusable(options, database, &error)),
    }
    let Database::Sqlite(file) = database else {
        findings.add("disk", Finding::ok("Postgres has its own, so watch its free space there"));
        return findings.add(
            "backups",
            Finding::ok("This server takes none of Postgres, so use pg_dump or your provider's"),
        );
    };
    let bytes = file.metadata().map_or(0, |found| found.len());
    // A migration and a scrub each need room for one more copy.
    findings.add("disk", free_space(file.parent().unwrap_or(file), bytes));
    match settings.map(|settings| &settings.backups) {
        Some(Some(backups)) => {
            findings.add("backups", free_space(&backups.folder, bytes * (u64::from(backups.keep) + 1)))
        }
        Some(None) => findings.add("backups", Finding::warning("None is scheduled", "Set --backup-dir")),
        None => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::check::finding::Verdict;

    #[test]
    fn a_disk_must_have_room_for_the_copies_and_a_gigabyte_more() {
        let verdicts =
            [49, 50, 2999, 3000].map(|free| space(Path::new("data"), free * MB, 2000 * MB).verdict);
        assert_eq!(verdicts, [Verdict::Failure, Verdict::Warning, Verdict::Warning, Verdict::Ok]);
        assert_eq!(
            space(Path::new("data"), 60 * MB, 19_000 * MB).text,
            "60 MB is free in data. Make room for at least 20 GB."
        );
    }
}
