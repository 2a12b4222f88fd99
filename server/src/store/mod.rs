//! One interface over SQLite and Postgres.
//!
//! `db/` has the connections and the [`Store`] itself. Each other folder adds the queries of a few tables to it.

mod accounts;
mod db;
mod games;
mod links;
mod maintenance;
mod moderation;
mod node;
mod open;
mod rankings;
#[cfg(test)]
mod scratch;
mod sign_in;
#[cfg(test)]
mod tests;

pub use accounts::{
    Account, AccountChange, AccountId, Lookup, SESSION_MS, Session, SessionKey, SessionLookups, SessionToken,
};
pub use db::{
    Backup, BackupFiles, Copied, CopyError, CopyPhase, CopyProgress, Database, Examination,
    PRE_MIGRATION_DAYS, Store, StoreError, Tables, back_up_to, copy_database, prepare_backup_dir,
};
pub use games::{
    BoardId, ChatEntry, Deal, Draw, EventWriter, ExtraWrite, IdempotencyKey, Listing, Member, NewDeal,
    NewPlay, Parent, PlaySetup, RankedUntil, StoredBoard, StoredEvent, StoredRoom,
};
pub use links::{
    Entrant, Entry, EntryDenial, Link, LinkDenial, LinkedBoard, MAX_LINKS, NewLink, Replacement, Visit,
};
pub use moderation::{Evidence, EvidenceLine, Filing, ReportScope};
pub use node::{
    AuditEntry, Claim, FencingToken, LeaseHolder, NodeId, Orphaned, Renewal, Rival, SwitchStates, Unit,
};
pub use open::open_store;
pub use rankings::{RankingId, RankingScope, parse_ranking_cursor};
#[cfg(test)]
pub use scratch::Scratch;
pub use sign_in::{
    CODE_LIFETIME_MS, CodeAttempt, CodeHash, Confirmation, HourlyLimit, Issued, MailLimits, MailRequest,
    OpenedSession, SessionRequest, SignInDenial,
};
