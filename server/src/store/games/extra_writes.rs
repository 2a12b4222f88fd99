//! Rows of other tables that are stored in the same transaction as some events.

use super::{chat, members, plays, results};
use crate::store::db::{Connection, StoreError};

pub struct ExtraWrite(pub(in crate::store) Row);

pub enum Row {
    Seat(members::Row),
    Name(members::Row),
    Chat(chat::Row),
    Play(Box<plays::Rows>),
    Result(results::Row),
}

/// Stores all the rows of each kind together.
pub fn store(connection: &mut Connection, all: Vec<&ExtraWrite>) -> Result<(), StoreError> {
    let mut seats = Vec::new();
    let mut names = Vec::new();
    let mut lines = Vec::new();
    let mut new_plays = Vec::new();
    let mut endings = Vec::new();
    for ExtraWrite(row) in all {
        match row {
            Row::Seat(row) => seats.push(row.clone()),
            Row::Name(row) => names.push(row.clone()),
            Row::Chat(row) => lines.push(row.clone()),
            Row::Play(rows) => new_plays.push(&**rows),
            Row::Result(row) => endings.push(row.clone()),
        }
    }
    members::insert(connection, &seats)?;

    let speakers = lines.iter().map(chat::Row::key);
    let held = members::hold(connection, names.iter().map(members::Row::key).chain(speakers))?;
    names.retain(|row| held.contains(&row.key()));
    lines.retain(|row| held.contains(&row.key()));
    members::rename(connection, &names)?;
    chat::insert(connection, &lines)?;

    plays::insert(connection, &new_plays)?;
    // Last, since it locks tallies that every node wants.
    results::insert(connection, &endings)
}
