//! What a play actor is loaded from.

use hunchless_engine::PlayId;
use hunchless_engine::play::Event;

use crate::app::App;
use crate::cluster::{self, Grip};
use crate::refused::Refused;
use crate::store::{Deal, Entry, Outset, Owner};

#[derive(Clone)]
pub struct Record {
    pub owner: Owner,
    pub outset: Outset,
    pub deal: Deal,
    /// Taken before `entries` were read.
    pub grip: Grip,
    pub entries: Vec<Entry<Event>>,
}

impl Record {
    async fn without_log(app: &App, id: PlayId) -> Result<Self, Refused> {
        let (owner, outset) = app.store.play(id).await?.ok_or_else(|| Refused::not_found("play"))?;
        let deal = app.boards.stored(&app.store, &outset).await?;
        let grip = Grip::on(app, cluster::unit_of(id, owner))?;
        Ok(Self { owner, outset, deal, grip, entries: Vec::new() })
    }

    pub(super) async fn read(app: &App, id: PlayId) -> Result<Self, Refused> {
        let record = Self::without_log(app, id).await?;
        Ok(Self { entries: app.store.log(&id.to_string()).await?, ..record })
    }

    /// Reads plays of one round, in as many queries as one play takes. They differ only in their logs.
    pub async fn read_round(app: &App, ids: Vec<PlayId>) -> Result<Vec<Self>, Refused> {
        let Some(&first) = ids.first() else { return Ok(Vec::new()) };
        let shared = Self::without_log(app, first).await?;
        let logs = app.store.logs(ids.into_iter().map(String::from).collect()).await?;
        Ok(logs.into_iter().map(|entries| Self { entries, ..shared.clone() }).collect())
    }
}
