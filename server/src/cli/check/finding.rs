//! One line of the check's output.

use std::fmt::Display;
use std::io::Write;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Ok,
    /// The server runs, but players may notice.
    Warning,
    Failure,
}

/// What was found, followed by what to do unless all is well.
pub struct Finding {
    pub verdict: Verdict,
    pub text: String,
}

impl Finding {
    pub fn ok(found: impl Display) -> Self {
        Self { verdict: Verdict::Ok, text: format!("{found}.") }
    }

    pub fn warning(found: impl Display, advice: impl Display) -> Self {
        Self { verdict: Verdict::Warning, text: format!("{found}. {advice}.") }
    }

    pub fn failure(found: impl Display, advice: impl Display) -> Self {
        Self { verdict: Verdict::Failure, text: format!("{found}. {advice}.") }
    }

    /// For a setting that `serve` refuses, whose message already says what to do.
    pub fn refusal(message: impl Display) -> Self {
        Self { verdict: Verdict::Failure, text: format!("{message}.") }
    }
}

/// Prints each finding as it comes, since some take seconds.
#[derive(Default)]
pub struct Findings {
    pub failures: usize,
}

impl Findings {
    pub fn add(&mut self, topic: &str, Finding { verdict, text }: Finding) {
        self.failures += usize::from(verdict == Verdict::Failure);
        let mark = match verdict {
            Verdict::Ok => "ok",
            Verdict::Warning => "warn",
            Verdict::Failure => "FAIL",
        };
        // Another program's words may be in it.
        let words: Vec<_> = text
            .split(|c: char| c.is_whitespace() || c.is_control())
            .filter(|word| !word.is_empty())
            .collect();
        drop(writeln!(std::io::stdout(), "{mark:4}  {topic:14}  {}", words.join(" ")));
    }
}
