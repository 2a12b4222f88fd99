//! The players' and the operators' HTTP listeners, and their routes.

mod admin;
mod assets;
mod auth;
mod body;
mod calendar;
pub mod client;
mod connections;
mod context;
mod leagues;
mod listeners;
mod me;
mod openapi;
mod plays;
mod rankings;
mod rooms;
mod routes;

pub use listeners::{bind, serve_operators, serve_players};
