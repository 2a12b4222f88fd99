//! The table of every round that a room has played, read from its log.

use std::collections::HashMap;

use hunchless_engine::RoomCode;
use hunchless_engine::room::{Event, Placing, Room};
use hunchless_schema::wire::{RoundRow, RoundTable};

use super::room::{InsidersView, read_as_insider};
use super::service::Games;
use crate::runtime::Refused;
use crate::store::AccountId;

/// Who may have the tables.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readers {
    Members,
    Host,
}

impl Games {
    /// Oldest first.
    pub async fn room_results(
        &self,
        account: AccountId,
        code: RoomCode,
        readers: Readers,
    ) -> Result<Vec<RoundTable>, Refused> {
        let store = self.context.store;
        // A stranger hears the same whether or not the room exists, so this is no way to guess codes.
        if !store.is_member(code, account).await? {
            return Err(Refused::not_found("room"));
        }
        let _turn = self.replay_queue.take(account).await?;
        let InsidersView { room, members, seat, setup, log } =
            read_as_insider(self.context, code, account).await?;
        if readers == Readers::Host {
            room.check_results(seat)?;
        }
        let own_names = if room.sees_own_names(seat) { store.own_names(code).await? } else { HashMap::new() };
        let row = |placing: Placing| {
            let name = members.get(usize::from(placing.seat.0))?.name.clone();
            Some(RoundRow { name, own_name: own_names.get(&placing.seat).cloned(), placing })
        };

        let mut tables = Vec::new();
        let mut then = Room::new(setup);
        let mut matches = 0;
        for entry in &log {
            if let (Event::RoundEnded { ending, placings }, Some(round)) = (&entry.event, then.round()) {
                let in_match = then.latest_match();
                matches += u32::from(in_match.is_some_and(|held| held.played() == 0));
                tables.push(RoundTable {
                    number: round.number,
                    match_number: in_match.map(|_| matches),
                    game: then.setup().game,
                    mode: then.setup().mode,
                    size: round.plan.size,
                    level: round.plan.level,
                    started_at: round.plan.starts,
                    ending: *ending,
                    rows: room.shown_placings(placings).into_iter().filter_map(row).collect(),
                });
            }
            then.apply(&entry.event, entry.at);
        }
        Ok(tables)
    }
}
