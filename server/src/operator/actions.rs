//! What operators do. Each action that changes something is recorded in the database and logged.

use hunchless_engine::room::ChatText;
use hunchless_engine::{Name, RoomCode};
use hunchless_schema::wire::{Action, Actions, Changed, Flip, Switch};

use super::players::player;
use super::service::Operator;
use crate::runtime::{Refused, clock};
use crate::store::{AccountChange, AccountId, AuditEntry, Store};

const ACTIONS_SHOWN: usize = 200;

fn action(what: String, by: &str) -> AuditEntry {
    AuditEntry { at: clock::now(), what, by: by.into(), player: None }
}

fn action_on(player: AccountId, verb: &str, by: &str) -> AuditEntry {
    AuditEntry { player: Some(player.to_string()), ..action(format!("{verb} player {player}"), by) }
}

fn log_if(changed: bool, action: &AuditEntry) -> Changed {
    if changed {
        tracing::info!(what = ?action.what, by = action.by, "an operator acted");
    }
    Changed { changed }
}

/// Tells this node's sockets and rooms of what the action changed, if anything.
async fn apply(operator: &Operator, change: Option<AccountChange>, action: &AuditEntry) -> Changed {
    let changed = log_if(change.is_some(), action);
    if let Some(change) = change {
        operator.account_changes.apply(change).await;
    }
    changed
}

pub async fn flip(store: &Store, switch: Switch, Flip { on, text }: Flip, by: &str) -> Result<(), Refused> {
    if text.is_some() && switch != Switch::Notice {
        return Err(Refused::bad_request("only the notice takes a text"));
    }
    let text = text.map(ChatText::try_from).transpose();
    let text = text.map_err(|_| Refused::bad_request("a notice has from 1 to 300 visible characters"))?;
    let saying = text.as_ref().map_or(String::new(), |text| format!(", saying: {text}"));
    let action = action(
        format!("switched {} {}{saying}", serde_json::json!(switch), if on { "on" } else { "off" }),
        by,
    );
    let is_set = store.set_switch(switch, on, text, action.clone()).await?;
    log_if(is_set, &action);
    is_set.then_some(()).ok_or_else(|| Refused::bad_request("the notice has no text yet; give one"))
}

pub async fn close_room(operator: &Operator, code: RoomCode, by: &str) -> Result<Changed, Refused> {
    operator.store.room(code).await?.ok_or_else(|| Refused::not_found("room"))?;
    let action = action(format!("closed room {code}"), by);
    Ok(apply(operator, operator.store.close_room(code, action.clone()).await?, &action).await)
}

pub async fn set_banned(
    operator: &Operator,
    typed: &str,
    banned: bool,
    by: &str,
) -> Result<Changed, Refused> {
    let id = player(operator, typed).await?.id;
    let action = action_on(id, if banned { "banned" } else { "unbanned" }, by);
    Ok(apply(operator, operator.store.set_banned(id, banned, action.clone()).await?, &action).await)
}

pub async fn rename(operator: &Operator, typed: &str, name: &str, by: &str) -> Result<Changed, Refused> {
    let name: Name = name.parse().map_err(Refused::bad_request)?;
    let id = player(operator, typed).await?.id;
    let action = action_on(id, "renamed", by);
    Ok(apply(operator, operator.store.rename_player(id, &name, action.clone()).await?, &action).await)
}

pub async fn clear_chat(operator: &Operator, typed: &str, by: &str) -> Result<Changed, Refused> {
    let id = player(operator, typed).await?.id;
    let action = action_on(id, "cleared the chat of", by);
    Ok(apply(operator, operator.store.clear_chat(id, action.clone()).await?, &action).await)
}

pub async fn withdraw_boards(operator: &Operator, typed: &str, by: &str) -> Result<Changed, Refused> {
    let id = player(operator, typed).await?.id;
    let action = action_on(id, "withdrew every board of", by);
    Ok(log_if(operator.store.withdraw_links_of(id, None, action.clone()).await?, &action))
}

pub async fn withdraw_board(operator: &Operator, typed: &str, by: &str) -> Result<Changed, Refused> {
    let link = typed.parse().map_err(|_| Refused::not_found("board"))?;
    let Some(owner) = operator.store.link_owner(link).await? else { return Ok(Changed { changed: false }) };
    let action = action_on(owner, "withdrew a board of", by);
    Ok(log_if(operator.store.withdraw_links_of(owner, Some(link), action.clone()).await?, &action))
}

pub async fn resolve(
    operator: &Operator,
    report: &str,
    resolved: bool,
    by: &str,
) -> Result<Changed, Refused> {
    let is_id = report.bytes().all(|byte| byte.is_ascii_hexdigit());
    let subject = if is_id { operator.store.report_subject(report).await? } else { None };
    let subject = subject.ok_or_else(|| Refused::not_found("report"))?;
    let action =
        action_on(subject, if resolved { "resolved a report about" } else { "reopened a report about" }, by);
    Ok(log_if(operator.store.set_resolved(report, resolved, action.clone()).await?, &action))
}

/// The latest actions, each with its player under the name that they have now.
pub async fn audit_log(operator: &Operator) -> Result<Actions, Refused> {
    let entries = operator.store.actions(ACTIONS_SHOWN).await?;
    let id_in = |entry: &AuditEntry| entry.player.as_ref()?.parse::<AccountId>().ok();
    let players = operator.store.summaries(entries.iter().filter_map(id_in).collect()).await?;
    let with_player = |entry: AuditEntry| Action {
        player: id_in(&entry).and_then(|id| players.get(&id).cloned()),
        at: entry.at,
        what: entry.what,
        by: entry.by,
    };
    Ok(Actions { actions: entries.into_iter().map(with_player).collect() })
}
