//! The two kinds of one-time code, as they are drawn, typed and hashed.

use std::fmt;
use std::str::FromStr;

use hunchless_engine::RoomCode;
use hunchless_schema::wire::Reason;
use unicode_normalization::UnicodeNormalization;

use crate::app::App;
use crate::refused::Refused;
use crate::store::Proof;

/// The letters and digits of what was typed.
fn characters(typed: &str) -> String {
    typed.nfkc().filter(|c| c.is_alphanumeric()).collect()
}

fn misshapen(shape: &str) -> Refused {
    Refused::bad_request(shape).because(Reason::BadCode)
}

/// Six digits.
pub(super) struct MailCode(String);

impl MailCode {
    pub fn draw() -> Self {
        Self(format!("{:06}", rand::random_range(0..1_000_000)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn proof(&self, app: &App, email: &str) -> Proof {
        Proof {
            subject: app.secret.hash(&format!("mailbox {email}")),
            hash: app.secret.hash(&format!("code {} {email}", self.0)),
        }
    }
}

impl FromStr for MailCode {
    type Err = Refused;

    fn from_str(typed: &str) -> Result<Self, Refused> {
        let digits = characters(typed);
        let is_code = digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_code
            .then_some(Self(digits))
            .ok_or_else(|| misshapen("give the six digits of the code that was mailed"))
    }
}

/// Twelve characters of the kind that room codes have. No address narrows the search for one, so it is long.
pub(super) struct LinkCode([RoomCode; 2]);

impl LinkCode {
    pub fn draw() -> Self {
        Self([(); 2].map(|()| RoomCode::draw(&mut rand::rng())))
    }

    pub fn proof(&self, app: &App) -> Proof {
        let hash = app.secret.hash(&format!("link {self}"));
        Proof { subject: hash.clone(), hash }
    }
}

impl fmt::Display for LinkCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all = format!("{}{}", self.0[0], self.0[1]);
        write!(f, "{}-{}-{}", &all[..4], &all[4..8], &all[8..])
    }
}

impl FromStr for LinkCode {
    type Err = Refused;

    fn from_str(typed: &str) -> Result<Self, Refused> {
        let all = characters(typed);
        let halves =
            all.split_at_checked(6).and_then(|(one, other)| Some([one.parse().ok()?, other.parse().ok()?]));
        halves
            .map(Self)
            .ok_or_else(|| misshapen("give the twelve letters and digits that the other device shows"))
    }
}
