//! The route by which a player reports another to the operator.

use hunchless_schema::wire::{Done, NewReport};

use crate::admission::RateLimit;
use crate::http::access::Authenticated;
use crate::http::extract::Body;
use crate::http::responses::{Reply, json};

pub async fn create(player: Authenticated, Body(new): Body<NewReport>) -> Reply<Done> {
    player.spend(RateLimit::Report)?;
    player.app.games.report(player.account.id, new).await.map(|()| json(Done {}))
}
