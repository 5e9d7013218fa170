//! A game's clocks, to be seen or heard.

use noughts_core::{Mark, Milliseconds, TimeControl};
use noughts_session::ClockView;

use crate::{Narrator, Phrase, phrase};

/// A side's time as a clock's face has it: `4:59`, or `1:04:59`.
pub fn digits(clock: &ClockView, mark: Mark) -> String {
    match in_units(clock.seconds_left(mark)) {
        [0, minutes, seconds] => format!("{minutes}:{seconds:02}"),
        [hours, minutes, seconds] => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// What each player is given, as a sentence.
pub fn control(control: TimeControl) -> Phrase {
    let time = length(control.initial());
    match control.increment() {
        0 => phrase!("clock-control", time),
        increment => phrase!("clock-control-with-increment", time, increment = length(increment)),
    }
}

/// One of a menu's choices, which are in whole minutes and seconds: `5 min + 3 s`.
pub fn choice(control: Option<TimeControl>) -> Phrase {
    let Some(control) = control else { return phrase!("clock-none") };
    let (minutes, seconds) = (control.initial() / 60_000, control.increment() / 1000);
    phrase!("clock-choice", minutes, seconds)
}

impl Narrator {
    /// What both sides have left.
    pub fn times_left(&self, clock: &ClockView) -> Phrase {
        if self.is_aloud {
            return Phrase::sentences(Mark::BOTH.map(|mark| self.time_left(clock, mark)));
        }
        let [o, x] = Mark::BOTH.map(|mark| Phrase::text(digits(clock, mark)));
        phrase!("clock-times-left", o, x)
    }

    /// What one side has left, in words. A screen reader would take `4:59` for a time of day.
    pub fn time_left(&self, clock: &ClockView, mark: Mark) -> Phrase {
        let time = length(clock.seconds_left(mark).saturating_mul(1000));
        phrase!("clock-time-left", player = self.player(mark), time)
    }
}

/// `4 minutes and 59 seconds`.
fn length(time: Milliseconds) -> Phrase {
    if !time.is_multiple_of(1000) {
        return phrase!("clock-milliseconds", count = time);
    }
    let [hours, minutes, seconds] = in_units(time / 1000);
    let parts = [
        (hours > 0).then(|| phrase!("clock-hours", count = hours)),
        (minutes > 0).then(|| phrase!("clock-minutes", count = minutes)),
        (seconds > 0 || time == 0).then(|| phrase!("clock-seconds", count = seconds)),
    ];
    Phrase::all_of(parts.into_iter().flatten())
}

/// Hours, minutes and seconds.
const fn in_units(seconds: u32) -> [u32; 3] {
    [seconds / 3600, seconds / 60 % 60, seconds % 60]
}
