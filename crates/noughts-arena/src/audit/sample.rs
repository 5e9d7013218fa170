//! A player's mistakes on a board that is too large to try everything.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use noughts_core::{Cell, Game, Limits, Mark, Position, Rules, StopFlag};
use noughts_engine::{Level, Solver, Value};
use noughts_learn::{map_on, thread_pool};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use serde::{Serialize, Serializer};

use super::AuditError;
use crate::deadline::{self, with_deadline};

const GAMES_AT_A_TIME: usize = 16;
/// After so many games with no new position, the board is taken to have no more.
const MOST_BARREN_GAMES: usize = 320;
/// The same after so many moves, since on a large board with long lines every game fills it.
const MOST_BARREN_MOVES: usize = 40_000;
/// Earlier positions are seldom proved.
const LAST_MOVES: usize = 24;
const TRIES_PER_GAME: usize = 6;
const MOVES_TRIED: usize = 8;
const NODES_TO_FIND: u64 = 500;
const NODES_TO_JUDGE: u64 = 5000;
const SOLVER_MEMORY: usize = 4 << 20;

/// Positions whose value the solver has proved, and in which some move is proved to give value away.
/// They come from games between the weaker levels, and depend only on the rules and the seed.
///
/// ```
/// use noughts_arena::Sample;
/// use noughts_core::{Limits, Rules};
///
/// let one_thread = std::num::NonZeroUsize::MIN;
/// let sample = Sample::find(Rules::default(), 50, 1, one_thread, &Limits::default(), |_| {});
/// let first_free_cells = sample.positions().filter_map(|it| it.legal_moves().next());
/// assert!(sample.judge(first_free_cells)?.mistakes > 0);
/// # Ok::<(), noughts_arena::AuditError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sample {
    cases: Vec<Case>,
    threads: NonZeroUsize,
    /// What finding them left of the time.
    time_to_judge: Option<Duration>,
    was_cut_short: bool,
}

#[derive(Clone, Debug)]
struct Case {
    position: Position,
    value: Value,
    /// Moves that keep it.
    best: Vec<Cell>,
}

/// How a player did on a [`Sample`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SampleReport {
    /// How many positions it was tried in.
    pub positions: usize,
    /// In how many its move is proved to give value away.
    pub mistakes: usize,
    /// How many other moves could be proved neither right nor wrong.
    pub unproved: usize,
    /// The mistake on the emptiest board, which is the easiest to read.
    pub example: Option<Mistake>,
}

/// A move that gave value away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Mistake {
    /// Where it was made.
    #[serde(serialize_with = "as_text")]
    pub position: Position,
    /// The move.
    #[serde(rename = "move")]
    pub cell: Cell,
    /// One or more moves that keep the value.
    pub better: Vec<Cell>,
}

fn as_text<S: Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(position)
}

impl Sample {
    /// The most positions that can be asked for.
    pub const LARGEST: usize = 100_000;

    /// Finds `wanted` different positions, and tells `on_progress` how many it has. There are fewer
    /// if no more are to be found, or the `limits` end the search. Their time is for this and for
    /// [`judge`](Self::judge) together, and their nodes are not used.
    pub fn find(
        rules: Rules,
        wanted: usize,
        seed: u64,
        threads: NonZeroUsize,
        limits: &Limits,
        mut on_progress: impl FnMut(usize),
    ) -> Self {
        let (wanted, pool) = (wanted.min(Self::LARGEST), thread_pool(threads.get()));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut cases, mut seen, began) = (Vec::new(), HashSet::new(), Instant::now());
        let end = limits.time.and_then(|time| deadline::after(time / 4 * 3));
        let was_cut_short = with_deadline(end, &limits.stop, |stop| {
            let (mut barren_games, mut barren_moves) = (0, 0);
            while cases.len() < wanted
                && barren_games < MOST_BARREN_GAMES
                && barren_moves < MOST_BARREN_MOVES
                && !stop.is_raised()
            {
                let seeds = [(); GAMES_AT_A_TIME].map(|()| rng.next_u64());
                let games = map_on(pool.as_ref(), seeds.to_vec(), |seed| {
                    cases_from_game(rules, seed, &seen, stop)
                });
                let (before, moves) = (cases.len(), games.iter().map(|game| game.1).sum::<usize>());
                let found = games.into_iter().flat_map(|game| game.0);
                cases.extend(found.filter(|case| seen.insert(case.position.clone())));
                cases.truncate(wanted);
                (barren_games, barren_moves) = match cases.len() > before {
                    true => (0, 0),
                    false => (barren_games + GAMES_AT_A_TIME, barren_moves + moves),
                };
                on_progress(cases.len());
            }
            cases.len() < wanted && stop.is_raised()
        });
        Self { cases, threads, time_to_judge: limits.after(began.elapsed()).time, was_cut_short }
    }

    /// Whether it is the limits that left it with fewer positions than were wanted.
    pub const fn was_cut_short(&self) -> bool {
        self.was_cut_short
    }

    /// The positions, in each of which the game goes on.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = &Position> {
        self.cases.iter().map(|case| &case.position)
    }

    /// Judges a move for each of the [`positions`](Self::positions).
    pub fn judge(&self, moves: impl IntoIterator<Item = Cell>) -> Result<SampleReport, AuditError> {
        let (mut moves, mut answers) = (moves.into_iter(), Vec::new());
        for case @ Case { position, .. } in &self.cases {
            let cell = moves.next().filter(|&cell| position.refusal(cell).is_none());
            answers.push((case, cell.ok_or_else(|| AuditError::IllegalChoice(position.clone()))?));
        }
        let pool = thread_pool(self.threads.get());
        let end = self.time_to_judge.and_then(deadline::after);
        let findings = with_deadline(end, &StopFlag::default(), |stop| {
            let limits = Limits::default().with_nodes(NODES_TO_JUDGE).with_stop(stop.clone());
            map_on(pool.as_ref(), answers, |(case, cell)| {
                (case, cell, case.is_kept_by(cell, &mut new_solver(), &limits))
            })
        });
        let mistakes = findings.iter().filter(|(.., is_kept)| *is_kept == Some(false));
        let emptiest = mistakes.clone().min_by_key(|(case, ..)| case.position.mark_count());
        Ok(SampleReport {
            positions: findings.len(),
            mistakes: mistakes.count(),
            unproved: findings.iter().filter(|(.., is_kept)| is_kept.is_none()).count(),
            example: emptiest.map(|&(case, cell, _)| Mistake {
                position: case.position.clone(),
                cell,
                better: case.best.clone(),
            }),
        })
    }
}

