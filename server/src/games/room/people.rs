//! The people behind a room's seats, whom its log leaves out: their accounts, their names and what they said.

use std::collections::HashMap;

use hunchless_engine::room::{Command, Event, Names, Room};
use hunchless_engine::{Name, Seat, Seq};

use super::aliases::aliases;
use super::chat::CHAT_KEPT;
use super::state::RoomActor;
use crate::admission::decent_name;
use crate::runtime::Refused;
use crate::store::{AccountId, Member};

/// Takes the accounts off the seats that were merged into others.
pub(super) fn vacate_merged(members: &mut [Member], room: &Room) {
    for member in members {
        member.account.take_if(|_| room.member(member.seat).is_some_and(|state| state.is_merged));
    }
}

impl RoomActor {
    pub(super) async fn read_people(&mut self) -> Result<(), Refused> {
        self.members = self.context.store.members(self.code).await?;
        // A seat may have another account now, which has no sighting.
        self.sightings.noted.clear();
        self.members.truncate(self.room.next_seat().0.into());
        vacate_merged(&mut self.members, &self.room);
        self.names = Member::tell_apart(&mut self.members);
        self.read_chat().await
    }

    async fn read_chat(&mut self) -> Result<(), Refused> {
        let (store, last) = (self.context.store, self.journal.seq());
        let mut lines = store.chat(self.code, Seq::default()..=last, false, CHAT_KEPT).await?;
        if let Some(teams) = self.room.round().and_then(|round| round.plan.plays.format().teams) {
            lines.extend(store.chat(self.code, self.round_seq..=last, true, CHAT_KEPT * teams.get()).await?);
        }
        self.chat = lines.into();
        Ok(())
    }

    /// The name that a newcomer would like: their own, or in a class a generated one.
    pub(super) async fn name_for(&self, account: AccountId) -> Result<Name, Refused> {
        if self.room.is_class() {
            let free = aliases(&self.language, &mut rand::rng()).find(|alias| !self.names.is_taken(alias));
            return Ok(free.unwrap_or_else(Name::guest));
        }
        Ok(decent_name(&self.context.settings.words, self.context.store.account(account).await?.shown_name()))
    }

    /// Gives the member at `seat` the name that they want, with a number if someone else has it.
    pub(super) fn rename(&mut self, seat: Seat, wanted: Name) -> Member {
        self.names = Names::default();
        for other in self.members.iter().filter(|other| other.seat != seat) {
            self.names.claim(other.name.clone());
        }
        let member = &mut self.members[usize::from(seat.0)];
        member.name = self.names.claim(wanted);
        member.clone()
    }

    /// Leaves each account one seat. It has two after a guest has signed in to an account that had been here too.
    pub(super) async fn merge_seats(&mut self) -> Result<(), Refused> {
        self.update_attendance();
        let mut kept = HashMap::new();
        for Member { seat, account, .. } in self.members.clone() {
            let Some(account) = account else { continue };
            let Some(earlier) = kept.insert(account, seat) else { continue };
            let merged = self.room.merge_seats([earlier, seat], &self.progress, &self.attendance);
            if let Event::Merged { into, .. } = merged {
                kept.insert(account, into);
            }
            self.commit(vec![merged], None, Vec::new()).await?;
        }
        vacate_merged(&mut self.members, &self.room);
        Ok(())
    }

    /// The events that remove members whose accounts are deleted or banned.
    pub(super) fn departures(&self) -> Vec<Event> {
        let orphans = self.members.iter().filter(|member| member.account.is_none());
        orphans
            .flat_map(|member| {
                self.room.decide(member.seat, Command::Leave, &self.attendance).unwrap_or_default()
            })
            .collect()
    }
}
