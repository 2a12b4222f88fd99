//! The files of a SQLite database: who may read them, who may serve them, and whether they belong together.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::error::{StoreError, failed};

/// The file that SQLite keeps beside a database under this suffix.
fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn has_wal(path: &Path) -> bool {
    beside(path, "-wal").metadata().is_ok_and(|wal| wal.len() > 0)
}

/// Opens a file for writing. If that makes it, only its owner can read it.
pub fn private() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

/// Closes the files to other users. One that only a group can read was set that way on purpose.
#[cfg(unix)]
pub fn make_private(path: &Path) {
    use std::os::unix::fs::PermissionsExt;

    for file in ["", "-wal", "-shm", ".lock"].map(|suffix| beside(path, suffix)) {
        let is_public = file.metadata().is_ok_and(|found| found.permissions().mode() & 0o007 != 0);
        if is_public && let Err(error) = std::fs::set_permissions(&file, PermissionsExt::from_mode(0o600)) {
            tracing::warn!(%error, file = %file.display(), "every user of this machine can read the database");
        }
    }
}

#[cfg(not(unix))]
pub fn make_private(_: &Path) {}

/// Whether there is no database yet. One that has only been mislaid is refused.
pub fn is_new(path: &Path) -> Result<bool, StoreError> {
    let is_missing = !path.try_exists().map_err(failed)?;
    if is_missing && has_wal(path) {
        return Err(failed(
            "it is missing, but its -wal file is there. Put it back, or delete that file to start afresh",
        ));
    }
    Ok(is_missing)
}

/// Makes the database, if there is none. It appears whole or not at all, so an empty file is always damage.
pub fn create_if_missing(
    path: &Path,
    fill: impl FnOnce(&Path) -> Result<(), StoreError>,
) -> Result<(), StoreError> {
    if !is_new(path)? {
        return Ok(());
    }
    let draft = beside(path, "-draft");
    // SQLite would apply it to the new file. A copy that was cut short leaves one.
    drop(std::fs::remove_file(beside(path, "-journal")));
    private().create(true).truncate(true).open(&draft).map_err(failed)?;
    fill(&draft)?;
    std::fs::rename(&draft, path).map_err(failed)
}

/// Refuses a file that SQLite would take for a new database, or would damage with the WAL of another.
///
/// Closing any descriptor of a file drops the process's locks on it, so this comes before any connection.
pub fn check(path: &Path) -> Result<(), StoreError> {
    const WRITE_VERSION_AT: usize = 18;
    const NOT_IN_WAL_MODE: u8 = 1;
    let mut header = Vec::new();
    File::open(path).and_then(|file| file.take(100).read_to_end(&mut header)).map_err(failed)?;
    match header.get(WRITE_VERSION_AT) {
        None => Err(StoreError::Damaged("the file is empty".into())),
        Some(&NOT_IN_WAL_MODE) if has_wal(path) => Err(failed(
            "it is a backup, and the -wal file beside it is of the database that it replaced. Delete the -wal and -shm files",
        )),
        Some(_) => Ok(()),
    }
}

/// An advisory lock, which the system releases when the file is closed or the process dies.
fn try_lock(file: File) -> Result<File, StoreError> {
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(failed("another server is using it, or a copy is")),
        Err(cause) => Err(failed(cause)),
    }
}

/// Keeps other servers off a database for as long as the result lives. The file need not exist until `prepare` has
/// run, which it does under the lock.
pub fn lock(
    path: &Path,
    prepare: impl FnOnce(&Path) -> Result<(), StoreError>,
) -> Result<Vec<File>, StoreError> {
    let name = private().create(true).truncate(true).open(beside(path, ".lock")).map_err(failed)?;
    let mut locks = vec![try_lock(name)?];
    prepare(path)?;
    // A hard link or a bind mount gives the file a second name. Only on Linux does a lock on the file itself
    // leave SQLite's own alone.
    if cfg!(target_os = "linux") {
        locks.push(try_lock(File::open(path).map_err(failed)?)?);
    }
    Ok(locks)
}
