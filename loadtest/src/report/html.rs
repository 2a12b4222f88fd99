//! Renders a report as a self-contained HTML page.

use maud::{DOCTYPE, PreEscaped, html};

use super::plot::{self, Axes, Line};
use super::{BOUND_MS, Report, Second, Stage};

const STYLE: &str = "body{font:16px/1.5 system-ui,sans-serif;max-width:56rem;margin:2rem auto;padding:0 1rem}\
    table{border-collapse:collapse;font-size:.9rem;width:100%}td,th{padding:.2rem .5rem;text-align:right}\
    tr{border-bottom:1px solid #ddd}tr>:first-child{text-align:left}dt{font-weight:600}svg{max-width:100%;height:auto}";

impl Report {
    /// One point per second, over all stages in order.
    fn by_second(&self, figure: impl Fn(&Second) -> Option<f64>) -> Vec<(f64, f64)> {
        let seconds = self.stages.iter().flat_map(|stage| &stage.timeline).enumerate();
        seconds.filter_map(|(index, second)| Some((index as f64, figure(second)?))).collect()
    }

    /// For each stage name that was run at several rates, p99 latency against rate, capped at twice the
    /// bound.
    fn by_rate(&self) -> Vec<Line<'_>> {
        let mut lines: Vec<Line<'_>> = Vec::new();
        for Stage { name, offered_per_second, moves, .. } in &self.stages {
            let point = offered_per_second.map(|rate| (rate, moves.p99_ms.min(2.0 * BOUND_MS)));
            match lines.iter_mut().find(|(other, _)| other == name) {
                Some((_, points)) => points.extend(point),
                None => lines.push((name, Vec::from_iter(point))),
            }
        }
        for (_, points) in &mut lines {
            points.sort_by(|one, other| one.0.total_cmp(&other.0));
        }
        lines.retain(|(_, points)| points.first().map(|point| point.0) != points.last().map(|point| point.0));
        lines
    }

    fn plots(&self) -> Vec<(&str, String)> {
        let over_time = |y| Axes { x: "seconds of play", y, x_label: f64::to_string };
        let percentile =
            |nines: &f64| format!("{:.*}%", nines.ceil() as usize, 100.0 - 100.0 * 0.1_f64.powf(*nines));
        let held = self.stages.iter().filter(|stage| stage.is_held());
        let fastest = held.max_by(|one, other| one.taps_per_second.total_cmp(&other.taps_per_second));
        let spread = fastest.or(self.stages.last()).map(|stage| (stage.name.as_str(), stage.curve.clone()));
        let latencies =
            [("p50", self.by_second(|at| Some(at.p50_ms))), ("p99", self.by_second(|at| Some(at.p99_ms)))];
        let memory = self.by_second(|at| at.resident_bytes.map(|bytes| bytes as f64 / 1e6));
        [
            (
                "The tail against the rate, cut off at twice the bound",
                Axes { x: "moves offered a second", y: "p99 in ms", x_label: f64::to_string },
                self.by_rate(),
            ),
            ("From when a move was due to its last viewer", over_time("ms"), latencies.into()),
            (
                "The same by percentile, in the fastest stage that was held, or else the last",
                Axes { x: "percentile", y: "ms", x_label: percentile },
                Vec::from_iter(spread),
            ),
            ("Moves due", over_time("a second"), vec![("moves", self.by_second(|at| Some(at.moves as f64)))]),
            ("The server's memory", over_time("MB"), vec![("resident", memory)]),
        ]
        .into_iter()
        .filter_map(|(title, axes, lines)| Some((title, plot::lines(&axes, &lines)?)))
        .collect()
    }

    pub fn page(&self) -> String {
        let title = format!("Hunchless load test: {}", self.scenario);
        let table = self.table();
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) }
                    style { (PreEscaped(STYLE)) }
                }
                body {
                    h1 { (title) }
                    p { (Self::CHECKED) }
                    dl { @for (name, figure) in self.worded_findings() { dt { (name) } dd { (figure) } } }
                    @for (heading, svg) in self.plots() { h2 { (heading) } (PreEscaped(svg)) }
                    h2 { "Stages" }
                    table {
                        tr { @for heading in &table[0] { th { (heading) } } }
                        @for row in &table[1..] { tr { @for cell in row { td { (cell) } } } }
                    }
                }
            }
        };
        page.into_string()
    }
}
