//! The values of `log_state`, in the row of a play or a room.

/// It can be loaded and appended to.
pub const WHOLE: i32 = 0;
/// It is being deleted, which may take several commits.
pub const ERASING: i32 = 1;
/// The play's moves are gone, and its result stays.
pub const RESULT_ONLY: i32 = 2;
