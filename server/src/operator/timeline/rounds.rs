//! Cuts a room's log into rounds, and merges one round's events with those of its plays.

use hunchless_engine::room::{Event, Room};
use hunchless_engine::{Name, PlayId, RoomCode, Seq, Size};
use hunchless_schema::wire::{Timeline, TimelineEntry, TimelineRound};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::wording::Wording;
use crate::games::round_title;
use crate::operator::service::Operator;
use crate::runtime::Refused;
use crate::store::{Deal, Parent, StoredEvent};

const MAX_ENTRIES: usize = 5000;

/// Events are read as JSON first, so that one which is damaged, or from a newer version, hides no other.
type Stored = StoredEvent<Value>;

fn entry<E: DeserializeOwned>(
    play: Option<PlayId>,
    stored: &Stored,
    word: impl FnOnce(E) -> String,
) -> TimelineEntry {
    let text =
        E::deserialize(&stored.event).map_or_else(|_| "An event that this version cannot read.".into(), word);
    TimelineEntry { play, seq: stored.seq, at: stored.at, text, event: stored.event.to_string() }
}

fn timeline(rounds: Vec<TimelineRound>, round: u32, mut entries: Vec<TimelineEntry>) -> Timeline {
    let omitted = entries.len().saturating_sub(MAX_ENTRIES);
    Timeline { rounds, round, entries: entries.split_off(omitted), omitted: omitted as u32 }
}

/// One round's part of a room's log.
#[derive(Default)]
struct Section {
    entries: Vec<TimelineEntry>,
    /// Each with the name of whoever plays it.
    plays: Vec<(PlayId, String)>,
    size: Option<Size>,
    end: Option<Seq>,
}

fn plays_of(room: &Room, wording: &Wording) -> Vec<(PlayId, String)> {
    let plays = room.round().map(|round| &round.plan.plays);
    plays
        .into_iter()
        .flat_map(|plays| plays.teams().iter().map(|team| (team.play, wording.team(plays, team))))
        .collect()
}

pub async fn room_timeline(
    operator: &Operator,
    code: RoomCode,
    round: Option<u32>,
) -> Result<Timeline, Refused> {
    let store = operator.store;
    let mut room = Room::new(store.room(code).await?.ok_or_else(|| Refused::not_found("room"))?.setup);
    let log: Vec<Stored> = store.log(&code.to_string()).await?;
    let names: Vec<Name> =
        store.members_as_shown(code).await?.into_iter().map(|member| member.name).collect();
    let wording = Wording { names: &names, size: None };

    let events: Vec<Option<Event>> =
        log.iter().map(|stored| Event::deserialize(&stored.event).ok()).collect();
    let latest = events.iter().filter(|event| matches!(event, Some(Event::RoundStarted(_)))).count() as u32;
    let wanted = round.unwrap_or(latest);
    if wanted > latest {
        return Err(Refused::not_found("round"));
    }
    let mut rounds = Vec::new();
    let mut section = Section::default();
    for (stored, event) in log.iter().zip(events) {
        let starts_round = matches!(event, Some(Event::RoundStarted(_)));
        let is_wanted = rounds.len() as u32 + u32::from(starts_round) == wanted;
        if is_wanted {
            section.entries.push(entry(None, stored, |event| wording.room_event(&room, &event)));
        }
        let Some(event) = event else { continue };
        room.apply(&event, stored.at);
        if let Some(round) = room.round().filter(|_| starts_round) {
            rounds.push(TimelineRound {
                number: round.number,
                title: round_title(&room, round),
                started_at: stored.at,
            });
        }
        if is_wanted && matches!(event, Event::RoundStarted(_) | Event::Entered { .. }) {
            section.plays = plays_of(&room, &wording);
            section.size = room.round().map(|round| round.plan.size);
        }
        if is_wanted && matches!(event, Event::RoundEnded { .. }) {
            section.end = Some(stored.seq);
        }
    }

    let Section { mut entries, plays, size, end } = section;
    let wording = Wording { size, ..wording };
    let logs: Vec<Vec<Stored>> = store.logs(plays.iter().map(|(play, _)| play.to_string()).collect()).await?;
    for ((play, who), log) in plays.into_iter().zip(logs) {
        entries.extend(
            log.iter().map(|stored| entry(Some(play), stored, |event| wording.play_event(&who, &event))),
        );
    }
    // A round's last move and its end can fall in the same millisecond.
    entries.sort_by_key(|entry| (entry.at, entry.play.is_none() && end.is_some_and(|end| entry.seq >= end)));
    Ok(timeline(rounds, wanted, entries))
}

pub async fn play_timeline(operator: &Operator, play: PlayId) -> Result<Timeline, Refused> {
    let store = operator.store;
    let (parent, setup) = store.play(play).await?.ok_or_else(|| Refused::not_found("play"))?;
    let (names, who) = match parent {
        Parent::Player(account) => {
            let name = store.account(account).await?.shown_name();
            (vec![name.clone()], name.to_string())
        }
        Parent::Room(code) => (
            store.members_as_shown(code).await?.into_iter().map(|member| member.name).collect(),
            "The play".into(),
        ),
    };
    let size = match store.deal(setup.game, &setup.board).await {
        Ok(Deal::Board(stored)) => Some(stored.board.size()),
        _ => None,
    };
    let wording = Wording { names: &names, size };
    let log: Vec<Stored> = store.log(&play.to_string()).await?;
    let entries =
        log.iter().map(|stored| entry(Some(play), stored, |event| wording.play_event(&who, &event)));
    Ok(timeline(Vec::new(), 0, entries.collect()))
}
