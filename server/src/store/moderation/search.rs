//! Finding players by name.
//!
//! The two databases fold case and accents differently, and no index serves a search for part of a name. So the names
//! are read a page at a time in the slow lane, and compared here.

use std::cmp::Reverse;

use deunicode::deunicode;
use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::Bool;
use hunchless_engine::text::plain;
use hunchless_schema::store::{accounts, room_members};
use hunchless_schema::wire::{FoundPlayer, FoundPlayers};

use crate::store::accounts::AccountId;
use crate::store::db::{Store, StoreError, load, sql::text, unreadable};

const PAGE: i64 = 5000;
const LISTED: usize = 100;

/// Text in lower-case ASCII, with its white space collapsed.
fn search_key(text: &str) -> String {
    let ascii = if text.is_ascii() { text.to_owned() } else { deunicode(&plain(text).to_lowercase()) };
    ascii.to_ascii_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    Start,
    Part,
}

fn fit(name: &str, wanted: &str) -> Option<Fit> {
    let key = search_key(name);
    let at = key.find(wanted)?;
    Some(if key.len() == wanted.len() {
        Fit::Whole
    } else if at == 0 {
        Fit::Start
    } else {
        Fit::Part
    })
}

/// Ordered best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Match {
    fit: Fit,
    created: Reverse<i64>,
    account: i64,
    room_name: Option<String>,
}

/// The best match of each of the best players, and one more than are listed.
#[derive(Default)]
struct Shortlist(Vec<Match>);

impl Shortlist {
    fn add(&mut self, mut matches: Vec<Match>) {
        matches.append(&mut self.0);
        matches.sort();
        let mut listed = std::collections::HashSet::new();
        self.0 = matches.into_iter().filter(|found| listed.insert(found.account)).take(LISTED + 1).collect();
    }
}

impl Store {
    /// The players whose own name, or name in some room, has `typed` in it.
    pub async fn find_players(&self, typed: &str) -> Result<FoundPlayers, StoreError> {
        let wanted = search_key(typed);
        let mut best = Shortlist::default();
        if !wanted.is_empty() {
            self.search_accounts(&wanted, &mut best).await?;
            self.search_seats(&wanted, &mut best).await?;
        }
        let more = best.0.len() > LISTED;
        best.0.truncate(LISTED);
        let ids: Vec<_> = best.0.iter().map(|found| AccountId(found.account)).collect();
        let mut summaries = self.summaries(ids).await?;
        let mut players = Vec::new();
        for Match { account, room_name, .. } in best.0 {
            let room_name = room_name.map(TryInto::try_into).transpose().map_err(unreadable)?;
            players.extend(
                summaries.remove(&AccountId(account)).map(|player| FoundPlayer { player, room_name }),
            );
        }
        Ok(FoundPlayers { players, more })
    }

    async fn search_accounts(&self, wanted: &str, best: &mut Shortlist) -> Result<(), StoreError> {
        let mut after = Some(i64::MIN);
        while let Some(last) = after {
            let page = accounts::table.filter(accounts::id.gt(last)).order(accounts::id).limit(PAGE);
            let page = page.select((accounts::id, accounts::created_at, accounts::name));
            let rows: Vec<(i64, i64, Option<String>)> =
                self.read_slowly(move |connection| Ok(load!(connection, page))).await?;
            after = rows.get(PAGE as usize - 1).map(|row| row.0);
            let found = |(account, created, name): (i64, i64, Option<String>)| {
                Some(Match { fit: fit(&name?, wanted)?, created: Reverse(created), account, room_name: None })
            };
            best.add(rows.into_iter().filter_map(found).collect());
        }
        Ok(())
    }

    async fn search_seats(&self, wanted: &str, best: &mut Shortlist) -> Result<(), StoreError> {
        let mut after = Some((String::new(), 0));
        while let Some((room, seat)) = after {
            let page = room_members::table
                .inner_join(accounts::table)
                .filter(sql::<Bool>(&format!("(room, seat) > ({}, {seat})", text(&room))))
                .order((room_members::room, room_members::seat))
                .limit(PAGE)
                .select((
                    (room_members::room, room_members::seat),
                    accounts::id,
                    accounts::created_at,
                    room_members::name,
                ));
            let rows: Vec<((String, i32), i64, i64, String)> =
                self.read_slowly(move |connection| Ok(load!(connection, page))).await?;
            after = rows.get(PAGE as usize - 1).map(|row| row.0.clone());
            let found = |(_, account, created, name): (_, i64, i64, String)| {
                Some(Match {
                    fit: fit(&name, wanted)?,
                    created: Reverse(created),
                    account,
                    room_name: Some(name),
                })
            };
            best.add(rows.into_iter().filter_map(found).collect());
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_whatever_its_case_accents_and_spacing() {
        for (name, typed) in [
            ("Zoë Ré", "  ZOE\u{a0} re\r\n"),
            ("Zoe Re", "zoe\u{308} ré"),
            ("Łukasz Søren", "lukasz soren"),
            ("Straße", "STRASSE"),
            ("İpek Işık", "ipek isik"),
            ("Nguyễn Đức", "nguyen duc"),
            ("Σοφός", "ΣΟΦΟΣ"),
            ("Ёлка", "ёЛКА"),
            ("Ann", "Ａ\u{200b}ｎｎ"),
            ("小明", "小明"),
            ("🦊", "🦊"),
        ] {
            assert_eq!(fit(name, &search_key(typed)), Some(Fit::Whole), "{name}");
        }
    }

    #[test]
    fn part_of_a_name_is_found_and_no_character_is_a_wildcard() {
        let fits = ["Anna", "Hannah", "Bob"].map(|name| fit(name, "ann"));
        assert_eq!(fits, [Some(Fit::Start), Some(Fit::Part), None]);
        assert_eq!(["%", "_", ".*"].map(|typed| fit("Anna", typed)), [None; 3]);
    }
}
