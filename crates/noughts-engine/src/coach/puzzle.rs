//! Puzzles: positions from the computer's own games, in which O wins in an exact number of moves.

use std::collections::HashSet;

use noughts_core::{Cell, Game, Limits, Mark, Player, Position, Rules};
use rand::{Rng, RngExt};

use super::Coach;
use crate::budget::Budget;
use crate::level::careless_players;

/// A puzzle with more solutions than this is set only if no better one turns up.
const FEW_SOLUTIONS: usize = 3;

/// A position that takes more to settle is passed over, since another comes sooner.
const NODES_FOR_A_POSITION: u64 = 100_000;

/// After this many games, one more of the careless players joins in.
const GAMES_FOR_EACH_PLAYER: usize = 20;

/// A small board has no more to give once this many games in a row have reached nothing new.
const GAMES_WITH_NOTHING_NEW: usize = 300;

/// A puzzle with many solutions waits for so many more games.
const GAMES_FOR_A_BETTER_PUZZLE: usize = 100;

/// A position in which O, who is to move, wins in `win_in` moves and no fewer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Where it starts.
    pub position: Position,
    /// O's moves, against the longest defence.
    pub win_in: usize,
    /// Every first move that wins so soon.
    pub solutions: Vec<Cell>,
}

impl Puzzle {
    /// Too few positions have a longer win that can be proved the quickest.
    pub const LONGEST: usize = 12;

    fn has_few_solutions(&self) -> bool {
        let solutions = self.solutions.len();
        solutions <= FEW_SOLUTIONS && 2 * solutions <= self.position.legal_moves().count()
    }
}

/// The answer to a move in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defence {
    /// The win is still on, and this puts it off longest.
    Resists(Cell),
    /// After this, the moves that are left are too few.
    Escapes(Cell),
}

impl Coach {
    /// A puzzle that doesn't start from `unlike`, if one is found within the limits.
    pub fn puzzle(&mut self, unlike: &Position, win_in: usize, limits: &Limits) -> Option<Puzzle> {
        let (rules, budget) = (unlike.rules(), Budget::start(limits));
        if !can_have_puzzle(rules, win_in) {
            return None;
        }
        let mut players = careless_players(self.player.rng.next_u64());
        let mut seen = HashSet::from([unlike.clone()]);
        let (mut games, mut last_game) = (0, GAMES_WITH_NOTHING_NEW);
        let mut best: Option<Puzzle> = None;
        while games < last_game && !budget.is_spent() {
            let in_play = (2 + games / GAMES_FOR_EACH_PLAYER).min(players.len());
            let pair = [(); 2].map(|()| self.player.rng.random_range(0..in_play));
            let game = careless_game(rules, &mut players, pair, &budget);
            games += 1;
            // Only the smallest boards repeat themselves, and the others' positions would add up.
            let is_new = |it: &Position| {
                it != unlike && (rules.size().area() > 16 || seen.insert(it.clone()))
            };
            // A win needs free cells for O's moves, and for X's between them.
            let has_room = |it: &Position| rules.size().area() - it.mark_count() >= 2 * win_in - 1;
            let positions =
                positions_for_o(&game).take_while(|it| has_room(it) && !budget.is_late());
            for position in positions.filter(is_new) {
                if best.is_none() {
                    last_game = games + GAMES_WITH_NOTHING_NEW;
                }
                let Some(puzzle) = self.puzzle_in(position, win_in, &budget) else { continue };
                if puzzle.has_few_solutions() {
                    return Some(puzzle);
                }
                last_game = last_game.min(games + GAMES_FOR_A_BETTER_PUZZLE);
                best = best.into_iter().chain([puzzle]).min_by_key(|it| it.solutions.len());
            }
        }
        best
    }

    /// The answer of the side to move, when the other has so many `moves` left to win in. It is
    /// `None` if the game is over, or a limit comes first.
    pub fn defend(
        &mut self,
        position: &Position,
        moves: usize,
        limits: &Limits,
    ) -> Option<Defence> {
        position.legal_moves().next()?;
        let lambda = self.player.analyst.solver().lambda(position.rules());
        let (reply, escapes) = lambda.longest_defence(position, moves, &Budget::start(limits))?;
        Some(if escapes { Defence::Escapes(reply) } else { Defence::Resists(reply) })
    }

    fn puzzle_in(&mut self, position: Position, win_in: usize, budget: &Budget) -> Option<Puzzle> {
        let lambda = self.player.analyst.solver().lambda(position.rules());
        let budget = budget.next_nodes(NODES_FOR_A_POSITION);
        let solutions = lambda.wins_in_exactly(&position, win_in, &budget)?;
        Some(Puzzle { position, win_in, solutions })
    }
}

fn can_have_puzzle(rules: Rules, win_in: usize) -> bool {
    let most_moves = rules.size().area().div_ceil(2);
    (1..=most_moves.min(Puzzle::LONGEST)).contains(&win_in) && rules.in_a_row() <= most_moves
}

/// A game between the two `players` that `pair` picks. Each move counts as a node.
fn careless_game(
    rules: Rules,
    players: &mut [impl Player],
    pair: [usize; 2],
    budget: &Budget,
) -> Game {
    let mut game = Game::new(rules, Mark::O);
    while !budget.is_spent()
        && let Ok(cell) = players[pair[game.moves().len() % 2]].choose(&game, &Limits::default())
        && game.play(cell).is_ok()
        && game.outcome().is_none()
    {
        budget.spend(1);
    }
    game
}

/// The position before each of the moves of `game`, with the marks swapped where X was to move.
fn positions_for_o(game: &Game) -> impl Iterator<Item = Position> {
    let mut both = Mark::BOTH.map(|first| Position::new(game.start().rules(), first));
    game.moves().iter().enumerate().map(move |(number, &cell)| {
        let before = both[number % 2].clone();
        both.iter_mut().for_each(|it| it.play(cell).expect("the move was legal in the game"));
        before
    })
}
