//! What is said about a game, whichever face says it.

use noughts_core::{
    ByMark, Cause, Cell, Ending, Game, Line, Mark, Notation, Numbering, Outcome, Position, Rule,
    Rules, SavedGame, Size,
};

use crate::text::{counted, joined, listed, printable};
use crate::{Offer, Score, Seat, Worth};

/// Explains [`Worth::letter`].
pub const VALUES_KEY: &str = "w is a win, d a draw, l a loss, and ? is not proved.";

pub(crate) const DEAD_DRAW: &str = "No one can make a line now, so this will be a draw.";

/// Whether a board has few enough cells for each to go by its number.
pub const fn has_numbers(size: Size) -> bool {
    size.area() <= 25 && size.rows() <= 6 && size.cols() <= 8
}

/// How to win, as a clause: `3 in a row wins`.
pub(crate) fn goal(rules: Rules) -> String {
    let k = rules.in_a_row();
    match rules.rule() {
        Rule::Exact | Rule::ExactCaro => format!("exactly {k} in a row wins"),
        Rule::Misere => format!("{k} in a row loses"),
        _ => format!("{k} in a row wins"),
    }
}

/// What else there is to know about the rule.
pub(crate) fn proviso(position: &Position) -> Option<String> {
    let (k, starter) = (position.rules().in_a_row(), position.first_mover());
    match position.rules().rule() {
        Rule::Caro | Rule::ExactCaro => Some(format!(
            "A line of {k} doesn't count if the other side's marks touch both its ends."
        )),
        Rule::Renju => {
            Some(format!("{starter} may not make an overline, a double four or a double three."))
        }
        _ => None,
    }
}

/// `, renju`, to follow a board's name, or nothing for freestyle.
pub(crate) fn rule_suffix(rules: Rules) -> String {
    rules.rule().unless_usual().map(|rule| format!(", {rule}")).unwrap_or_default()
}

/// The result line, or who is to play. Scripts rely on the result's exact words.
pub fn result(game: &Game) -> String {
    let marks = game.position().mark_count();
    match game.outcome() {
        Some(Outcome::Won(mark)) => format!("{mark} wins in {marks} moves."),
        Some(Outcome::Draw) => format!("Draw after {marks} moves."),
        None => format!("The game is not over: {} is to play.", game.position().to_move()),
    }
}

/// Why a game ended off the board.
pub fn ending(Ending { outcome, cause }: Ending) -> String {
    match (outcome, cause) {
        (Outcome::Won(winner), Cause::Resignation) => format!("{} resigns.", winner.other()),
        (Outcome::Won(winner), Cause::Forfeit) => format!("{} forfeits.", winner.other()),
        (Outcome::Won(_), _) => "The result is agreed.".to_owned(),
        (Outcome::Draw, _) => "A draw is agreed.".to_owned(),
    }
}

/// A few words that tell a game from others in a list: `3x3, X won in 6 moves`.
pub fn outline(game: &Game) -> String {
    let moves = counted(game.position().mark_count(), "move");
    let state = match game.outcome() {
        Some(Outcome::Won(mark)) => format!("{mark} won in"),
        Some(Outcome::Draw) => "drawn in".to_owned(),
        None => "after".to_owned(),
    };
    format!("{}{}, {state} {moves}", game.position().size(), rule_suffix(game.position().rules()))
}

/// A few words on a game and who played it: `3x3, O won in 5 moves, Ann against easy`.
pub fn describe(saved: &SavedGame) -> String {
    let [o, x] = Mark::BOTH.map(|mark| {
        let name = saved.names.as_ref().map(|names| names[mark.index()].trim());
        let player = saved.players[mark.index()].as_deref().filter(|&it| it != Seat::PERSON);
        name.filter(|name| !name.is_empty()).or(player).map(printable)
    });
    let outline = outline(&saved.game);
    match (o, x) {
        (None, None) => outline,
        (o, x) => {
            format!(
                "{outline}, {} against {}",
                o.as_deref().unwrap_or("O"),
                x.as_deref().unwrap_or("X")
            )
        }
    }
}

