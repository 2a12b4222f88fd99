//! The real binary, tested from outside over real sockets. With `TEST_POSTGRES_URL` set it runs on
//! Postgres, and otherwise on SQLite. The tests that only Postgres can run are ignored unless asked for.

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
mod database_setting;
mod door;
mod durability;
mod editions;
mod environment;
mod faults;
mod files;
mod harness;
mod hints;
mod hosted;
mod hosting;
mod leaving;
mod limits;
mod load;
mod mail;
mod manual;
mod metrics;
mod modes;
mod mystery;
mod nats;
mod nginx;
mod openapi;
mod operating;
mod outages;
mod pasting;
mod rankings;
mod releases;
mod retention;
mod retries;
mod reviews;
mod rooms;
mod round_trips;
mod school;
mod seats;
mod session_ends;
mod sessions;
mod setbacks;
mod sharing;
mod sign_in;
mod sign_in_limits;
mod slow_clients;
mod solo;
mod stalls;
mod switches;
