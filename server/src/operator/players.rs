//! What operators read about players: a search, one player's page, the bans and the reports.

use hunchless_engine::Millis;
use hunchless_schema::wire::{Bans, FoundPlayer, FoundPlayers, PlayerFile, ReportChoice, Reports};

use super::service::Operator;
use crate::games::summary_of;
use crate::runtime::{Refused, clock};
use crate::store::{Account, ReportScope};

const MAX_SEARCH_CHARS: usize = 100;
/// How many rooms, plays or reports one reply has.
const PAGE: usize = 50;
const BANS_PER_PAGE: usize = 100;

/// The account with the id that was typed, banned or not.
pub(super) async fn player(operator: &Operator, typed: &str) -> Result<Account, Refused> {
    let id = typed.parse().map_err(|_| Refused::not_found("player"))?;
    operator.store.find_account(id).await?.ok_or_else(|| Refused::not_found("player"))
}

/// A cursor is the time and the id of the last row of a page.
fn parse_cursor<Id: std::str::FromStr>(after: Option<String>) -> Result<Option<(Millis, Id)>, Refused> {
    let parse = |after: String| {
        let (at, id) =
            after.split_once('.').filter(|(_, id)| id.bytes().all(|byte| byte.is_ascii_hexdigit()))?;
        Some((Millis(at.parse().ok()?), id.parse().ok()?))
    };
    after.map(|after| parse(after).ok_or_else(Refused::bad_cursor)).transpose()
}

pub async fn find_players(operator: &Operator, typed: &str) -> Result<FoundPlayers, Refused> {
    if typed.trim().is_empty() || typed.chars().count() > MAX_SEARCH_CHARS {
        return Err(Refused::bad_request(format!("give from 1 to {MAX_SEARCH_CHARS} characters of a name")));
    }
    let mut found = operator.store.find_players(typed).await?;
    if let Ok(id) = typed.parse()
        && let Some(account) = operator.store.find_account(id).await?
    {
        found.players.insert(0, FoundPlayer { player: account.summary(), room_name: None });
    }
    Ok(found)
}

pub async fn player_file(operator: &Operator, typed: &str) -> Result<PlayerFile, Refused> {
    let account = player(operator, typed).await?;
    let (store, id) = (operator.store, account.id);
    Ok(PlayerFile {
        player: account.summary(),
        rooms: store.player_rooms(id, PAGE).await?,
        plays: store.history(id, None, PAGE).await?,
        boards: store.links_of(id).await?.iter().map(|link| summary_of(link, clock::now())).collect(),
        reports: store.reports(ReportScope::About(id), PAGE).await?,
        reports_made: store.count_reports_by(id).await? as u32,
        chat_lines: store.count_lines_of(id).await? as u32,
    })
}

pub async fn bans(operator: &Operator, after: Option<String>) -> Result<Bans, Refused> {
    let bans = operator.store.bans(parse_cursor(after)?, BANS_PER_PAGE).await?;
    let last = bans.get(BANS_PER_PAGE - 1);
    let next = last.map(|last| format!("{}.{}", last.banned_at.unwrap_or_default().0, last.player.id));
    Ok(Bans { bans, next })
}

pub async fn reports(operator: &Operator, choice: ReportChoice) -> Result<Reports, Refused> {
    let scope =
        ReportScope::Queue { resolved: choice.resolved.unwrap_or(false), after: parse_cursor(choice.after)? };
    let reports = operator.store.reports(scope, PAGE).await?;
    let next = reports.get(PAGE - 1).map(|last| format!("{}.{}", last.made_at.0, last.id));
    Ok(Reports { reports, next })
}
