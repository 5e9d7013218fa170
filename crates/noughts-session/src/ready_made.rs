//! The games that the menu and the page offer by name, beside the plain boards.

use noughts_core::{RowsFrom, Rule, Rules, Size};
use serde::Serialize;

/// A game that can be chosen in one step. Its rule tells it from the others, and gives it its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReadyMade {
    /// Its board and its rule.
    pub rules: Rules,
    /// How its players count rows.
    pub rows_from: RowsFrom,
}

impl ReadyMade {
    /// All of them, in the order in which they are offered.
    pub fn all() -> [Self; 5] {
        let game = |size, rule, rows_from| Self {
            rules: Rules::new(size, None, rule).expect("each rule suits its board"),
            rows_from,
        };
        [
            game(Size::GOMOKU, Rule::Freestyle, RowsFrom::Bottom),
            game(Size::GOMOKU, Rule::Exact, RowsFrom::Bottom),
            game(Size::GOMOKU, Rule::Renju, RowsFrom::Bottom),
            game(Size::GOMOKU, Rule::Caro, RowsFrom::Bottom),
            game(Size::default(), Rule::Misere, RowsFrom::Top),
        ]
    }
}