impl Case {
    fn prove(
        position: &Position,
        solver: &mut Solver,
        limits: &Limits,
        rng: &mut impl Rng,
    ) -> Option<Self> {
        let solution = solver.solve(position, limits);
        let value = solution.value.filter(|&value| value > Value::Loss)?;
        let case = Self { position: position.clone(), value, best: solution.best.to_vec() };
        let moves = Vec::from_iter(position.legal_moves());
        // Where one move can't be proved, most can't.
        let mut findings =
            moves.sample(rng, MOVES_TRIED).map_while(|&cell| case.is_kept_by(cell, solver, limits));
        findings.any(|is_kept| !is_kept).then_some(case)
    }

    /// Whether a legal move keeps the value, if that can be proved.
    fn is_kept_by(&self, cell: Cell, solver: &mut Solver, limits: &Limits) -> Option<bool> {
        if self.best.contains(&cell) {
            return Some(true);
        }
        if limits.stop.is_raised() {
            return None;
        }
        let mut next = self.position.clone();
        next.play(cell).ok()?;
        let reply = solver.solve(&next, limits).value?;
        Some(-reply >= self.value)
    }
}

fn new_solver() -> Solver {
    Solver::new(SOLVER_MEMORY, NonZeroUsize::MIN)
}

/// With them comes the length of the game.
fn cases_from_game(
    rules: Rules,
    seed: u64,
    seen: &HashSet<Position>,
    stop: &StopFlag,
) -> (Vec<Case>, usize) {
    let (mut rng, mut solver) = (Xoshiro256PlusPlus::seed_from_u64(seed), new_solver());
    let positions = positions_of_a_game(rules, &mut rng, stop);
    let late = &positions[positions.len().saturating_sub(LAST_MOVES)..];
    let unseen = late.sample(&mut rng, TRIES_PER_GAME).filter(|it| !seen.contains(it));
    let limits = Limits::default().with_nodes(NODES_TO_FIND).with_stop(stop.clone());
    let cases = unseen
        .take_while(|_| !stop.is_raised())
        .filter_map(|position| Case::prove(position, &mut solver, &limits, &mut rng));
    (cases.collect(), positions.len())
}

/// All but the last. Random moves among the sensible ones make the games differ.
fn positions_of_a_game(rules: Rules, rng: &mut impl Rng, stop: &StopFlag) -> Vec<Position> {
    let mut players =
        [Level::Random, Level::Easy, Level::Medium].map(|it| it.player(rng.next_u64()));
    let (mut game, mut positions) = (Game::new(rules, Mark::O), Vec::new());
    let chance_of_random = rng.random_range(0.0..0.5);
    while game.outcome().is_none() && !stop.is_raised() {
        positions.push(game.position().clone());
        let level = if rng.random_bool(chance_of_random) { 0 } else { rng.random_range(1..=2) };
        let cell = players[level].choose(&game, &Limits::default()).expect("the game goes on");
        game.play(cell).expect("the levels keep to the rules");
    }
    positions
}
