//! What a play actor is loaded from.

use hunchless_engine::PlayId;
use hunchless_engine::play::Event;

use crate::games::context::GameContext;
use crate::ownership::OwnershipGuard;
use crate::runtime::Refused;
use crate::store::{Deal, Parent, PlaySetup, StoredEvent};

#[derive(Clone)]
pub struct StoredPlay {
    pub parent: Parent,
    pub setup: PlaySetup,
    pub deal: Deal,
    /// Taken before `entries` were read.
    pub guard: OwnershipGuard,
    pub entries: Vec<StoredEvent<Event>>,
}

impl StoredPlay {
    async fn without_log(context: &GameContext, id: PlayId) -> Result<Self, Refused> {
        let (parent, setup) = context.store.play(id).await?.ok_or_else(|| Refused::not_found("play"))?;
        let deal = context.boards.deal_of(&setup).await?;
        let guard = context.guard(parent.unit(id))?;
        Ok(Self { parent, setup, deal, guard, entries: Vec::new() })
    }

    pub(super) async fn read(context: &GameContext, id: PlayId) -> Result<Self, Refused> {
        let record = Self::without_log(context, id).await?;
        Ok(Self { entries: context.store.log(&id.to_string()).await?, ..record })
    }

    /// Reads plays of one round, in as many queries as one play takes. They differ only in their logs and in who holds their hands.
    pub async fn read_round(context: &GameContext, ids: Vec<PlayId>) -> Result<Vec<Self>, Refused> {
        let Some(&first) = ids.first() else { return Ok(Vec::new()) };
        let shared = Self::without_log(context, first).await?;
        let mut options = context.store.play_options(&ids).await?;
        let logs = context.store.logs(ids.iter().map(PlayId::to_string).collect()).await?;
        let record = |(id, entries)| {
            let options = options.remove(&id).ok_or_else(|| Refused::not_found("play"))?;
            Ok(Self { setup: PlaySetup { options, ..shared.setup.clone() }, entries, ..shared.clone() })
        };
        ids.into_iter().zip(logs).map(record).collect()
    }
}
