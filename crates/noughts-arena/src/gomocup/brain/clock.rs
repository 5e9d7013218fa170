//! How long to think, from what the manager says about time.

use std::time::Duration;

use noughts_core::{Limits, Position, TimeControl};

/// The time for a move if the manager names none, and has no clock for the game either.
const DEFAULT_TURN_TIME: Duration = Duration::from_secs(1);
/// What the protocol gives as the time left, where there is no limit.
const NO_LIMIT: Duration = Duration::from_millis(i32::MAX as u64);
/// What is kept back from every move for the pipes, the scheduler and the end of the search.
const MOVE_OVERHEAD: Duration = Duration::from_millis(10);

#[derive(Default)]
pub(super) struct Clock {
    turn: Option<Duration>,
    whole_game: Option<Duration>,
    /// What the manager last said was left of the game's time.
    left: Option<Duration>,
    /// Our own count since then, for a manager that doesn't say so before every move.
    spent: Duration,
}

impl Clock {
    /// Zero means as fast as possible.
    pub(super) fn set_turn(&mut self, millis: u64) {
        self.turn = Some(Duration::from_millis(millis));
    }

    /// Zero means no limit.
    pub(super) fn set_whole_game(&mut self, millis: u64) {
        self.whole_game = (millis > 0).then(|| Duration::from_millis(millis));
    }

    pub(super) fn set_left(&mut self, millis: u64) {
        (self.left, self.spent) = (Some(Duration::from_millis(millis)), Duration::ZERO);
    }

    pub(super) fn spend(&mut self, time: Duration) {
        self.spent += time;
    }

    pub(super) fn start_game(&mut self) {
        // A figure that no move has drawn on was sent ahead, for this game.
        if !std::mem::take(&mut self.spent).is_zero() {
            self.left = None;
        }
    }

    /// The `usual` limits, with the time to search for in `position`.
    pub(super) fn limits(&self, position: &Position, mut usual: Limits) -> Limits {
        let Some(left) = self.left.or(self.whole_game).filter(|&left| left < NO_LIMIT) else {
            return usual.with_time(less_overhead(self.turn.unwrap_or(DEFAULT_TURN_TIME)));
        };
        let whole_game = self.whole_game.filter(|&time| time < NO_LIMIT).unwrap_or(left);
        let [whole_game, left] =
            [whole_game, left.saturating_sub(self.spent)].map(|time| time.as_millis() as u32);
        usual.time = self.turn.map(less_overhead);
        TimeControl::without_increment(whole_game).limits_for_a_move(left, position, usual)
    }
}

fn less_overhead(time: Duration) -> Duration {
    time - (MOVE_OVERHEAD + time / 20).min(time / 2)
}

#[cfg(test)]
mod tests {
    use noughts_core::{Mark, Rule, Rules, Size};

    use super::*;

    impl Clock {
        fn for_a_first_move(&self) -> Limits {
            let rules = Rules::new(Size::GOMOKU, None, Rule::Freestyle).unwrap();
            self.limits(&Position::new(rules, Mark::O), Limits::default())
        }

        fn allowance(&self) -> Duration {
            self.for_a_first_move().time.unwrap()
        }
    }

    fn clock(turn: u64, whole_game: u64) -> Clock {
        let mut clock = Clock::default();
        clock.set_turn(turn);
        clock.set_whole_game(whole_game);
        clock
    }

    #[test]
    fn a_turn_is_used_but_for_a_margin() {
        for (turn, expected) in [(0, 0), (20, 10), (200, 180), (5000, 4740)] {
            let mut clock = clock(turn, 0);
            assert_eq!(clock.allowance().as_millis(), expected);
            clock.set_left(i32::MAX as u64);
            assert_eq!(clock.allowance().as_millis(), expected);
        }
    }

    #[test]
    fn with_no_limit_for_a_turn_the_games_clock_is_shared_out() {
        let mut clock = Clock::default();
        for (left, expected) in [(100_000, 3774), (i32::MAX as u64, 940)] {
            clock.set_left(left);
            assert_eq!(clock.allowance().as_millis(), expected);
        }
    }

    #[test]
    fn a_hard_move_may_take_three_shares_but_never_more_than_a_turn() {
        for (turn, expected) in [(30_000, [3774, 7548]), (8000, [3774, 3816]), (200, [180, 0])] {
            let limits = clock(turn, 100_000).for_a_first_move();
            assert_eq!(
                [limits.time.unwrap(), limits.spare_time].map(|it| it.as_millis()),
                expected
            );
        }
    }

    #[test]
    fn it_counts_its_own_time_for_a_manager_that_does_not() {
        let mut clock = clock(30_000, 100_000);
        clock.spend(Duration::from_secs(50));
        assert_eq!(clock.allowance().as_millis(), 1774);
        clock.start_game();
        assert_eq!(clock.allowance().as_millis(), 3774);
    }

    #[test]
    fn the_time_left_overrules_our_own_count_for_one_game() {
        let mut clock = clock(1000, 180_000);
        clock.set_left(0);
        clock.start_game();
        assert_eq!(clock.allowance().as_millis(), 1);
        clock.spend(Duration::from_millis(1));
        clock.start_game();
        assert_eq!(clock.allowance().as_millis(), 940);
    }
}
