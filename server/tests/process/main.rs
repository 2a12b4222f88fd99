//! The real binary, tested from outside over real sockets. With `TEST_POSTGRES_URL` set it runs on
//! Postgres, and otherwise on SQLite.

#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod accounts;
mod bad_input;
mod commands;
mod connections;
mod durability;
mod editions;
mod harness;
mod hints;
mod hosting;
mod limits;
mod mail;
mod modes;
mod mystery;
mod openapi;
mod rankings;
mod rooms;
mod sessions;
mod sign_in;
mod solo;
mod switches;
