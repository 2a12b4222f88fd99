//! A table as a CSV download that spreadsheets open rightly and safely.

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use csv::{QuoteStyle, Terminator, WriterBuilder};
use hunchless_engine::Millis;
use hunchless_engine::text::plain;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::responses::Raw;

/// Without it, Excel reads the file in the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Puts an apostrophe before text that a spreadsheet would run as a formula. Some also take full-width signs.
fn inert(cell: String) -> String {
    if plain(&cell).trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

pub fn yes_or_no(is: bool) -> String {
    if is { "yes" } else { "no" }.into()
}

/// Whole seconds, since a decimal point is not one in every locale.
pub fn seconds(milliseconds: u64) -> String {
    (milliseconds / 1000).to_string()
}

pub fn local_time(time: Millis, zone: &TimeZone) -> String {
    zone.to_datetime(Timestamp::from_millisecond(time.0).unwrap_or_default())
        .strftime("%Y-%m-%d %H:%M")
        .to_string()
}

/// Put players' text in the first column. Its quotes then hold where a spreadsheet splits on semicolons.
pub fn download<const COLUMNS: usize>(
    file_name: &str,
    header: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> Raw {
    let mut writer = WriterBuilder::new()
        .quote_style(QuoteStyle::NonNumeric)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in [header.map(String::from)].into_iter().chain(rows) {
        writer.write_record(row.map(inert)).expect("memory can be written");
    }
    let mut response = HttpResponse::Ok();
    response.content_type("text/csv; charset=utf-8").insert_header(ContentDisposition::attachment(file_name));
    Raw(response.body(writer.into_inner().expect("memory can be written")))
}
