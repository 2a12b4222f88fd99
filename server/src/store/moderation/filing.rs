//! Storing a report, with a copy of its evidence.

use diesel::prelude::*;
use hunchless_engine::room::ChatText;
use hunchless_engine::{LinkId, Millis, Name, RoomCode};
use hunchless_schema::store::{report_lines, reports};
use hunchless_schema::wire::{ReportKind, ReportedWords};

use crate::store::accounts::{AccountId, account};
use crate::store::db::{Store, StoreError, encode, execute, insert_all};
use crate::store::games::SaidLine;

pub struct Filing {
    /// The same for a report that is sent again.
    pub id: String,
    pub reporter: AccountId,
    pub reason: Option<ChatText>,
    pub evidence: Evidence,
}

/// What the reporter saw.
pub struct Evidence {
    pub kind: ReportKind,
    pub subject: AccountId,
    pub name: Name,
    pub room: Option<RoomCode>,
    pub lines: Vec<EvidenceLine>,
    pub link: Option<LinkId>,
    pub words: Vec<ReportedWords>,
}

pub struct EvidenceLine {
    pub said: SaidLine,
    pub name: Name,
    pub is_reported: bool,
}

#[derive(Insertable, Queryable)]
#[diesel(table_name = reports, treat_none_as_default_value = false)]
pub struct ReportRow {
    pub id: String,
    pub kind: String,
    pub subject: i64,
    pub name: String,
    pub reporter: Option<i64>,
    pub reason: Option<String>,
    pub room: Option<String>,
    pub link: Option<String>,
    pub words: Option<String>,
    pub made_at: i64,
    pub resolved: i32,
}

#[derive(Clone, Insertable, Queryable)]
#[diesel(table_name = report_lines)]
pub struct LineRow {
    pub report: String,
    pub seq: i64,
    pub account: i64,
    pub name: String,
    pub body: String,
    pub said_at: i64,
    pub in_team: i32,
    pub reported: i32,
}

impl Evidence {
    pub const fn of_name(subject: AccountId, name: Name) -> Self {
        let kind = ReportKind::Name;
        Self { kind, subject, name, room: None, lines: Vec::new(), link: None, words: Vec::new() }
    }
}

impl Filing {
    fn report_row(&self, now: Millis) -> ReportRow {
        let Evidence { kind, subject, name, room, link, words, .. } = &self.evidence;
        ReportRow {
            id: self.id.clone(),
            kind: encode(kind),
            subject: subject.0,
            name: name.to_string(),
            reporter: Some(self.reporter.0),
            reason: self.reason.as_ref().map(ChatText::to_string),
            room: room.map(String::from),
            link: link.map(String::from),
            words: (!words.is_empty()).then(|| encode(words)),
            made_at: now.0,
            resolved: 0,
        }
    }

    fn line_row(&self, kept: &EvidenceLine) -> LineRow {
        LineRow {
            report: self.id.clone(),
            seq: kept.said.line.number.0.into(),
            account: kept.said.speaker.0,
            name: kept.name.to_string(),
            body: kept.said.line.text.to_string(),
            said_at: kept.said.at.0,
            in_team: kept.said.line.team.is_some().into(),
            reported: kept.is_reported.into(),
        }
    }
}

impl Store {
    /// Stores the report, unless one with its id is there. False if its subject has been banned or deleted since the
    /// evidence was read.
    pub async fn file_report(&self, filing: Filing, now: Millis) -> Result<bool, StoreError> {
        self.write(move |connection| {
            let Filing { reporter, evidence: Evidence { subject, lines, .. }, .. } = &filing;
            let named: Vec<_> =
                lines.iter().map(|line| line.said.speaker).chain([*reporter, *subject]).collect();
            // Locked, so that nothing is stored of an account that is being deleted.
            let accounts = account::lock_all(connection, &named)?;
            let is_active = |id: &AccountId| accounts.iter().any(|found| found.id == *id && !found.banned);
            if !is_active(subject) || !is_active(reporter) {
                return Ok(false);
            }
            let row = filing.report_row(now);
            if execute!(connection, diesel::insert_into(reports::table).values(&row).on_conflict_do_nothing())
                > 0
            {
                let kept =
                    lines.iter().filter(|line| accounts.iter().any(|found| found.id == line.said.speaker));
                let rows: Vec<LineRow> = kept.map(|line| filing.line_row(line)).collect();
                insert_all!(connection, report_lines::table, rows);
            }
            Ok(true)
        })
        .await
    }
}
