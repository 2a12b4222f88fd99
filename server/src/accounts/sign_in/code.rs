//! The two kinds of one-time code, as they are drawn, typed and hashed.

use std::fmt;

use hunchless_engine::RoomCode;
use hunchless_engine::text::find_code;
use hunchless_schema::wire::Reason;

use crate::runtime::{Refused, Secret};
use crate::store::CodeHash;

fn malformed(shape: &str) -> Refused {
    Refused::bad_request(shape).because(Reason::BadCode)
}

/// Six digits.
#[derive(PartialEq)]
pub(super) struct ShortCode(String);

impl ShortCode {
    pub fn draw() -> Self {
        Self(format!("{:06}", rand::random_range(0..1_000_000)))
    }

    fn read(typed: &str) -> Option<Self> {
        find_code(typed, |word| {
            let is_code = word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_digit());
            is_code.then(|| Self(word.into()))
        })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn mailed_hash(&self, secret: &Secret, email: &str) -> String {
        secret.hash(&format!("code {} {email}", self.0))
    }
}

/// Twelve characters of the kind that room codes have: too many to guess, however often one tries.
#[derive(PartialEq)]
pub(super) struct LongCode([RoomCode; 2]);

impl LongCode {
    pub fn draw() -> Self {
        Self([(); 2].map(|()| RoomCode::draw(&mut rand::rng())))
    }

    fn read(typed: &str) -> Option<Self> {
        find_code(typed, |word| {
            let (one, other) = word.split_at_checked(6)?;
            Some(Self([one.parse().ok()?, other.parse().ok()?]))
        })
    }

    pub fn mailed_hash(&self, secret: &Secret, email: &str) -> String {
        secret.hash(&format!("long code {self} {email}"))
    }

    pub fn link_hash(&self, secret: &Secret) -> String {
        secret.hash(&format!("link {self}"))
    }
}

impl fmt::Display for LongCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all = format!("{}{}", self.0[0], self.0[1]);
        write!(f, "{}-{}-{}", &all[..4], &all[4..8], &all[8..])
    }
}

pub(super) fn mailbox_hash(secret: &Secret, email: &str) -> String {
    secret.hash(&format!("mailbox {email}"))
}

/// Reads either of the codes of a mail to `email`.
pub(super) fn read_mailed(secret: &Secret, email: &str, typed: &str) -> Result<CodeHash, Refused> {
    // The long code goes first, since six of its characters may be digits.
    if let Some(code) = LongCode::read(typed) {
        return Ok(CodeHash::Long(code.mailed_hash(secret, email)));
    }
    let code = ShortCode::read(typed).ok_or_else(|| {
        malformed("give the six digits of the code that was mailed, or the mail's long code")
    })?;
    Ok(CodeHash::Short(code.mailed_hash(secret, email)))
}

pub(super) fn read_link(typed: &str) -> Result<LongCode, Refused> {
    LongCode::read(typed)
        .ok_or_else(|| malformed("give the twelve letters and digits that the other device shows"))
}
