//! Rows of other tables that are stored in the same transaction as some events.

use super::{Connection, StoreError, chat, members, plays, results};

pub struct Alongside(pub(super) Row);

pub(super) enum Row {
    Seat(members::Row),
    Name(members::Row),
    Chat(chat::Row),
    Play(Box<plays::Rows>),
    Result(results::Row),
}

/// Stores all the rows of each kind together.
pub(super) fn store(connection: &mut Connection, all: Vec<&Alongside>) -> Result<(), StoreError> {
    let mut seats = Vec::new();
    let mut names = Vec::new();
    let mut lines = Vec::new();
    let mut new_plays = Vec::new();
    let mut endings = Vec::new();
    for Alongside(row) in all {
        match row {
            Row::Seat(row) => seats.push(row.clone()),
            Row::Name(row) => names.push(row.clone()),
            Row::Chat(row) => lines.push(row.clone()),
            Row::Play(rows) => new_plays.push(&**rows),
            Row::Result(row) => endings.push(row.clone()),
        }
    }
    members::insert(connection, &seats)?;

    let speakers = lines.iter().map(chat::Row::place);
    let held = members::hold(connection, names.iter().map(members::Row::place).chain(speakers))?;
    names.retain(|row| held.contains(&row.place()));
    lines.retain(|row| held.contains(&row.place()));
    members::rename(connection, &names)?;
    chat::insert(connection, &lines)?;

    plays::insert(connection, &new_plays)?;
    // Last, since it locks tallies that every node wants.
    results::insert(connection, &endings)
}
