//! The real binary, tested from outside over real sockets. With `TEST_POSTGRES_URL` set it runs on
//! Postgres, and otherwise on SQLite.

#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod accounts;
mod assets;
mod bad_input;
mod capacity;
mod cluster;
mod commands;
mod connections;
mod console;
mod crowds;
mod durability;
mod editions;
mod faults;
mod harness;
mod hints;
mod hosted;
mod hosting;
mod limits;
mod load;
mod mail;
mod manual;
mod metrics;
mod modes;
mod mystery;
mod openapi;
mod rankings;
mod releases;
mod rooms;
mod sessions;
mod setbacks;
mod sign_in;
mod solo;
mod switches;
mod upkeep;
