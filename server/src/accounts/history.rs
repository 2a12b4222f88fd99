//! What a player has done: their streak, their past plays, an export of it all, and its erasure.

use std::time::Duration;

use hunchless_engine::{Millis, PlayId, RoomCode, Seat, Streak};
use hunchless_schema::wire::{Export, ExportedPlay, ExportedRoom, History, PastPlay};

use crate::app::App;
use crate::games::moments;
use crate::runtime::{Refused, clock};
use crate::store::{Account, AccountId, Member};

const PAGE: usize = 50;

async fn streak(app: &App, account: AccountId) -> Result<Streak, Refused> {
    let (days, today) = (app.store.streak_days(account).await?, app.today());
    Ok(Streak::of(days.into_iter().map(|day| (today - day).get_days()).collect()))
}

pub async fn page(app: &App, account: AccountId, after: Option<&str>) -> Result<History, Refused> {
    let read_cursor = |text: &str| {
        let cursor = text
            .split_once('_')
            .and_then(|(started, id)| Some((Millis(started.parse().ok()?), id.parse().ok()?)));
        cursor.ok_or_else(Refused::bad_cursor)
    };
    let mut plays = app.store.history(account, after.map(read_cursor).transpose()?, PAGE + 1).await?;
    let next =
        (plays.len() > PAGE).then(|| format!("{}_{}", plays[PAGE - 1].started_at.0, plays[PAGE - 1].play));
    plays.truncate(PAGE);
    Ok(History { streak: streak(app, account).await?, plays, next })
}

async fn export_plays(app: &App, account: AccountId) -> Result<Vec<ExportedPlay>, Refused> {
    let plays = app.store.whole_history(account).await?;
    let ids: Vec<PlayId> = plays.iter().filter(|play| !play.expired).map(|play| play.play).collect();
    let mut logs = app.store.abridged_logs(&ids, None).await?;
    let with_moves = |play: PastPlay| {
        let log = logs.remove(&play.play).unwrap_or_default();
        ExportedPlay { moments: moments(&log, play.started_at).collect(), play }
    };
    Ok(plays.into_iter().map(with_moves).collect())
}

async fn export_rooms(app: &App, account: AccountId) -> Result<Vec<ExportedRoom>, Refused> {
    let seats = app.store.seats(account).await?;
    let mut said = app.store.said_by(account).await?;
    let plays = app.store.plays_around(account).await?;
    let ids: Vec<PlayId> = plays.values().flatten().map(|&(play, _)| play).collect();
    let logs = app.store.abridged_logs(&ids, Some(account)).await?;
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

pub async fn export(app: &App, account: &Account) -> Result<Export, Refused> {
    let _turn = app.exports.take(account.id).await?;
    Ok(Export {
        player: account.to_wire(),
        created_at: account.created,
        sessions_end_at: app.store.session_ends(account.id).await?,
        streak: streak(app, account.id).await?,
        plays: export_plays(app, account.id).await?,
        rooms: export_rooms(app, account.id).await?,
        leagues: app.store.leagues(account.id).await?,
    })
}

/// Removes what is left of a deleted account's history. It waits a while for that, and a long one goes on
/// behind the answer.
pub async fn erase(app: &'static App, account: AccountId) {
    let erasing = actix::spawn(async move {
        if let Err(error) = app.store.finish_erasing(account, clock::now()).await {
            tracing::warn!(error = ?error.to_string(), "cannot erase a deleted account; the next sweep will");
        }
    });
    drop(tokio::time::timeout(Duration::from_secs(3), erasing).await);
}
