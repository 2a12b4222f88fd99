//! What an owner does with a link: making, changing and withdrawing it. Each write locks the account first.

use diesel::dsl::exists;
use diesel::prelude::*;
use hunchless_engine::studio::BoardText;
use hunchless_engine::{LinkId, Millis};
use hunchless_schema::store::{board_texts, entries, links, plays, sightings};
use hunchless_schema::wire::Origin;

use super::entries::Entry;
use super::link::{Link, MAX_LINKS, Row};
use crate::store::accounts::{AccountId, account};
use crate::store::db::{
    Connection, Store, StoreError, encode, execute, first, load, on_either, scrub, unreadable,
};
use crate::store::games::{self, BoardId, StoredBoard, boards};

pub struct NewLink {
    pub id: LinkId,
    pub owner: AccountId,
    pub board: LinkedBoard,
}

pub enum LinkedBoard {
    /// The board of a play that is over. `took_part` is false for a room's play in which the owner made no move.
    Played {
        board: BoardId,
        entry: Entry,
        took_part: bool,
    },
    New {
        board: Replacement,
        made: bool,
    },
}

/// A board that is not stored yet.
pub struct Replacement {
    pub id: BoardId,
    pub board: StoredBoard,
    pub chose_solution: bool,
}

impl Replacement {
    fn insert(&self, connection: &mut Connection, owner: AccountId, now: Millis) -> Result<(), StoreError> {
        boards::insert(connection, &[boards::Row::new(&self.id, &self.board, now)])?;
        boards::set_text(connection, &self.id, self.board.text.as_deref())?;
        if self.chose_solution {
            games::sightings::insert(connection, &[owner], &self.id, None, now)?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkDenial {
    #[error("you have {MAX_LINKS} boards, which is the limit; withdraw one first")]
    TooMany,
    #[error("someone else made this board, and only those who played it can pass its link on")]
    NotPlayed,
}

/// The link that stands for this request already, with its owner: a retry's, the owner's own to the same board, or
/// its maker's.
fn existing(connection: &mut Connection, new: &NewLink) -> Result<Option<(LinkId, AccountId)>, StoreError> {
    let columns = (links::id, links::account);
    let found: Option<(String, i64)> = match &new.board {
        LinkedBoard::New { .. } => first!(connection, links::table.find(new.id.to_string()).select(columns)),
        LinkedBoard::Played { board, .. } => {
            let is_kept = links::account.eq(new.owner.0).or(links::made.eq(1));
            let query = links::table.filter(links::board.eq(&board.0).and(is_kept)).order(links::created_at);
            first!(connection, query.select(columns))
        }
    };
    found.map(|(id, owner)| Ok((id.try_into().map_err(unreadable)?, AccountId(owner)))).transpose()
}

/// Gives the sharer of a room's play a row for their first attempt. That may be an earlier solo play, and if they had
/// seen the board some other way they have none.
fn enter_from_room(
    connection: &mut Connection,
    new: &NewLink,
    board: &BoardId,
    entry: &Entry,
) -> Result<(), StoreError> {
    match Entry::first_solo(connection, new.owner, board)? {
        Some(solo) if solo.started <= entry.started => solo.insert(connection, new.id, new.owner),
        _ if games::sightings::is_of_another_round(connection, new.owner, entry.play)? => Ok(()),
        _ => entry.insert(connection, new.id, new.owner),
    }
}

fn insert(connection: &mut Connection, new: &NewLink, now: Millis) -> Result<(), StoreError> {
    let (board, made, chose_solution) = match &new.board {
        LinkedBoard::Played { board, .. } => (board, false, false),
        LinkedBoard::New { board, made } => {
            board.insert(connection, new.owner, now)?;
            (&board.id, *made, board.chose_solution)
        }
    };
    let row = Row {
        id: new.id.into(),
        board: board.0.clone(),
        account: new.owner.0,
        made: made.into(),
        chose_solution: chose_solution.into(),
        closes_at: None,
        created_at: now.0,
    };
    execute!(connection, diesel::insert_into(links::table).values(&row));
    let LinkedBoard::Played { entry, took_part, .. } = &new.board else { return Ok(()) };
    if entry.run.is_none() {
        // After a merge, the play that is shared need not be the first.
        let first = Entry::first_solo(connection, new.owner, board)?;
        return first.as_ref().unwrap_or(entry).insert(connection, new.id, new.owner);
    }
    games::sightings::insert_movers(connection, entry.play)?;
    if *took_part { enter_from_room(connection, new, board, entry) } else { Ok(()) }
}

/// Locks the owner and their link, and returns its board. Nobody can enter its table until the transaction ends.
fn lock(connection: &mut Connection, id: LinkId, owner: AccountId) -> Result<BoardId, StoreError> {
    account::lock(connection, owner)?;
    let own = links::table.find(id.to_string()).filter(links::account.eq(owner.0)).select(links::board);
    let board = match connection {
        Connection::Sqlite(db) => own.first(db),
        Connection::Postgres(db) => own.for_update().first(db),
    };
    board.optional()?.map(BoardId).ok_or(StoreError::Gone)
}

/// Whether anyone but the owner has started or seen the board.
fn is_played(
    connection: &mut Connection,
    id: LinkId,
    owner: AccountId,
    board: &BoardId,
) -> Result<bool, StoreError> {
    let entered = entries::table.filter(entries::link.eq(id.to_string()).and(entries::account.ne(owner.0)));
    let sighted = sightings::table.filter(sightings::board.eq(&board.0).and(sightings::account.ne(owner.0)));
    let query = diesel::select(exists(entered).or(exists(sighted)));
    Ok(on_either!(connection, |db| query.get_result(db))?)
}

/// Turns the plays that began at these links into free play, and deletes the boards' texts and then what is unused.
/// The links no longer lead to those boards.
fn release(connection: &mut Connection, links: &[(LinkId, String)]) -> Result<(), StoreError> {
    let used: Vec<String> = links.iter().map(|(_, board)| board.clone()).collect();
    let origins = links.iter().map(|&(board, _)| encode(&Origin::Shared { board }));
    let begun = plays::table.filter(plays::board.eq_any(&used).and(plays::origin.eq_any(origins)));
    execute!(connection, diesel::update(begun).set(plays::origin.eq(encode(&Origin::Free))));
    // Only a board's maker has a link to it, if it has a text.
    execute!(connection, diesel::delete(board_texts::table.filter(board_texts::board.eq_any(&used))));
    boards::delete_unused(connection, used)
}

/// Deletes links with their tables. Each may have a thousand entries, so take few at a time.
pub fn delete(connection: &mut Connection, ids: &[String]) -> Result<(), StoreError> {
    let theirs = links::table.filter(links::id.eq_any(ids));
    let rows: Vec<(String, String)> = load!(connection, theirs.clone().select((links::id, links::board)));
    execute!(connection, diesel::delete(theirs));
    let parse = |(id, board): (String, String)| Ok((id.try_into().map_err(unreadable)?, board));
    release(connection, &rows.into_iter().map(parse).collect::<Result<Vec<_>, StoreError>>()?)
}

impl Store {
    /// Returns the link's id, which is an earlier link's if one stands for it.
    pub async fn create_link(
        &self,
        new: NewLink,
        now: Millis,
    ) -> Result<Result<LinkId, LinkDenial>, StoreError> {
        self.write(move |connection| {
            account::lock(connection, new.owner)?.filter(|owner| !owner.banned).ok_or(StoreError::Gone)?;
            if let Some((earlier, owner)) = existing(connection, &new)? {
                let is_bystander =
                    owner != new.owner && matches!(new.board, LinkedBoard::Played { took_part: false, .. });
                return Ok(if is_bystander { Err(LinkDenial::NotPlayed) } else { Ok(earlier) });
            }
            let owned: Option<i64> =
                first!(connection, links::table.filter(links::account.eq(new.owner.0)).count());
            if owned.unwrap_or(0) >= MAX_LINKS.into() {
                return Ok(Err(LinkDenial::TooMany));
            }
            insert(connection, &new, now).map(|()| Ok(new.id))
        })
        .await
    }

    /// The link is to a board that its owner made.
    pub async fn rewrite_text(
        &self,
        id: LinkId,
        owner: AccountId,
        text: Option<BoardText>,
    ) -> Result<(), StoreError> {
        self.write(move |connection| {
            let board = lock(connection, id, owner)?;
            boards::set_text(connection, &board, text.as_ref())
        })
        .await
    }

    /// Puts another board behind a link, and empties its table. False, with nothing changed, if others have played it.
    pub async fn replace_board(
        &self,
        id: LinkId,
        owner: AccountId,
        new: Replacement,
        keeps_clues: bool,
        now: Millis,
    ) -> Result<bool, StoreError> {
        self.write(move |connection| {
            let old = lock(connection, id, owner)?;
            if is_played(connection, id, owner, &old)? {
                return Ok(false);
            }
            new.insert(connection, owner, now)?;
            if keeps_clues && !games::sightings::seen_by(connection, &[owner], &old, None)?.is_empty() {
                games::sightings::insert(connection, &[owner], &new.id, None, now)?;
            }
            let change =
                (links::board.eq(&new.id.0), links::chose_solution.eq(i32::from(new.chose_solution)));
            execute!(connection, diesel::update(links::table.find(id.to_string())).set(change));
            execute!(connection, diesel::delete(entries::table.filter(entries::link.eq(id.to_string()))));
            release(connection, &[(id, old.0)]).map(|()| true)
        })
        .await
    }

    pub async fn set_closing(&self, id: LinkId, closes: Option<Millis>) -> Result<(), StoreError> {
        self.write(move |connection| {
            let change = links::closes_at.eq(closes.map(|closes| closes.0));
            execute!(connection, diesel::update(links::table.find(id.to_string())).set(change));
            Ok(())
        })
        .await
    }

    pub async fn withdraw_link(&self, link: &Link) -> Result<(), StoreError> {
        let (id, owner, has_text) = (link.id, link.owner, link.board.text.is_some());
        self.write(move |connection| {
            account::lock(connection, owner)?;
            if has_text {
                scrub::request_table(connection, scrub::BOARD_TEXTS)?;
            }
            delete(connection, &[id.into()])
        })
        .await
    }
}
