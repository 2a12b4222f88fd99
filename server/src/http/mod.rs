//! The players' and the operators' HTTP listeners, and their routes.

mod access;
mod arrival;
mod assets;
mod body;
pub mod client;
mod connections;
mod context;
mod extract;
mod headers;
mod listeners;
mod openapi;
mod preview;
mod responses;
mod route;
mod routes;
mod spreadsheet;

pub use arrival::serve_stand_in;
pub use listeners::{bind, serve_operators, serve_players};
