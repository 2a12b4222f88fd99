//! Reading a ranking: one page of it, and one player's place.

use std::collections::{BTreeMap, HashMap};

use diesel::dsl::{sql, sum};
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Bool, Integer};
use hunchless_engine::ranking::{self, RankKey};
use hunchless_schema::store::{accounts, standings, tallies};
use hunchless_schema::wire::{Entrant, OwnStanding};

use super::standings::RankingId;
use crate::store::accounts::{AccountId, shown_name};
use crate::store::db::{Connection, Store, StoreError, first, load};

const PAGE: usize = 50;

const RANK: (standings::demerit, standings::elapsed_ms, standings::account) =
    (standings::demerit, standings::elapsed_ms, standings::account);

/// The columns of `RANK`. The table's index sorts them as `RankKey` does.
type RankRow = (i32, i64, i64);

const fn rank_key((demerit, elapsed_ms, player): RankRow) -> RankKey {
    RankKey { demerit, elapsed_ms, player }
}

/// The cursor for the page after `last` (keyset pagination).
fn cursor_after(last: &RankKey) -> String {
    format!("{}_{}_{}", last.demerit, last.elapsed_ms, last.player)
}

pub fn parse_ranking_cursor(text: &str) -> Option<RankKey> {
    let [demerit, elapsed_ms, player] = text.split('_').collect::<Vec<_>>()[..] else { return None };
    Some(RankKey {
        demerit: demerit.parse().ok()?,
        elapsed_ms: elapsed_ms.parse().ok()?,
        player: player.parse().ok()?,
    })
}

/// Who is ranked.
pub enum RankingScope {
    Everyone,
    /// Those who have signed in by email.
    NoGuests,
    League(Vec<AccountId>),
}

pub struct RankingPage {
    pub total: u32,
    pub rows: Vec<Entrant>,
    pub next: Option<String>,
    pub own: Option<OwnStanding>,
}

/// Where the standings of one ranking and scope are read from.
enum Source<'a> {
    /// With the values of `guest` that it takes in.
    Stored(&'a str, &'static [i32]),
    Loaded(Vec<RankKey>),
}

impl Source<'_> {
    /// A page and one more.
    fn after(&self, connection: &mut Connection, cursor: RankKey) -> Result<Vec<RankKey>, StoreError> {
        let mut ranks = Vec::new();
        match *self {
            Self::Loaded(ref all) => ranks.extend(all.iter().filter(|rank| **rank > cursor)),
            Self::Stored(ranking, classes) => {
                for &guest in classes {
                    // Compared as a row, so that the index is entered at the cursor.
                    let is_later = sql::<Bool>("(demerit, elapsed_ms, account) > (")
                        .bind::<Integer, _>(cursor.demerit)
                        .sql(", ")
                        .bind::<BigInt, _>(cursor.elapsed_ms)
                        .sql(", ")
                        .bind::<BigInt, _>(cursor.player)
                        .sql(")");
                    let class = standings::table
                        .filter(standings::ranking.eq(ranking).and(standings::guest.eq(guest)));
                    let found: Vec<RankRow> = load!(
                        connection,
                        class.filter(is_later).order(RANK).limit(PAGE as i64 + 1).select(RANK)
                    );
                    ranks.extend(found.into_iter().map(rank_key));
                }
            }
        }
        ranks.sort_unstable();
        ranks.truncate(PAGE + 1);
        Ok(ranks)
    }

    /// How many have a demerit of at least `from`, and below `to`.
    fn between(&self, connection: &mut Connection, from: i32, to: i32) -> Result<u32, StoreError> {
        let (ranking, classes) = match *self {
            Self::Loaded(ref all) => {
                return Ok(all.iter().filter(|rank| (from..to).contains(&rank.demerit)).count() as u32);
            }
            Self::Stored(ranking, classes) => (ranking, classes),
        };
        let mut players = 0;
        for &guest in classes {
            let class = tallies::table.filter(tallies::ranking.eq(ranking).and(tallies::guest.eq(guest)));
            let range = class.filter(tallies::demerit.ge(from).and(tallies::demerit.lt(to)));
            let found: Option<Option<i64>> = first!(connection, range.select(sum(tallies::players)));
            players += found.flatten().unwrap_or(0) as u32;
        }
        Ok(players)
    }

    /// How many have each demerit from `first` to `last`.
    fn tallies(
        &self,
        connection: &mut Connection,
        first: i32,
        last: i32,
    ) -> Result<Vec<(i32, i32)>, StoreError> {
        Ok(match *self {
            Self::Loaded(ref all) => all.iter().map(|rank| (rank.demerit, 1)).collect(),
            Self::Stored(ranking, classes) => {
                let classes =
                    tallies::table.filter(tallies::ranking.eq(ranking).and(tallies::guest.eq_any(classes)));
                load!(
                    connection,
                    classes
                        .filter(tallies::demerit.between(first, last))
                        .select((tallies::demerit, tallies::players))
                )
            }
        })
    }

    /// How many are ahead of each rank of a page, of `own`, and of `i32::MAX`. Each tally is added once,
    /// and those within the page come from one query.
    fn ahead_of(
        &self,
        connection: &mut Connection,
        page: &[RankKey],
        own: Option<RankKey>,
    ) -> Result<BTreeMap<i32, u32>, StoreError> {
        let demerits = page.iter().chain(&own).map(|rank| rank.demerit).chain([i32::MAX]);
        let mut ahead: BTreeMap<i32, u32> = demerits.map(|demerit| (demerit, 0)).collect();
        let [first, last] = [page.first(), page.last()].map(|rank| rank.map_or(0, |rank| rank.demerit));
        let near = self.tallies(connection, first, last)?;
        let mut from = i32::MIN;
        let mut players = 0;
        for (&to, count) in &mut ahead {
            players += if first <= from && to <= last {
                near.iter()
                    .filter(|(demerit, _)| (from..to).contains(demerit))
                    .map(|&(_, players)| players as u32)
                    .sum()
            } else {
                self.between(connection, from, to)?
            };
            from = to;
            *count = players;
        }
        Ok(ahead)
    }
}

