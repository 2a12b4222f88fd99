//! What a play actor is loaded from.

use hunchless_engine::PlayId;
use hunchless_engine::play::Event;

use crate::app::App;
use crate::cluster;
use crate::ownership::OwnershipGuard;
use crate::runtime::Refused;
use crate::store::{Deal, Entry, Parent, PlaySetup};

#[derive(Clone)]
pub struct StoredPlay {
    pub parent: Parent,
    pub setup: PlaySetup,
    pub deal: Deal,
    /// Taken before `entries` were read.
    pub guard: OwnershipGuard,
    pub entries: Vec<Entry<Event>>,
}

impl StoredPlay {
    async fn without_log(app: &App, id: PlayId) -> Result<Self, Refused> {
        let (parent, setup) = app.store.play(id).await?.ok_or_else(|| Refused::not_found("play"))?;
        let deal = app.boards.stored(&app.store, &setup).await?;
        let guard = OwnershipGuard::on(app, cluster::unit_of(id, parent))?;
        Ok(Self { parent, setup, deal, guard, entries: Vec::new() })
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
