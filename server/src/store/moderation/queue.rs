//! Reading and resolving reports.

use std::collections::HashMap;

use diesel::prelude::*;
use hunchless_engine::Millis;
use hunchless_schema::store::{report_lines, reports};
use hunchless_schema::wire::{ExportedReport, PlayerSummary, Report, ReportedLine};

use super::filing::{LineRow, ReportRow};
use super::retention::KEPT_MS;
use crate::store::accounts::{AccountId, account};
use crate::store::db::{Connection, FORMAT, Store, StoreError, decode, execute, first, load, unreadable};
use crate::store::node::{AuditEntry, audit_log};

/// Which reports to list.
pub enum ReportScope {
    /// From after the one given by its time and its id.
    Queue {
        resolved: bool,
        after: Option<(Millis, String)>,
    },
    About(AccountId),
}

fn rows(connection: &mut Connection, scope: &ReportScope, count: i64) -> Result<Vec<ReportRow>, StoreError> {
    let latest = reports::table.order((reports::made_at.desc(), reports::id.desc())).limit(count);
    Ok(match scope {
        ReportScope::About(player) => load!(connection, latest.filter(reports::subject.eq(player.0))),
        ReportScope::Queue { resolved, after } => {
            let (made, id) = after.as_ref().map_or((i64::MAX, ""), |(made, id)| (made.0, id));
            let is_later = reports::made_at.le(made).and(reports::made_at.lt(made).or(reports::id.lt(id)));
            load!(connection, latest.filter(reports::resolved.eq(i32::from(*resolved)).and(is_later)))
        }
    })
}

fn lines_by_report(
    connection: &mut Connection,
    rows: &[ReportRow],
) -> Result<HashMap<String, Vec<ReportedLine>>, StoreError> {
    let theirs = report_lines::table.filter(report_lines::report.eq_any(rows.iter().map(|row| &row.id)));
    let lines: Vec<LineRow> = load!(connection, theirs.order(report_lines::seq));
    let mut by_report = HashMap::<_, Vec<_>>::new();
    for line in lines {
        by_report.entry(line.report).or_default().push(ReportedLine {
            player: AccountId(line.account).to_string(),
            name: line.name.try_into().map_err(unreadable)?,
            text: line.body,
            said_at: Millis(line.said_at),
            in_team: line.in_team != 0,
            reported: line.reported != 0,
        });
    }
    Ok(by_report)
}

impl ReportRow {
    fn parse(
        self,
        player: PlayerSummary,
        reporter: Option<PlayerSummary>,
        lines: Vec<ReportedLine>,
    ) -> Result<Report, StoreError> {
        Ok(Report {
            id: self.id,
            kind: decode(FORMAT, &self.kind)?,
            made_at: Millis(self.made_at),
            expires_at: Millis(self.made_at).plus(KEPT_MS),
            resolved: self.resolved != 0,
            player,
            name: self.name.try_into().map_err(unreadable)?,
            reporter,
            reason: self.reason,
            room: self.room.map(TryInto::try_into).transpose().map_err(unreadable)?,
            lines,
            board: self.link.map(TryInto::try_into).transpose().map_err(unreadable)?,
            words: self.words.map(|words| decode(FORMAT, &words)).transpose()?.unwrap_or_default(),
        })
    }
}

impl Store {
    /// Up to `count` reports with their evidence, latest first.
    pub async fn reports(&self, scope: ReportScope, count: usize) -> Result<Vec<Report>, StoreError> {
        self.read_slowly(move |connection| {
            let rows = rows(connection, &scope, count as i64)?;
            let mut lines = lines_by_report(connection, &rows)?;
            let named = rows.iter().flat_map(|row| row.reporter.into_iter().chain([row.subject]));
            let players = account::summaries(connection, named.map(AccountId))?;
            let summary = |id| players.get(&AccountId(id)).cloned();
            // A subject is missing only if they were deleted between the queries.
            let report = |row: ReportRow| {
                let (subject, reporter) = (summary(row.subject)?, row.reporter.and_then(summary));
                let lines = lines.remove(&row.id).unwrap_or_default();
                Some(row.parse(subject, reporter, lines))
            };
            rows.into_iter().filter_map(report).collect()
        })
        .await
    }

    pub async fn open_reports(&self) -> Result<i64, StoreError> {
        let open = reports::table.filter(reports::resolved.eq(0)).count();
        self.read(move |connection| Ok(first!(connection, open).unwrap_or(0))).await
    }

    /// Oldest first.
    pub async fn reports_by(&self, reporter: AccountId) -> Result<Vec<ExportedReport>, StoreError> {
        let own = reports::table.filter(reports::reporter.eq(reporter.0)).order(reports::made_at);
        let query = own.select((reports::kind, reports::made_at, reports::reason));
        let parse = |(kind, made, reason): (String, i64, Option<String>)| {
            Ok(ExportedReport { kind: decode(FORMAT, &kind)?, made_at: Millis(made), reason })
        };
        self.read_slowly(move |connection| load!(connection, query).into_iter().map(parse).collect()).await
    }

    /// The player whom a report is about.
    pub async fn report_subject(&self, id: &str) -> Result<Option<AccountId>, StoreError> {
        let query = reports::table.find(id.to_owned()).select(reports::subject);
        self.read(move |connection| Ok(first!(connection, query).map(AccountId))).await
    }

    /// False if it already was so.
    pub async fn set_resolved(
        &self,
        id: &str,
        resolved: bool,
        action: AuditEntry,
    ) -> Result<bool, StoreError> {
        let resolved = i32::from(resolved);
        let report = reports::table.find(id.to_owned()).filter(reports::resolved.ne(resolved));
        self.write(move |connection| {
            let changed =
                execute!(connection, diesel::update(report.clone()).set(reports::resolved.eq(resolved))) > 0;
            if changed {
                audit_log::record(connection, &action)?;
            }
            Ok(changed)
        })
        .await
    }
}
