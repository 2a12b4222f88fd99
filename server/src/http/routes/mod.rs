//! The handlers. `players.rs` and `admin.rs` list the routes of the two listeners.

mod admin;
mod auth;
mod boards;
mod calendar;
mod health;
mod leagues;
mod me;
mod moderation;
mod players;
mod plays;
mod rankings;
mod reports;
mod rooms;
mod site;
mod websocket;

pub use admin::admin_routes;
pub use players::player_routes;
