//! Renders a report as plain text. The HTML page uses the same table.

use std::fmt;

use serde_json::Value;

use super::{Percentiles, Report, Stage};

const COLUMNS: [&str; 13] = [
    "stage",
    "sockets",
    "offered/s",
    "taps/s",
    "p50 ms",
    "p99 ms",
    "p99.9 ms",
    "max ms",
    "put off",
    "µs/tap",
    "MB",
    "pages/tap",
    "bots",
];

fn row(name: String, stage: &Stage, latencies: Percentiles) -> Vec<String> {
    let whole = |figure: Option<f64>| figure.map_or(String::new(), |figure| format!("{figure:.0}"));
    let mut row = vec![name, stage.sockets.to_string()];
    row.extend([stage.offered_per_second, Some(stage.taps_per_second)].map(whole));
    row.extend(
        [latencies.p50_ms, latencies.p99_ms, latencies.p999_ms, latencies.max_ms]
            .map(|wait| format!("{wait:.1}")),
    );
    row.push(stage.put_off.to_string());
    row.push(whole(
        stage.server.filter(|_| stage.offered_per_second.is_some()).map(|used| used.cpu_us_per_tap),
    ));
    row.push(whole(stage.server.map(|used| used.resident_bytes as f64 / 1e6)));
    let pages = stage.server.and_then(|used| used.written_pages_per_tap);
    row.push(
        pages
            .filter(|_| stage.offered_per_second.is_some())
            .map_or(String::new(), |pages| format!("{pages:.2}")),
    );
    let busy = stage.bots_busy.map_or(String::new(), |busy| format!("{:.0}%", 100.0 * busy));
    row.push(if stage.saturated_the_bots() { format!("strained {busy}") } else { busy });
    row
}

fn word(figure: &Value) -> String {
    match figure {
        Value::Number(number) if number.is_f64() => {
            let number = number.as_f64().unwrap_or_default();
            format!("{number:.*}", if number < 100.0 { 2 } else { 0 })
        }
        Value::Null => "unknown".into(),
        Value::String(text) => text.clone(),
        Value::Array(all) => all.iter().map(word).collect::<Vec<_>>().join(", "),
        Value::Object(parts) => {
            let part = |(name, part): (&String, _)| format!("{} {}", name.replace('_', " "), word(part));
            parts.iter().map(part).collect::<Vec<_>>().join("; ")
        }
        other => other.to_string(),
    }
}

impl Report {
    pub(super) const CHECKED: &str = "Every acknowledged move reached every viewer once and in order.";

    /// The column headings, and then one row per stage.
    pub(super) fn table(&self) -> Vec<Vec<String>> {
        let mut rows = vec![COLUMNS.map(String::from).into()];
        for stage in &self.stages {
            if stage.arrivals.count > 0 {
                rows.push(row(format!("{}, until playing", stage.name), stage, stage.arrivals));
            } else if stage.given_up {
                rows.push(row(format!("{}, given up", stage.name), stage, stage.moves));
            } else {
                rows.push(row(stage.name.clone(), stage, stage.moves));
            }
        }
        rows
    }

    pub(super) fn worded_findings(&self) -> impl Iterator<Item = (String, String)> {
        self.findings.iter().map(|(name, figure)| (name.replace('_', " "), word(figure)))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table = self.table();
        let width = |column: usize| table.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        for row in &table {
            write!(f, "{:<1$}", row[0], width(0))?;
            (1..row.len()).try_for_each(|column| write!(f, "  {:>1$}", row[column], width(column)))?;
            writeln!(f)?;
        }
        writeln!(f)?;
        self.worded_findings().try_for_each(|(name, figure)| writeln!(f, "{name}: {figure}"))?;
        f.write_str(Self::CHECKED)
    }
}
