//! Dated boards, which are the same for everyone on a server and cannot be worked out ahead.

use hmac::{Hmac, KeyInit, Mac};
use hunchless_engine::Level;
use hunchless_engine::generator::{self, Seed};
use hunchless_schema::wire::Origin;
use jiff::civil::Date;
use sha2::Sha256;

use crate::store::BoardId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edition {
    day: Date,
}

impl Edition {
    pub const fn daily(day: Date) -> Self {
        Self { day }
    }

    pub fn id(&self) -> BoardId {
        BoardId(format!("daily/{}", self.day))
    }

    pub fn origin(&self) -> Origin {
        Origin::Daily { day: self.day.to_string() }
    }

    /// Monday is the easiest, and Sunday the hardest.
    pub fn level(&self) -> Level {
        i64::from(self.day.weekday().to_monday_one_offset()).try_into().expect("a week has seven days")
    }

    /// The board's seed, and the label seed. Clients see the second, and it tells nothing of the first.
    pub fn seeds(&self, secret: &[u8; 32]) -> (Seed, u32) {
        let derive = |purpose: &str| -> [u8; 32] {
            let mut mac = Hmac::<Sha256>::new_from_slice(secret).expect("HMAC takes a key of any length");
            mac.update(format!("{purpose} {} {}", self.id().0, generator::VERSION).as_bytes());
            mac.finalize().into_bytes().into()
        };
        let [a, b, c, d, ..] = derive("labels");
        (Seed(derive("board")), u32::from_le_bytes([a, b, c, d]))
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn the_seeds_depend_on_the_secret_and_the_day_and_on_nothing_else() {
        let seeds = |secret: u8, day: i8| Edition::daily(date(2027, 3, day)).seeds(&[secret; 32]);
        assert!(seeds(1, 1) == seeds(1, 1));
        assert!(seeds(1, 1).0 != seeds(2, 1).0 && seeds(1, 1).0 != seeds(1, 2).0);
        let (Seed(board), labels) = seeds(1, 1);
        assert!(!board.windows(4).any(|bytes| bytes == labels.to_le_bytes()));
    }
}
