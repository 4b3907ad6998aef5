//! When a message was sent, as far as its stamp tells.

use crate::hunt::DAY;

/// Assumed: the server is on Brasília time, which has no summer time.
pub const SERVER_UTC_OFFSET: i32 = -180;

/// Which of a date's first two numbers is its day.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    DayFirst,
    MonthFirst,
    /// Nothing in the log tells, and it is written as in Brazil.
    Usual,
    /// Nothing tells, and it has AM or PM. Or the log has both orders.
    Either,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Day {
    Date {
        first: u32,
        second: u32,
        year: Option<u32>,
        order: Order,
    },
    Ago(u32),
    /// Thursday is 0, as 1 January 1970 was.
    Weekday(u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Moment {
    pub day: Option<Day>,
    /// The midnights between a day's heading and the line.
    pub days_later: u32,
    /// Minutes since 00:00.
    pub time: Option<u32>,
    /// Minutes ahead of UTC, if the stamp says.
    pub zone: Option<i32>,
    pub is_unsure: bool,
}

impl Moment {
    /// The time of day on the server, if that can be told without knowing the reader's clock.
    pub fn time_of_day(&self) -> Option<u32> {
        let shift = self.zone.map_or(0, |zone| SERVER_UTC_OFFSET - zone);
        Some((self.time? as i32 + shift).rem_euclid(DAY as i32) as u32)
    }

    /// The day's number since 1970, and whether it is sure. None for no date, or one after `today`.
    pub fn day_number(&self, today: u32) -> Option<(u32, bool)> {
        let (day, is_sure) = match self.day? {
            Day::Ago(days) => (today.checked_sub(days)?, true),
            Day::Weekday(weekday) => (today.checked_sub((today + 7 - weekday) % 7)?, true),
            Day::Date { first, second, year, order } => {
                let latest = |day, month| {
                    let years = year.map_or(1968 + today / 365..=1970 + today / 365, |y| y..=y);
                    years.filter_map(|year| days_to(year, month, day)).rfind(|&n| n <= today)
                };
                let is_recent = |day: u32| today - day < 7;
                let (day, is_sure) = match (order, latest(first, second), latest(second, first)) {
                    (Order::MonthFirst, _, day) | (Order::Either, None, day) => (day?, true),
                    (Order::Either, Some(usual), Some(other)) if !is_recent(usual) => {
                        if is_recent(other) { (other, true) } else { (usual, usual == other) }
                    }
                    (Order::Usual, None, day) => (day?, false),
                    (_, day, _) => (day?, true),
                };
                // With no year, tomorrow's date would pass for last year's.
                (day, is_sure && (year.is_some() || today - day < 180))
            }
        };
        Some((day + self.days_later, is_sure))
    }
}

/// The days from 1 January 1970 to a date, if there is such a date.
pub fn days_to(year: u32, month: u32, day: u32) -> Option<u32> {
    // Years that begin in March put the leap day last.
    let start_of = |month: u32| {
        let (year, month) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
        year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 - 719_468
    };
    let is_sound = (2000..2200).contains(&year) && (1..=12).contains(&month) && day > 0;
    is_sound.then(|| start_of(month) + day - 1).filter(|&number| number < start_of(month + 1))
}
