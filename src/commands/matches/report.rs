//! What is said about a match, to people and to programs.

use noughts_arena::{Match, MatchGame, Tally, Who};
use serde::Serialize;

use crate::text::{counted, printable};

#[derive(Serialize)]
pub(super) struct Figures {
    games: usize,
    wins: usize,
    draws: usize,
    losses: usize,
    forfeits: [usize; 2],
    elo: Option<f64>,
    elo_interval: [Option<f64>; 2],
}

impl From<&Tally> for Figures {
    fn from(tally: &Tally) -> Self {
        let Tally { wins, draws, losses, forfeits, .. } = *tally;
        let elo = tally.elo().map(to_tenths);
        let elo_interval = tally.elo_interval().map(|end| end.map(to_tenths));
        Self { games: tally.games(), wins, draws, losses, forfeits, elo, elo_interval }
    }
}

fn to_tenths(elo: f64) -> f64 {
    // Adding zero turns -0.0 into 0.0.
    (elo * 10.0).round() / 10.0 + 0.0
}

pub(super) fn in_words(contest: &Match, tally: &Tally) -> Vec<String> {
    let [player, opponent] = contest.players.each_ref().map(printable);
    let rules = contest.openings.game(0).position().rules();
    let mut games = counted(contest.games, "game");
    if tally.games() < contest.games {
        games = format!("stopped after {} of {games}", tally.games());
    }
    let mut lines = vec![format!("{player} against {opponent} on {rules}, {games}.")];
    let Some(score) = tally.score() else { return lines };
    lines.push(format!("{player} scored {:.1}%: {}.", score * 100.0, results(tally)));
    let [own, theirs] = tally.forfeits;
    if own + theirs > 0 {
        lines.push(format!("Forfeits: {own} by {player}, {theirs} by {opponent}."));
    }
    lines.push(rating(tally));
    lines
}

pub(super) fn results(tally: &Tally) -> String {
    format!("{} won, {} drawn, {} lost", tally.wins, tally.draws, tally.losses)
}

fn rating(tally: &Tally) -> String {
    let signed = |elo: f64| format!("{:+}", elo.round() as i64);
    let elo = tally.elo().map_or_else(|| "too large to measure".to_owned(), signed);
    let interval = match tally.elo_interval().map(|end| end.map(signed)) {
        [Some(low), Some(high)] => format!("95% interval {low} to {high}"),
        [Some(low), None] => format!("95% interval {low} or more"),
        [None, Some(high)] => format!("95% interval {high} or less"),
        [None, None] => "too few games for an interval".to_owned(),
    };
    format!("Elo difference: {elo} ({interval}).")
}

/// Who forfeited a game and why, if anyone did.
pub(super) fn forfeit(game: &MatchGame, players: &[Who; 2]) -> Option<String> {
    let why = game.forfeit.as_ref()?;
    let loser = game.game.position().to_move();
    let who = &players[usize::from(loser != game.marks[0])];
    Some(printable(format!("{who} ({loser}) forfeits: {why}")))
}
