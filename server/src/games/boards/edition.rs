//! Dated boards, which are the same for everyone on a server and cannot be worked out ahead.

use hunchless_engine::generator::{self, Seed};
use hunchless_engine::{Level, Millis};
use hunchless_schema::wire::{Origin, RefusalCode, Switch};
use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::runtime::{Refused, Secret, clock};
use crate::store::{BoardId, RankingId};

/// A board that was started in time may be finished this long after its day or week, and still count.
const GRACE_MS: u64 = 2 * 3_600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Series {
    Daily,
    /// Seven boards in one theme, Monday to Sunday.
    Weekly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edition {
    series: Series,
    pub day: Date,
}

/// A Monday to count from.
const EPOCH: Date = jiff::civil::date(2024, 1, 1);

impl Edition {
    pub const fn daily(day: Date) -> Self {
        Self { series: Series::Daily, day }
    }

    pub const fn weekly(day: Date) -> Self {
        Self { series: Series::Weekly, day }
    }

    pub fn id(self) -> BoardId {
        BoardId(format!("{}/{}", if self.series == Series::Daily { "daily" } else { "weekly" }, self.day))
    }

    /// The edition whose board this is, if it is one's.
    pub fn of_board(id: &BoardId) -> Option<Self> {
        let day = id.0.split_once('/')?.1.parse().ok()?;
        [Self::daily(day), Self::weekly(day)].into_iter().find(|edition| edition.id() == *id)
    }

    /// The origin that is recorded for a play of this edition that starts `today`.
    pub fn origin(self, today: Date) -> Origin {
        let day = self.day.to_string();
        match self.series {
            Series::Weekly => Origin::Weekly { day },
            Series::Daily if self.day < today => Origin::Archive { day },
            Series::Daily => Origin::Daily { day },
        }
    }

    /// The edition whose theme this one takes: itself, or the first of its week.
    pub fn first_of_period(self) -> Self {
        let days_in =
            if self.series == Series::Weekly { self.day.weekday().to_monday_zero_offset() } else { 0 };
        Self { day: self.day.saturating_sub(days_in.days()), ..self }
    }

    pub fn ranking(self) -> RankingId {
        match self.series {
            Series::Daily => RankingId::daily(self.day),
            Series::Weekly => RankingId::weekly(self.first_of_period().day),
        }
    }

    /// Its own day, or the Sunday of its week.
    fn last_day(self) -> Date {
        self.first_of_period().day.saturating_add(if self.series == Series::Weekly { 6 } else { 0 }.days())
    }

    /// Whether a play that starts `today` can be ranked.
    pub fn is_current(self, today: Date) -> bool {
        today <= self.last_day()
    }

    pub fn counts_until(self, zone: &TimeZone) -> Millis {
        clock::end_of(self.last_day(), zone).plus(GRACE_MS)
    }

    /// The switches that must be on for a play to start `today`, whichever mode was asked for.
    pub fn switches(self, today: Date) -> impl Iterator<Item = Switch> {
        let series = match self.series {
            Series::Weekly => Some(Switch::Weekly),
            Series::Daily => self.is_current(today).then_some(Switch::Puzzles),
        };
        series.into_iter().chain((!self.is_current(today)).then_some(Switch::Archive))
    }

    fn days_since_epoch(self) -> i64 {
        self.day.duration_since(EPOCH).as_hours() / 24
    }

    /// Its position in the rotation of themes. The daily skips one each week, so that with seven themes
    /// none is tied to a weekday and its level.
    pub fn rotation(self) -> i64 {
        let days = self.days_since_epoch();
        days.div_euclid(7) + if self.series == Series::Daily { days } else { 0 }
    }

    /// Refuses a future day, or a day before the server's first day (or its first week).
    pub fn check_open(self, first_day: Date, today: Date) -> Result<(), Refused> {
        // A change of time zone can put the first day after today.
        let earliest = Self { day: first_day.min(today), ..self }.first_of_period().day;
        if self.day > today {
            Err(Refused::forbidden(format_args!("that day has not begun; today is {today}")))
        } else if self.day < earliest {
            Err(Refused::new(
                RefusalCode::NotFound,
                format_args!("this server has no boards from before {earliest}"),
            ))
        } else {
            Ok(())
        }
    }

    /// Monday is the easiest, and Sunday the hardest.
    pub fn level(self) -> Level {
        i64::from(self.day.weekday().to_monday_one_offset()).try_into().expect("a week has seven days")
    }

    /// The board's seed, and the label seed. Clients see the second, and it tells nothing of the first.
    ///
    /// Clients choose a title by the label seed's low 16 bits, from 32 a theme. Those bits count days, so that
    /// 32 dailies running have 32 titles. The weekly's are half a round ahead of the daily's.
    pub fn seeds(self, secret: &Secret, theme: &str) -> (Seed, u32) {
        let derive = |purpose: &str| {
            secret.derive(&format!("{purpose} {} {theme} {}", self.id().0, generator::VERSION))
        };
        let [start, ..] = secret.derive("titles");
        let ahead = if self.series == Series::Weekly { 16 } else { 0 };
        let [a, b, ..] = (self.days_since_epoch() + i64::from(start) + ahead).to_le_bytes();
        let [_, _, c, d, ..] = derive("labels");
        (Seed(derive("board")), u32::from_le_bytes([a, b, c, d]))
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_week_runs_from_monday_to_sunday_across_the_new_year_and_29_february() {
        for monday in [date(2026, 12, 28), date(2028, 2, 28)] {
            let week: Vec<_> = monday.series(1.day()).take(8).map(Edition::weekly).collect();
            assert!(week[..7].iter().all(|edition| edition.first_of_period() == week[0]));
            assert_eq!(week[7].first_of_period().rotation(), week[0].rotation() + 1);
            assert_eq!(
                week.iter().map(|edition| edition.level().number()).collect::<Vec<_>>(),
                [1, 2, 3, 4, 5, 6, 7, 1]
            );
        }
    }

    #[test]
    fn of_seven_themes_each_comes_once_a_week_and_on_every_weekday_in_seven_weeks() {
        let theme = |day| Edition::daily(day).rotation().rem_euclid(7);
        for stride in [1, 7] {
            let themes: std::collections::HashSet<_> =
                date(2026, 12, 28).series(stride.days()).take(7).map(theme).collect();
            assert_eq!(themes.len(), 7);
        }
    }

    #[test]
    fn of_32_titles_none_comes_twice_in_32_days_nor_in_a_days_daily_and_weekly() {
        let secret = Secret([1; 32]);
        let title = |edition: Edition, theme| (edition.seeds(&secret, theme).1 & 0xffff) % 32;
        for first in date(2023, 12, 1).series(29.days()).take(60) {
            let days = first.series(1.day()).take(32).zip(["gallery", "farm", "stars"].into_iter().cycle());
            let titles: std::collections::HashSet<_> =
                days.map(|(day, theme)| title(Edition::daily(day), theme)).collect();
            assert_eq!(titles.len(), 32);
            assert_eq!(
                title(Edition::weekly(first), "farm"),
                (title(Edition::daily(first), "farm") + 16) % 32
            );
        }
        let rest = |day| Edition::daily(date(2027, 3, day)).seeds(&secret, "gallery").1 >> 16;
        assert_ne!(rest(1), rest(2));
    }

    #[test]
    fn the_seeds_follow_from_the_secret_and_the_edition() {
        let monday = date(2027, 3, 1);
        assert!(
            Edition::daily(monday).seeds(&Secret([1; 32]), "gallery").0
                != Edition::weekly(monday).seeds(&Secret([1; 32]), "gallery").0
        );
        let seeds =
            |secret: u8, day: i8| Edition::daily(date(2027, 3, day)).seeds(&Secret([secret; 32]), "gallery");
        assert!(seeds(1, 1) == seeds(1, 1));
        assert!(seeds(1, 1).0 != seeds(2, 1).0 && seeds(1, 1).0 != seeds(1, 2).0);
        let (Seed(board), labels) = seeds(1, 1);
        assert!(!board.windows(4).any(|bytes| bytes == labels.to_le_bytes()));
    }
}
