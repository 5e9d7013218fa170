//! How much time each player is given, and how that is written.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::{Limits, Position, excerpt, serde_as_text};

/// A time on a game's clock.
pub type Milliseconds = u32;

const HOUR: Milliseconds = 3_600_000;
const UNITS: [(&str, Milliseconds); 4] = [("h", HOUR), ("m", 60_000), ("s", 1000), ("ms", 1)];

/// The most of its own moves that a computer divides its time between. Few games have more.
const MOVES_PLANNED: u32 = 25;
/// What a move may cost besides its search: passing the question, making tables, and saving.
const OVERHEAD: Milliseconds = 50;

/// The time that each player starts with, and what each move adds to it.
///
/// ```
/// let control: noughts_core::TimeControl = "90s+3s".parse()?;
/// assert_eq!((control.initial(), control.increment()), (90_000, 3000));
/// assert_eq!(control.to_string(), "1m30s+3s");
/// # Ok::<(), noughts_core::TimeControlError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct TimeControl {
    initial: Milliseconds,
    increment: Milliseconds,
}

/// Why there is no such [`TimeControl`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TimeControlError {
    /// The text is not one time or two, each with its unit.
    #[error("\"{0}\" is not a clock; use a time such as 5m, or 5m+3s to add 3s after each move")]
    NotUnderstood(String),
    /// There is no time at all, or more than any game needs.
    #[error("a clock must start with more than 0s and at most 24h, and add at most 1h a move")]
    OutOfRange,
}

impl TimeControl {
    /// The ones that menus offer.
    pub const USUAL: [Self; 5] = [
        Self { initial: 60_000, increment: 0 },
        Self { initial: 180_000, increment: 2000 },
        Self { initial: 300_000, increment: 3000 },
        Self { initial: 600_000, increment: 5000 },
        Self { initial: 1_800_000, increment: 30_000 },
    ];

    /// The limits keep the longest game's time within [`Milliseconds`].
    pub const fn new(
        initial: Milliseconds,
        increment: Milliseconds,
    ) -> Result<Self, TimeControlError> {
        if initial == 0 || initial > 24 * HOUR || increment > HOUR {
            return Err(TimeControlError::OutOfRange);
        }
        Ok(Self { initial, increment })
    }

    /// So much time for a whole game, or the nearest that a clock can have.
    pub fn without_increment(initial: Milliseconds) -> Self {
        Self { initial: initial.clamp(1, 24 * HOUR), increment: 0 }
    }

    /// What each player starts with.
    pub const fn initial(self) -> Milliseconds {
        self.initial
    }

    /// What a player gains after each move.
    pub const fn increment(self) -> Milliseconds {
        self.increment
    }

    /// The `usual` limits, cut to what a computer can afford in `position` with so much time `left`.
    pub fn limits_for_a_move(
        self,
        left: Milliseconds,
        position: &Position,
        usual: Limits,
    ) -> Limits {
        let own_moves = (position.size().area() - position.mark_count()).div_ceil(2) as u32;
        // Enough is put by to play out the whole board at once, but a short clock keeps half for thought.
        let overhead = OVERHEAD.min(self.initial / position.size().area() as u32);
        let spare = left.saturating_sub(own_moves * overhead.saturating_sub(self.increment));
        let share = spare / MOVES_PLANNED.min(own_moves + 1) + self.increment * 3 / 4;
        // The increment comes only after the move, so it can't be spent if little is left.
        let most = (left / 4).min(share.max(spare / 4));
        let [share, most] = [share, most].map(|time| Duration::from_millis(time.max(1).into()));
        let most = most.min(usual.time.unwrap_or(most));
        usual.with_share_of_clock(share, most)
    }
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        let (initial, increment) = text.split_once('+').unwrap_or((text, "0"));
        match (parse_time(initial), parse_time(increment)) {
            (Some(initial), Some(increment)) => Self::new(initial, increment),
            _ => Err(TimeControlError::NotUnderstood(excerpt(text))),
        }
    }
}

