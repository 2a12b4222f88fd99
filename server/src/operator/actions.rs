//! What operators do. Each action is recorded in the database and logged.

use hunchless_engine::RoomCode;
use hunchless_engine::room::ChatText;
use hunchless_schema::wire::{Action, Flip, Switch};

use super::service::Operator;
use crate::runtime::{Refused, clock};
use crate::store::{AccountId, Store};

fn action(what: String, by: &str) -> Action {
    Action { at: clock::now(), what, by: by.into() }
}

fn log(action: &Action) {
    tracing::info!(what = ?action.what, by = action.by, "an operator acted");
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
    is_set.then(|| log(&action)).ok_or_else(|| Refused::bad_request("the notice has no text yet; give one"))
}

pub async fn close_room(operator: &Operator, code: RoomCode, by: &str) -> Result<(), Refused> {
    let action = action(format!("closed room {code}"), by);
    let change =
        operator.store.close_room(code, action.clone()).await?.ok_or_else(|| Refused::not_found("room"))?;
    log(&action);
    operator.account_changes.apply(change).await;
    Ok(())
}

pub async fn set_banned(
    operator: &Operator,
    player: AccountId,
    banned: bool,
    by: &str,
) -> Result<(), Refused> {
    let action = action(format!("{} player {player}", if banned { "banned" } else { "unbanned" }), by);
    let change = operator
        .store
        .set_banned(player, banned, action.clone())
        .await?
        .ok_or_else(|| Refused::not_found("player"))?;
    log(&action);
    operator.account_changes.apply(change).await;
    Ok(())
}
