//! Several nodes on one Postgres. The database decides who owns what, and NATS carries commands to
//! the owner and frames back.
//!
//! Every failure has one cure. A socket's way to an owner breaks, the socket's own node finds or
//! becomes the owner, and the socket is sent fresh snapshots.

mod bus;
mod forwarded;
mod link;
mod nats;
mod node;
mod node_stats;
mod owner_route;
mod proxy;

pub use nats::Nats;
pub use node::{Cluster, unit_of};
pub use owner_route::OwnerRoutes;
