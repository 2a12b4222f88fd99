//! Copies a whole database into an empty one, of either kind.
//!
//! 1. The source is locked against servers, and is only ever read (`source.rs`).
//! 2. The target is marked as an unfinished copy, which every server refuses (`target.rs`).
//! 3. One transaction on the target applies the source's migrations, fills the tables, compares them with
//!    the source's (`digest.rs`), and removes the mark. However it is cut short, only the mark remains.

mod digest;
mod locks;
mod reading;
mod source;
mod tables;
mod target;
mod transfer;
mod value;
mod writing;

pub use transfer::{Copied, CopyError, CopyPhase, CopyProgress, copy_database};
