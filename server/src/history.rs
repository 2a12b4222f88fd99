//! What a player has done: their streak, their past plays, and an export of it all.

use hunchless_engine::play::Event;
use hunchless_engine::{Millis, PlayId, Seat, Streak};
use hunchless_schema::wire::{Export, ExportedPlay, ExportedRoom, History, Moment};

use crate::app::App;
use crate::play::moments;
use crate::refused::Refused;
use crate::store::{Account, AccountId, Entry};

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

async fn moves(app: &App, (play, started): (PlayId, Millis), seat: Seat) -> Result<Vec<Moment>, Refused> {
    let entries: Vec<Entry<Event>> = app.store.log(&play.to_string()).await?;
    Ok(moments(&entries, started).filter(|moment| moment.seat == seat).collect())
}

pub async fn export(app: &App, account: &Account) -> Result<Export, Refused> {
    let (mut plays, mut rooms) = (Vec::new(), Vec::new());
    for play in app.store.history(account.id, None, i32::MAX as usize).await? {
        plays.push(ExportedPlay {
            moments: moves(app, (play.play, play.started_at), Seat::default()).await?,
            play,
        });
    }
    for (code, member) in app.store.seats(account.id).await? {
        let mut plays = Vec::new();
        for play in app.store.plays_of(code).await? {
            plays.push(moves(app, play, member.seat).await?);
        }
        plays.retain(|moves| !moves.is_empty());
        rooms.push(ExportedRoom {
            code,
            name: member.name,
            chat: app.store.said_by(code, member.seat).await?,
            plays,
        });
    }
    Ok(Export {
        player: account.to_wire(),
        created_at: account.created,
        sessions_end_at: app.store.session_ends(account.id).await?,
        streak: streak(app, account.id).await?,
        plays,
        rooms,
        leagues: app.store.leagues(account.id).await?,
    })
}
