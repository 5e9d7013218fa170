//! A game of self-play as a line of text, and what can be learned from it.

use std::collections::HashMap;
use std::error::Error;
use std::fmt;
use std::str::FromStr;

use noughts_core::{Cell, Game, Mark, Rules};
use noughts_engine::tuning::network::Observation;
use noughts_engine::tuning::{Models, Search};
use rayon::prelude::*;

pub(crate) type Unreadable = Box<dyn Error + Send + Sync>;

/// The share of a position's target that comes from the next one's, as in Sutton's TD(λ). The rest
/// is the search's own score, which is less noisy but sees less far.
const LAMBDA: f32 = 0.75;

pub(crate) struct Turn {
    pub(crate) played: Cell,
    /// The search's move, if it had a choice.
    pub(crate) best: Option<Cell>,
    pub(crate) chance: f32,
}

/// It reads like `15x15 renju h8 i9 j7/j7/0.531 g9//0.402`.
pub(crate) struct Record {
    pub(crate) opening: Game,
    pub(crate) turns: Vec<Turn>,
}

pub(crate) struct Example {
    pub(crate) observation: Observation,
    /// The mover's chance of winning, with a draw as half a win.
    pub(crate) chance: f32,
    /// Which of the observation's moves the search chose.
    pub(crate) best: Option<usize>,
}

pub(crate) fn examples(games: &str) -> Result<Vec<Example>, Unreadable> {
    let read = |searches: &mut HashMap<Rules, Search>, line: &str| {
        let record: Record = line.parse()?;
        let rules = record.opening.position().rules();
        record.examples(
            searches.entry(rules).or_insert_with(|| Search::new(rules, &Models::fitted(), 0)),
        )
    };
    let each_game: Result<Vec<_>, _> = games.par_lines().map_init(HashMap::new, read).collect();
    Ok(each_game?.into_iter().flatten().collect())
}

impl Record {
    fn examples(self, search: &mut Search) -> Result<Vec<Example>, Unreadable> {
        let (targets, mut game, mut examples) = (self.targets(), self.opening, Vec::new());
        for (turn, chance) in self.turns.into_iter().zip(targets) {
            if let Some(observation) = search.observe(&game) {
                let best = turn.best.and_then(|cell| observation.size.index_of(cell));
                let best = observation.moves.iter().position(|it| Some(usize::from(it.0)) == best);
                examples.push(Example { observation, chance, best });
            }
            game.play(turn.played)?;
        }
        Ok(examples)
    }

    fn targets(&self) -> Vec<f32> {
        let mut targets: Vec<f32> = self.turns.iter().map(|turn| turn.chance).collect();
        for (at, turn) in self.turns.iter().enumerate().rev().skip(1) {
            // What follows a slip says nothing of the position before it.
            if turn.best.is_none_or(|best| best == turn.played) {
                targets[at] += LAMBDA * (1.0 - targets[at + 1] - turn.chance);
            }
        }
        targets
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.opening.position().rules();
        write!(f, "{} {}", rules.size(), rules.rule().name())?;
        self.opening.moves().iter().try_for_each(|cell| write!(f, " {cell}"))?;
        self.turns.iter().try_for_each(|Turn { played, best, chance }| {
            let best = best.map(|cell| cell.to_string()).unwrap_or_default();
            write!(f, " {played}/{best}/{chance:.3}")
        })
    }
}

impl FromStr for Record {
    type Err = Unreadable;

    fn from_str(line: &str) -> Result<Self, Unreadable> {
        let words: Vec<&str> = line.split(' ').collect();
        let [size, rule, moves @ ..] = &words[..] else {
            return Err("a game starts with its board and its rule".into());
        };
        let rules = Rules::new(size.parse()?, Some(5), rule.parse()?)?;
        let mut record = Self { opening: Game::new(rules, Mark::O), turns: Vec::new() };
        for word in moves {
            if let [played, best, chance] = word.split('/').collect::<Vec<_>>()[..] {
                let best = (!best.is_empty()).then(|| best.parse()).transpose()?;
                record.turns.push(Turn { played: played.parse()?, best, chance: chance.parse()? });
            } else {
                record.opening.play(word.parse()?)?;
            }
        }
        Ok(record)
    }
}