/// Reads `1m30s` or `1.5m`. Any number but 0 needs its unit, since a bare 5 means minutes to a club
/// player and seconds to our other flags.
fn parse_time(text: &str) -> Option<Milliseconds> {
    let is_numeric = |letter: char| letter.is_ascii_digit() || letter == '.';
    let (mut rest, mut total) = (text.trim(), Milliseconds::MIN);
    if rest == "0" {
        return Some(0);
    }
    loop {
        let (number, after) = rest.split_at(rest.find(|it| !is_numeric(it))?);
        let (unit, after) = after.split_at(after.find(is_numeric).unwrap_or(after.len()));
        let (_, length) = UNITS.into_iter().find(|(name, _)| unit.eq_ignore_ascii_case(name))?;
        total = total.saturating_add(multiple_of(length, number)?);
        if after.is_empty() {
            return Some(total);
        }
        rest = after;
    }
}

/// `number` may have a fraction. The reader of floats would add its tables to the site's first download.
fn multiple_of(unit: Milliseconds, number: &str) -> Option<Milliseconds> {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let digits: u64 = [whole, fraction].concat().parse().ok()?;
    let time = digits.saturating_mul(unit.into()) / 10_u64.checked_pow(fraction.len() as u32)?;
    Some(time.try_into().unwrap_or(Milliseconds::MAX))
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_time(f, self.initial)?;
        if self.increment > 0 {
            f.write_str("+")?;
        }
        write_time(f, self.increment)
    }
}

fn write_time(f: &mut fmt::Formatter<'_>, mut time: Milliseconds) -> fmt::Result {
    for (unit, length) in UNITS {
        if time >= length {
            write!(f, "{}{unit}", time / length)?;
            time %= length;
        }
    }
    Ok(())
}

serde_as_text!(TimeControl, std::convert::identity);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_computer_that_takes_all_that_it_may_still_fills_the_board_in_time() {
        use crate::{Mark, Rule, Rules, Size};

        // Nobody can make a line this long by taking the cells in order.
        let rules = Rules::new("15x26".parse::<Size>().unwrap(), Some(26), Rule::Freestyle);
        for control in ["10s", "5m", "1s+100ms"] {
            let control: TimeControl = control.parse().unwrap();
            let mut position = Position::new(rules.clone().unwrap(), Mark::O);
            let mut left = control.initial;
            for cell in position.size().cells() {
                if position.to_move() == Mark::O {
                    let limits = control.limits_for_a_move(left, &position, Limits::default());
                    let taken = (limits.time.unwrap() + limits.spare_time).as_millis() as u32 + 10;
                    assert!(taken < left, "{control} at {cell}");
                    left = left - taken + control.increment;
                }
                position.play(cell).unwrap();
            }
        }
    }

    #[test]
    fn a_control_is_written_one_way_however_it_was_typed() {
        for (typed, written) in
            [("5M + 3S", "5m+3s"), ("1.5m+0", "1m30s"), ("60m+0s", "1h"), ("0.25s", "250ms")]
        {
            assert_eq!(typed.parse::<TimeControl>().unwrap().to_string(), written);
        }
    }

    #[test]
    fn a_time_needs_its_unit_and_has_limits() {
        for text in
            ["", "5", "5+3", "5m+", "+3s", "-5m", "m", "5m+3s+1s", "1e3s", "5é", "1m30", "1.2.3s"]
        {
            let error = text.parse::<TimeControl>().unwrap_err();
            assert!(matches!(error, TimeControlError::NotUnderstood(_)), "{text}");
        }
        for text in ["0", "0s+3s", "25h", "5m+2h", "9999999999999999h"] {
            assert_eq!(text.parse::<TimeControl>(), Err(TimeControlError::OutOfRange), "{text}");
        }
    }
}
