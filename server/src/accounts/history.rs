//! What a player has done: their streak, their past plays and statistics, an export of it all, and its erasure.

use std::time::Duration;

use hunchless_engine::{Millis, PlayId, RoomCode, Seat, Streak, review};
use hunchless_schema::wire::{
    Export, ExportedBoard, ExportedPlay, ExportedRoom, History, PastPlay, Statistics,
};
use jiff::ToSpan;

use super::service::Accounts;
use crate::games::{Edition, design_of, moments, summary_of};
use crate::runtime::{Refused, clock};
use crate::store::{Account, AccountId, Link, Member};

const PAGE: usize = 50;

async fn streak(accounts: &Accounts, account: AccountId) -> Result<Streak, Refused> {
    let days = accounts.store.streak_days(account).await?;
    let today = accounts.settings.today();
    let days_ago = days.into_iter().map(|day| (today - day).get_days()).collect();
    let yesterday = Edition::daily(today.saturating_sub(1.day())).id();
    let open = accounts.store.still_counts(account, yesterday, clock::now()).await?;
    Ok(if open { Streak::with_yesterday_open(days_ago) } else { Streak::of(days_ago) })
}

pub async fn page(accounts: &Accounts, account: AccountId, after: Option<&str>) -> Result<History, Refused> {
    let read_cursor = |text: &str| {
        let cursor = text
            .split_once('_')
            .and_then(|(started, id)| Some((Millis(started.parse().ok()?), id.parse().ok()?)));
        cursor.ok_or_else(Refused::bad_cursor)
    };
    let mut plays = accounts.store.history(account, after.map(read_cursor).transpose()?, PAGE + 1).await?;
    let next =
        (plays.len() > PAGE).then(|| format!("{}_{}", plays[PAGE - 1].started_at.0, plays[PAGE - 1].play));
    plays.truncate(PAGE);
    Ok(History { streak: streak(accounts, account).await?, plays, next })
}

pub async fn statistics(accounts: &Accounts, account: AccountId) -> Result<Statistics, Refused> {
    // Like an export, it reads the whole history.
    let _turn = accounts.export_queue.take(account).await?;
    Ok(Statistics { levels: review::statistics(accounts.store.finished_boards(account).await?) })
}

async fn export_plays(accounts: &Accounts, account: AccountId) -> Result<Vec<ExportedPlay>, Refused> {
    let plays = accounts.store.whole_history(account).await?;
    let ids: Vec<PlayId> = plays.iter().filter(|play| !play.expired).map(|play| play.play).collect();
    let mut logs = accounts.store.abridged_logs(&ids, None).await?;
    let with_moves = |play: PastPlay| {
        let log = logs.remove(&play.play).unwrap_or_default();
        ExportedPlay { moments: moments(&log, play.started_at).collect(), play }
    };
    Ok(plays.into_iter().map(with_moves).collect())
}

async fn export_rooms(accounts: &Accounts, account: AccountId) -> Result<Vec<ExportedRoom>, Refused> {
    let seats = accounts.store.seats(account).await?;
    let mut said = accounts.store.said_by(account).await?;
    let plays = accounts.store.room_plays_of(account).await?;
    let ids: Vec<PlayId> = plays.values().flatten().map(|&(play, _)| play).collect();
    let logs = accounts.store.abridged_logs(&ids, Some(account)).await?;
    let own_moves = |seat: Seat, &(play, started): &(PlayId, Millis)| {
        let moves: Vec<_> = moments(logs.get(&play)?, started).filter(|moment| moment.seat == seat).collect();
        (!moves.is_empty()).then_some(moves)
    };
    let room = |(code, member): (RoomCode, Member)| ExportedRoom {
        code,
        name: member.name,
        chat: said.remove(&(code, member.seat)).unwrap_or_default(),
        plays: plays
            .get(&code)
            .into_iter()
            .flatten()
            .filter_map(|play| own_moves(member.seat, play))
            .collect(),
    };
    Ok(seats.into_iter().map(room).collect())
}

pub async fn export(accounts: &Accounts, account: &Account) -> Result<Export, Refused> {
    let _turn = accounts.export_queue.take(account.id).await?;
    let board =
        |link: &Link| ExportedBoard { summary: summary_of(link, clock::now()), design: design_of(link) };
    Ok(Export {
        player: account.to_wire(),
        created_at: account.created,
        sessions_end_at: accounts.store.session_ends(account.id).await?,
        streak: streak(accounts, account.id).await?,
        plays: export_plays(accounts, account.id).await?,
        rooms: export_rooms(accounts, account.id).await?,
        leagues: accounts.store.leagues(account.id).await?,
        boards: accounts.store.links_of(account.id).await?.iter().map(board).collect(),
        entries: accounts.store.entries_of(account.id).await?,
        sightings: accounts.store.sightings_of(account.id).await?,
        reports: accounts.store.reports_by(account.id).await?,
    })
}

/// Removes what is left of a deleted account's history. It waits up to three seconds, and a long history
/// goes on being erased after the answer.
pub async fn erase(accounts: &'static Accounts, account: AccountId) {
    let erasing = actix::spawn(async move {
        if let Err(error) = accounts.store.finish_erasing(account, clock::now()).await {
            tracing::warn!(error = ?error.to_string(), "cannot erase a deleted account; the next sweep will");
        }
    });
    drop(tokio::time::timeout(Duration::from_secs(3), erasing).await);
}
