//! Forwarding between nodes. `ownership/` decides which node owns a room or a solo play; this carries commands to
//! that node over NATS, and frames back.
//!
//! Every failure is handled in one way: a socket's route to an owner breaks, the socket's own node finds or becomes
//! the owner, and the socket is sent fresh snapshots. `owner_route.rs` has the whole account.

mod batch;
mod batcher;
mod bus;
mod endpoint;
mod inbox;
mod link;
mod messages;
mod nats;
mod node;
mod owner_route;
mod peers;
mod proxy;
mod queries;
mod route;
mod routes;
#[cfg(test)]
mod simulation;

pub use bus::Bus;
pub use nats::Nats;
pub use node::Cluster;
pub use routes::OwnerRoutes;
