//! The routes that read back a play that is over.

use hunchless_engine::PlayId;
use hunchless_schema::wire::{Replay, ReviewedPlay};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::admission::RateLimit;
use crate::games::parse_play_id;
use crate::http::access::Authenticated;
use crate::http::extract::Path;
use crate::http::responses::{Reply, json};

#[derive(Deserialize, JsonSchema)]
pub struct PlayPath {
    #[schemars(with = "PlayId")]
    pub(super) play: String,
}

pub async fn replay(player: Authenticated, Path(path): Path<PlayPath>) -> Reply<Replay> {
    player.spend(RateLimit::Replay)?;
    Ok(json(player.app.games.replay(player.account.id, parse_play_id(&path.play)?).await?))
}

pub async fn review(player: Authenticated, Path(path): Path<PlayPath>) -> Reply<ReviewedPlay> {
    player.spend(RateLimit::Replay)?;
    Ok(json(player.app.games.review(player.account.id, parse_play_id(&path.play)?).await?))
}
