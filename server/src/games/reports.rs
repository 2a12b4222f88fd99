//! A player's report: what they point at, and the evidence that the server keeps of it.
//!
//! The evidence is read here and never taken from the reporter, so it cannot be forged.

use hunchless_engine::room::{ChatText, Room};
use hunchless_engine::text::plain;
use hunchless_engine::{Name, RoomCode, Seat, Seq};
use hunchless_schema::wire::{NewReport, ReportKind, ReportedWords};

use super::room::readable_lines;
use super::service::{Games, parse_play_id, parse_room_code};
use crate::runtime::{Refused, clock};
use crate::store::{AccountId, Evidence, EvidenceLine, Filing};

/// The lines that are kept on each side of the one reported, and the most of a member's latest.
const LINES_AROUND: usize = 10;

fn gone() -> Refused {
    Refused::not_found("player; they may have been banned, or have deleted their account")
}

fn parse_reason(typed: Option<String>) -> Result<Option<ChatText>, Refused> {
    let typed = typed.filter(|typed| !plain(typed).trim().is_empty());
    typed
        .map(ChatText::try_from)
        .transpose()
        .map_err(|_| Refused::bad_request("a reason has at most 300 characters"))
}

/// Of the `readable` lines: `line` if `seat` said it, or else their latest, with those around it.
fn lines_to_keep(readable: &[(Seq, Seat)], seat: Seat, line: Option<Seq>) -> Vec<Seq> {
    let is_reported = |&at: &usize| readable[at].1 == seat && line.is_none_or(|line| line == readable[at].0);
    let own: Vec<usize> = (0..readable.len()).rev().filter(is_reported).take(LINES_AROUND).collect();
    let around =
        own.first().map_or(0..0, |latest| latest.saturating_sub(LINES_AROUND)..latest + LINES_AROUND + 1);
    around.chain(own).filter_map(|at| Some(readable.get(at)?.0)).collect()
}

impl Games {
    pub async fn report(&self, reporter: AccountId, new: NewReport) -> Result<(), Refused> {
        let reason = parse_reason(new.reason.clone())?;
        let evidence = self.evidence(reporter, new).await?;
        if evidence.subject == reporter {
            return Err(Refused::bad_request("you cannot report yourself"));
        }
        // The lines after a reported one are left out of this, since more may have come by the time of a retry.
        let Evidence { kind, subject, name, room, lines, link, words } = &evidence;
        let is_anchor = |kept: &&EvidenceLine| {
            kept.is_reported || (*kind == ReportKind::Member && kept.said.speaker == *subject)
        };
        let anchor = lines.iter().rfind(is_anchor).map(|kept| kept.said.line.number);
        // Once a report is resolved, the same again is about a new offence.
        let resolved = self.context.store.count_resolved(reporter, *subject).await?;
        let identity =
            serde_json::json!([resolved, reporter, reason, kind, subject, name, room, anchor, link, words]);
        let id = self.context.secret.hash(&format!("report {identity}"))[..24].to_owned();
        let is_filed =
            self.context.store.file_report(Filing { id, reporter, reason, evidence }, clock::now()).await?;
        is_filed.then_some(()).ok_or_else(gone)
    }

    async fn evidence(&self, reporter: AccountId, new: NewReport) -> Result<Evidence, Refused> {
        let NewReport { room, seat, line, player, board, play, .. } = new;
        match (room, seat, player, board) {
            (Some(room), Some(seat), None, None) if play.is_none() => {
                self.room_evidence(reporter, parse_room_code(&room)?, seat, line).await
            }
            (None, None, Some(player), None) if line.is_none() && play.is_none() => {
                let account = self.context.store.find_account(player.parse().map_err(|_| gone())?).await?;
                account.map(|account| Evidence::of_name(account.id, account.shown_name())).ok_or_else(gone)
            }
            (None, None, None, Some(board)) if line.is_none() => self.link_evidence(&board, play).await,
            _ => Err(Refused::bad_request("a report gives a room with a seat, or a player, or a board")),
        }
    }

    async fn link_evidence(&self, typed: &str, row: Option<String>) -> Result<Evidence, Refused> {
        let link = self.stored_link(typed).await?;
        if let Some(play) = row {
            let play = parse_play_id(&play)?;
            let entrants = self.context.store.entrants(&link).await?;
            let entrant = entrants.into_iter().find(|entrant| entrant.entry.play == play).ok_or_else(gone)?;
            let name = entrant.name.unwrap_or_else(Name::guest);
            return Ok(Evidence { link: Some(link.id), ..Evidence::of_name(entrant.account, name) });
        }
        let fields = link.board.text.iter().flat_map(|text| text.fields());
        let words = fields.map(|(field, text)| ReportedWords { field: field.to_string(), text: text.into() });
        let name = link.owner_name.clone().unwrap_or_else(Name::guest);
        Ok(Evidence {
            kind: ReportKind::Board,
            link: Some(link.id),
            words: words.collect(),
            ..Evidence::of_name(link.owner, name)
        })
    }

    async fn room_evidence(
        &self,
        reporter: AccountId,
        code: RoomCode,
        seat: Seat,
        line: Option<Seq>,
    ) -> Result<Evidence, Refused> {
        let store = self.context.store;
        // A stranger hears the same whether or not the room exists, so this is no way to guess codes.
        if !store.is_member(code, reporter).await? {
            return Err(Refused::not_found("room"));
        }
        let _turn = self.replay_queue.take(reporter).await?;
        let setup = store.room(code).await?.ok_or_else(|| Refused::not_found("room"))?.setup;
        let log = store.log(&code.to_string()).await?;
        let members = store.members_as_shown(code).await?;
        let member = |seat: Seat| members.get(usize::from(seat.0));
        let (subject, name) =
            member(seat).and_then(|it| Some((it.account?, it.name.clone()))).ok_or_else(gone)?;

        let own: Vec<Seat> =
            members.iter().filter(|it| it.account == Some(reporter)).map(|it| it.seat).collect();
        let readable = readable_lines(Room::new(setup), &log, &own, &store.line_numbers(code).await?);
        let said = store.lines(code, lines_to_keep(&readable, seat, line)).await?;
        if line.is_some() && said.is_empty() {
            return Err(Refused::not_found("line of chat; it may have been cleared"));
        }
        let lines = said.into_iter().filter_map(|said| {
            let name = member(said.line.seat)?.name.clone();
            Some(EvidenceLine { is_reported: Some(said.line.number) == line, said, name })
        });
        Ok(Evidence {
            kind: if line.is_some() { ReportKind::Chat } else { ReportKind::Member },
            room: Some(code),
            lines: lines.collect(),
            ..Evidence::of_name(subject, name)
        })
    }
}
