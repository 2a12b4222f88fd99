//! Socket messages: put together from fragments, decoded, and put to the judge.

#![no_main]

#[path = "../../src/socket/decode.rs"]
mod decode;
#[path = "../../src/socket/fragments.rs"]
mod fragments;

use std::sync::LazyLock;

use decode::{Unreadable, decode};
use fragments::{Fragments, MessageError};
use hunchless_engine::generator::generate;
use hunchless_engine::play::{self, Play, Rules};
use hunchless_engine::solver::Budget;
use hunchless_engine::{Level, Millis, Seat, Size};
use hunchless_schema::wire::{Command, MAX_MESSAGE_BYTES};

static PLAY: LazyLock<Play> = LazyLock::new(|| {
    let board = generate(Size::default(), Level::default(), 1.into()).expect("this seed gives a board");
    Play::new(board.into(), Millis(0))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut fragments = Fragments::default();
    let (first, last) = bytes.split_at(bytes.len() / 3);
    let whole =
        first.chunks(7).try_for_each(|part| fragments.add(part)).and_then(|()| fragments.finish(last));
    let expected = match str::from_utf8(bytes) {
        _ if bytes.len() > MAX_MESSAGE_BYTES => Err(MessageError::TooLarge),
        text => text.map_err(|_| MessageError::NotUtf8),
    };
    assert_eq!(whole.as_deref().map_err(|error| *error), expected);
    let Ok(text) = whole else { return };
    match decode(&text) {
        // A refusal that is much larger than its message would let a client fill the server's memory cheaply.
        Err(Unreadable { id, cause }) => {
            assert!(cause.len() < 1000 && id.is_none_or(|id| id.len() < text.len()))
        }
        Ok(request) => {
            // A command is written out again on its way to another node, and must mean the same there.
            let forwarded = serde_json::to_string(&request).expect("a command has a JSON form");
            assert_eq!(decode(&forwarded).ok().as_ref(), Some(&request));
            if let Command::Tap { cell, state, .. } = request.command {
                drop(PLAY.decide(Seat(0), play::Command::Tap(cell, state), Millis(1), Budget::TAP));
            }
        }
    }
});
