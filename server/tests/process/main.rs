//! The real binary, tested from outside over real sockets. With `TEST_POSTGRES_URL` set it runs on
//! Postgres, and otherwise on SQLite.

#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod bad_input;
mod commands;
mod durability;
mod editions;
mod harness;
mod hints;
mod limits;
mod rooms;
mod sessions;
mod solo;