fn page(
    connection: &mut Connection,
    ranking: &str,
    scope: RankingScope,
    cursor: RankKey,
    viewer: Option<AccountId>,
) -> Result<RankingPage, StoreError> {
    let source = match &scope {
        RankingScope::Everyone => Source::Stored(ranking, &[0, 1]),
        RankingScope::NoGuests => Source::Stored(ranking, &[0]),
        RankingScope::League(members) => {
            let ids = members.iter().map(|member| member.0);
            let theirs =
                standings::table.filter(standings::ranking.eq(ranking).and(standings::account.eq_any(ids)));
            Source::Loaded(load!(connection, theirs.select(RANK)).into_iter().map(rank_key).collect())
        }
    };
    let own: Option<(RankRow, i32)> = match viewer {
        Some(viewer) => {
            first!(connection, standings::table.find((viewer.0, ranking)).select((RANK, standings::guest)))
        }
        None => None,
    };
    let own = own.map(|(row, guest)| (rank_key(row), guest));
    let mut ranks = source.after(connection, cursor)?;
    let has_more = ranks.len() > PAGE;
    ranks.truncate(PAGE);
    let shown = || ranks.iter().chain(own.as_ref().map(|(rank, _)| rank));
    let ahead = source.ahead_of(connection, &ranks, own.map(|(rank, _)| rank))?;
    let named = accounts::table.filter(accounts::id.eq_any(shown().map(|rank| rank.player)));
    let names: Vec<(i64, Option<String>)> = load!(connection, named.select((accounts::id, accounts::name)));
    let names: HashMap<_, _> = names.into_iter().collect();
    let standing = |rank: &RankKey| -> Result<Entrant, StoreError> {
        Ok(Entrant {
            place: ranking::place(ahead[&rank.demerit]),
            player: AccountId(rank.player).to_string(),
            name: shown_name(names.get(&rank.player).cloned().flatten())?,
            days: rank.boards(),
            score: rank.score(),
            elapsed_ms: rank.elapsed_ms.cast_unsigned(),
        })
    };
    let total = ahead[&i32::MAX];
    let own_standing = |(rank, guest): (RankKey, i32)| -> Result<OwnStanding, StoreError> {
        let listed = guest == 0 || !matches!(scope, RankingScope::NoGuests);
        let players = total + u32::from(!listed);
        Ok(OwnStanding {
            standing: standing(&rank)?,
            percentile: ranking::percentile(ahead[&rank.demerit], players),
            rivals: players.saturating_sub(1),
            listed,
        })
    };
    let last = ranks.last().filter(|_| has_more);
    Ok(RankingPage {
        total,
        rows: ranks.iter().map(standing).collect::<Result<_, _>>()?,
        next: last.map(cursor_after),
        own: own.map(own_standing).transpose()?,
    })
}

impl Store {
    pub async fn ranking(
        &self,
        ranking: RankingId,
        scope: RankingScope,
        after: RankKey,
        viewer: Option<AccountId>,
    ) -> Result<RankingPage, StoreError> {
        self.read(move |connection| page(connection, &ranking.0, scope, after, viewer)).await
    }
}