pub(crate) fn score(score: Score, labels: &ByMark<String>) -> String {
    // A bare number would give `O 0`.
    let wins = |mark| format!("{} for {}", counted(score.wins[mark] as usize, "win"), labels[mark]);
    let draws = counted(score.draws as usize, "draw");
    format!("Score: {}, {}, {draws}.", wins(Mark::O), wins(Mark::X))
}

/// Congratulates the winner, and names the lines.
pub(crate) fn praise(
    label: &str,
    is_person: bool,
    position: &Position,
    notation: Notation,
) -> String {
    let lines = listed(
        position.winning_lines().into_iter().map(|line| winning_line(line, notation)),
        "and",
    );
    if position.rules().lines_lose() {
        format!("{} has made a line: {lines}. Well done, {label}!", position.to_move().other())
    } else if is_person {
        format!("Well done, {label}! Your line: {lines}.")
    } else {
        format!("Well played, {label}. Its line: {lines}.")
    }
}

fn winning_line(line: Line, notation: Notation) -> String {
    let names = joined(line.cells().map(|cell| notation.name(cell)), " ");
    if notation.numbering() != Numbering::Magic || line.cells().count() != 3 {
        return names;
    }
    let numbers = line.cells().filter_map(|cell| notation.number(cell));
    format!("{names} ({} = {})", joined(numbers.clone(), " + "), numbers.sum::<usize>())
}

/// `Took back b2 and a1.`, where `deed` is `Took back`.
pub(crate) fn moves_changed(deed: &str, cells: &[Cell]) -> String {
    const MOST_NAMED: usize = 4;
    match cells.len() {
        0 => format!("{deed} the result."),
        1..=MOST_NAMED => format!("{deed} {}.", listed(cells, "and")),
        many => format!("{deed} {}.", counted(many, "move")),
    }
}

pub(crate) fn offer(label: &str, offer: Offer) -> String {
    match offer {
        Offer::Undo => format!("{label} asks to take back a move."),
        Offer::Draw => format!("{label} offers a draw."),
        Offer::Rematch => format!("{label} offers a rematch."),
    }
}

/// Each worth and the moves that have it, for those who can't see the board. Cells are named where
/// they are few or are the ones to choose from, and otherwise counted.
pub(crate) fn values(worths: &[(Cell, Worth)]) -> Vec<String> {
    const MOST_NAMED: usize = 9;
    let headings = [
        (Worth::Win, "Win"),
        (Worth::Draw, "Draw"),
        (Worth::Unknown, "Not proved"),
        (Worth::Loss, "Loss"),
    ];
    let mut lines = Vec::new();
    for (worth, heading) in headings {
        let cells = Vec::from_iter(worths.iter().filter(|it| it.1 == worth).map(|it| it.0));
        let is_best_proved = lines.is_empty() && matches!(worth, Worth::Win | Worth::Draw);
        let names = match cells.len() {
            0 => continue,
            1..=MOST_NAMED => listed(cells, "and"),
            many if is_best_proved => {
                format!("{} and {} more", joined(&cells[..MOST_NAMED], ", "), many - MOST_NAMED)
            }
            many => counted(many, "cell"),
        };
        lines.push(format!("{heading}: {names}."));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_name_the_useful_cells_and_count_the_rest() {
        let with_first = |few, worth, rest| {
            let cells = Size::new(15, 15).unwrap().cells().enumerate();
            values(&Vec::from_iter(cells.map(|(at, it)| (it, if at < few { worth } else { rest }))))
        };
        assert_eq!(
            with_first(2, Worth::Unknown, Worth::Loss),
            ["Not proved: a1 and b1.", "Loss: 223 cells."]
        );
        assert_eq!(
            with_first(11, Worth::Win, Worth::Unknown),
            ["Win: a1, b1, c1, d1, e1, f1, g1, h1, i1 and 2 more.", "Not proved: 214 cells."]
        );
    }
}
