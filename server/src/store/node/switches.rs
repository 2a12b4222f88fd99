//! The operator's switches and notice, which are settings.

use diesel::prelude::*;
use hunchless_engine::room::ChatText;
use hunchless_schema::store::settings;
use hunchless_schema::wire::Switch;

use super::audit_log;
use super::settings::set;
use crate::store::db::{FORMAT, Store, StoreError, decode, encode, first, load};

/// The name of a switch's setting is this, followed by the switch as JSON.
const PREFIX: &str = "switch ";
const NOTICE: &str = "switchable notice";

/// Which switches are off, and what the notice says.
#[derive(Default)]
pub struct SwitchStates {
    /// The notice is not listed here.
    pub off: Vec<Switch>,
    /// Missing while it is switched off.
    pub notice: Option<String>,
}

impl Store {
    pub async fn switches(&self) -> Result<SwitchStates, StoreError> {
        let query = settings::table.filter(settings::name.like("switch%")).order(settings::name);
        let rows: Vec<(String, String)> = self.read(move |connection| Ok(load!(connection, query))).await?;
        let text = rows.iter().find(|(name, _)| name == NOTICE).map(|(_, text)| text);
        let mut states = SwitchStates::default();
        for (name, value) in &rows {
            // A switch that only a newer server knows is passed over.
            match (name.strip_prefix(PREFIX).and_then(|name| decode(FORMAT, name).ok()), value == "on") {
                (Some(Switch::Notice), on) => states.notice = text.filter(|_| on).cloned(),
                (Some(switch), false) => states.off.push(switch),
                _ => {}
            }
        }
        Ok(states)
    }

    /// False, with nothing changed, if this would show a notice that has no text.
    pub async fn set_switch(
        &self,
        switch: Switch,
        on: bool,
        text: Option<ChatText>,
        action: audit_log::AuditEntry,
    ) -> Result<bool, StoreError> {
        self.write(move |connection| {
            text.iter().try_for_each(|text| set(connection, NOTICE, &text.to_string()))?;
            let text: Option<String> =
                first!(connection, settings::table.find(NOTICE).select(settings::value));
            if switch == Switch::Notice && on && text.is_none() {
                return Ok(false);
            }
            audit_log::record(connection, &action)?;
            set(connection, &format!("{PREFIX}{}", encode(&switch)), if on { "on" } else { "off" })
                .map(|()| true)
        })
        .await
    }
}
