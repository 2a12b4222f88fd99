//! Boards from a maker's design, or from a puzzle file.

use std::sync::Arc;

use hunchless_engine::generator::{Seed, generate, generate_for};
use hunchless_engine::puzzle::PuzzleError;
use hunchless_engine::studio::{BoardText, Field, WordedPuzzle};
use hunchless_engine::{Board, Size};
use hunchless_schema::wire::{Design, Reason, Refusal, Upload};
use rand::RngExt;

use super::generated::new_board_id;
use super::puzzle_files;
use super::source::Boards;
use crate::admission::{ChargedTo, check_words};
use crate::runtime::{Refused, test_hooks};
use crate::store::{Replacement, StoredBoard};

/// The board in a file. It is refused unless it can be played as a generated one can.
fn read_board(file: &[u8], number: Option<usize>) -> Result<Board, Refused> {
    let puzzles = puzzle_files::split(file)
        .map_err(|cause| Refused::bad_request(format_args!("the file is not JSON: {cause}")))?;
    let json = match (puzzles.len(), number) {
        (0, _) => return Err(Refused::bad_request("the file is empty")),
        (1, None) => &puzzles[0],
        (count, number) => {
            number.and_then(|number| puzzles.get(number.checked_sub(1)?)).ok_or_else(|| {
                Refused::bad_request(format_args!(
                    "the file has {count} puzzles; give a number from 1 to {count}"
                ))
                .because(Reason::SeveralPuzzles)
            })?
        }
    };
    let puzzle = puzzle_files::check(json).map_err(|cause| match cause.downcast_ref() {
        Some(PuzzleError::FalseClue { .. }) => Refused::bad_request(cause).because(Reason::FalseClue),
        _ => Refused::bad_request(cause),
    })?;
    let worded: WordedPuzzle = serde_path_to_error::deserialize(json).map_err(|cause| {
        Refused::bad_request(format_args!("its clues cannot be worded: {cause}"))
            .because(Reason::UnwordableClue)
    })?;
    Ok(worded.board(&puzzle)?)
}

fn replacement(
    board: Arc<Board>,
    theme: String,
    text: Option<BoardText>,
    chose_solution: bool,
) -> Replacement {
    let board =
        StoredBoard { board, theme, label_seed: test_hooks::rng().random(), text: text.map(Arc::new) };
    Replacement { id: new_board_id(), board, chose_solution }
}

impl Boards {
    /// The theme that a design asks for, and its text as it is stored.
    pub fn check_design(&self, design: &Design) -> Result<(String, Option<BoardText>), Refused> {
        let size = design.size.unwrap_or_default();
        if let Some(cell) = design.marked.and_then(|marked| (marked - size.grid().all()).first()) {
            return Err(Refused::bad_request(format_args!(
                "marked has cell {cell}, which is not on a {size} board"
            )));
        }
        let text = design.text.clone().clean(size.grid())?;
        for (field, words) in text.fields() {
            let cells =
                if let Field::Name(cell) | Field::Line(cell) = field { Some(cell.into()) } else { None };
            check_words(self.words, field, words)
                .map_err(|refused| Refused(Refusal { cells, ..refused.0 }))?;
        }
        let theme = self.themes.choose(design.theme.as_deref(), &mut test_hooks::rng())?;
        Ok((theme, (text != BoardText::default()).then_some(text)))
    }

    /// A new board for `design`. With `clues`, it has those and no new ones are drawn.
    pub async fn design(
        &self,
        charged_to: ChargedTo,
        design: &Design,
        clues: Option<Arc<Board>>,
    ) -> Result<Replacement, Refused> {
        let (theme, text) = self.check_design(design)?;
        let (size, level, marked) =
            (design.size.unwrap_or_default(), design.level.unwrap_or_default(), design.marked);
        let board = match clues {
            Some(board) => board,
            None => {
                self.charge(charged_to, size)?;
                let seed = Seed(test_hooks::rng().random());
                let work = move || match marked {
                    Some(marked) => Ok(generate_for(size, level, marked, seed)),
                    None => generate(size, level, seed).map(Ok),
                };
                self.generator.make_for(charged_to.account, size, work).await??.into()
            }
        };
        Ok(replacement(board, theme, text, marked.is_some()))
    }

    pub async fn upload(
        &self,
        charged_to: ChargedTo,
        upload: &Upload,
        file: Vec<u8>,
    ) -> Result<Replacement, Refused> {
        let theme = self.themes.choose(upload.theme.as_deref(), &mut test_hooks::rng())?;
        // Its size is not known until it has been read, and its clues can be slower than any generated ones.
        let largest = Size::all().last().unwrap_or_default();
        self.charge(charged_to, largest)?;
        let number = upload.number;
        let board = self
            .generator
            .make_for(charged_to.account, largest, move || Ok(read_board(&file, number)))
            .await??;
        Ok(replacement(board.into(), theme, None, true))
    }
}
