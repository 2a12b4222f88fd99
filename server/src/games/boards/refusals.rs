//! How the engine's refusals of a maker's board are put to a client.

use hunchless_engine::Cells;
use hunchless_engine::generator::NoBoard;
use hunchless_engine::studio::{Field, Place, TextError, WordedError};
use hunchless_schema::wire::{Reason, Refusal};

use crate::runtime::Refused;

fn refuse(cause: impl std::fmt::Display, reason: Option<Reason>, cells: Option<Cells>) -> Refused {
    Refused(Refusal { reason, cells, ..Refused::bad_request(cause).0 })
}

impl From<TextError> for Refused {
    fn from(error: TextError) -> Self {
        let (reason, cells) = match error {
            TextError::TooLong { field: Field::Title, .. } => (Reason::TitleTooLong, None),
            TextError::TooLong { field: Field::Story, .. } => (Reason::StoryTooLong, None),
            TextError::TooLong { field: Field::State, .. } => (Reason::StateTooLong, None),
            TextError::TooLong { field: Field::Name(cell), .. } => (Reason::NameTooLong, Some(cell.into())),
            TextError::TooLong { field: Field::Line(cell), .. } => (Reason::LineTooLong, Some(cell.into())),
            TextError::TooMany { .. } => (Reason::TooManyNames, None),
            TextError::SameName { first, second, .. } => {
                (Reason::SameName, Some(Cells::from(first) | second))
            }
            TextError::SameStates => (Reason::SameStates, None),
            TextError::Language => return Self::bad_request(error),
        };
        refuse(error, Some(reason), cells)
    }
}

impl From<NoBoard> for Refused {
    fn from(error: NoBoard) -> Self {
        let level = if let NoBoard::AtLevel { nearest, .. } = error { Some(nearest) } else { None };
        Self(Refusal { level, ..refuse(error, Some(Reason::NoChain), None).0 })
    }
}

impl From<WordedError> for Refused {
    fn from(error: WordedError) -> Self {
        let (reason, cells) = match error {
            WordedError::Tags => (Some(Reason::UnwordableClue), None),
            WordedError::Unsaid(Place(cell)) | WordedError::Unwordable(Place(cell)) => {
                (Some(Reason::UnwordableClue), cell.map(Cells::from))
            }
            WordedError::Differs(Place(cell)) => (Some(Reason::ClueDiffers), cell.map(Cells::from)),
            WordedError::Stuck(hidden) => (Some(Reason::StuckPuzzle), Some(hidden)),
            WordedError::Size(_)
            | WordedError::NothingHidden
            | WordedError::TooHard
            | WordedError::Solve(_) => (None, None),
        };
        refuse(error, reason, cells)
    }
}
