//! One game against itself, and what the network should learn from each of its positions.

use std::sync::Arc;

use noughts_core::{Mark, Position, Rules, StopFlag};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::model::{Network, Target};
use super::search::{Node, Search};
use crate::Method;

const MOST_SIMULATIONS: u64 = 100;
/// A forced move is searched only for its value, and gets one part in this many.
const HASTE_WHEN_FORCED: u64 = 8;

const LONGEST_OPENING: usize = 8;
/// A lopsided game teaches little, so most start from the most level of this many openings.
const OPENINGS_TRIED: usize = 12;
/// The share of games that start from the first opening that comes.
const ANY_OPENING: f64 = 0.2;
/// A move of an opening is drawn from the priors raised to this power.
const OPENING_SHARPNESS: f32 = 0.5;
/// The same for a move that explores.
const EXPLORING_SHARPNESS: f32 = 0.2;
/// How often a move is drawn by its visits. Games that always follow the best are too much alike.
const VARIETY: f64 = 0.15;
/// The share of the root's priors that is noise.
const NOISE: f32 = 0.15;

/// A game is taken for a draw once its value has stayed this close to 0 for so many moves.
const LEVEL: f32 = 0.1;
const LEVEL_MOVES: usize = 8;
/// Some games that look won or drawn are played out, or it would never learn where that is wrong.
const PLAYED_OUT: f64 = 0.1;

/// A move's share of the policy's target falls by a factor of e for each this much of value.
const VALUE_SCALE: f32 = 0.12;
/// It grows with this power of the move's visits.
const VISITS_SHARPNESS: f32 = 0.6;
/// How much of a value's target comes from later in the game.
const LAMBDA: f32 = 0.8;
/// Keeps targets off -1 and 1, which only endless weights could reach.
const MOST_CERTAINTY: f32 = 0.99;

/// A position from self-play, and what to learn of it.
pub(super) struct Example {
    /// The whole game, of which `moves_made` lead to the position.
    pub(super) game: Arc<[u16]>,
    pub(super) moves_made: usize,
    pub(super) target: Target,
}

/// A move that was searched.
struct Turn {
    target: Target,
    played_best: bool,
}

/// The start of a game.
struct Opening {
    position: Position,
    moves: Vec<u16>,
    /// How far its value is from 0.
    tilt: f32,
}

/// Plays the episode with this `number`, with a search for each move, unless it is stopped.
pub(super) fn play(
    network: &Network,
    rules: Rules,
    method: &Method,
    number: u64,
    stop: &StopFlag,
) -> Option<Vec<Example>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(method.seed.rotate_left(32) ^ number);
    let length = rng.random_range(0..=LONGEST_OPENING.min(rules.size().area() / 2));
    let tries = if rng.random_bool(ANY_OPENING) { 1 } else { OPENINGS_TRIED };
    let openings = (0..tries).map(|_| opening(network, rules, length, &mut rng));
    let Opening { mut position, mut moves, .. } =
        openings.min_by(|a, b| a.tilt.total_cmp(&b.tilt))?;
    let (mut turns, may_stop) = (Vec::new(), !rng.random_bool(PLAYED_OUT));
    while position.outcome().is_none() && !(may_stop && looks_decided(&turns, rules)) {
        if stop.is_raised() {
            return None;
        }
        let mut search = Search::new(network, &position);
        let explores = rng.random::<f32>() < method.epsilon;
        let whim = explores.then(|| by_prior(&search, EXPLORING_SHARPNESS, &mut rng).clone());
        let is_forced = search.moves().iter().filter(|it| it.ending.is_none()).count() == 1;
        search.mix_in(&root_noise(search.moves().len(), &mut rng), NOISE);
        for _ in 0..simulations(number) / if is_forced { HASTE_WHEN_FORCED } else { 1 } {
            if !search.is_settled() {
                search.simulate();
            }
        }
        let best = search.best();
        let chosen = whim.as_ref().or_else(|| varied(&search, &mut rng)).unwrap_or(best);
        let target = Target { policy: improved_policy(&search), value: best.value() };
        turns.push(Turn { target, played_best: chosen.cell == best.cell });
        moves.push(chosen.cell);
        position.play(search.cell(chosen)).expect("the root has only legal moves");
    }
    Some(examples(moves.into(), turns))
}

/// Up to `length` likely moves, which show it positions that its own best play would never reach.
fn opening(network: &Network, rules: Rules, length: usize, rng: &mut impl Rng) -> Opening {
    let (mut position, mut moves) = (Position::new(rules, Mark::O), Vec::new());
    loop {
        let search = Search::new(network, &position);
        let (chosen, mut next) = (by_prior(&search, OPENING_SHARPNESS, rng), position.clone());
        next.play(search.cell(chosen)).expect("the root has only legal moves");
        if moves.len() == length || next.outcome().is_some() {
            return Opening { position, moves, tilt: search.value().abs() };
        }
        moves.push(chosen.cell);
        position = next;
    }
}

fn by_prior<'a>(search: &'a Search<'_>, sharpness: f32, rng: &mut impl Rng) -> &'a Node {
    let moves = search.moves();
    moves.choose_weighted(rng, |it| it.prior.powf(sharpness)).unwrap_or(&moves[0])
}

/// A network that knows little gains more from many games than from careful ones.
fn simulations(episode: u64) -> u64 {
    episode.saturating_add(24).min(MOST_SIMULATIONS)
}

/// Every game looks level at first, so a draw waits until a quarter of the board is full.
fn looks_decided(turns: &[Turn], rules: Rules) -> bool {
    let is_level = |turn: &Turn| turn.target.value.abs() < LEVEL;
    turns.last().is_some_and(|turn| turn.target.value == 1.0)
        || (turns.len() >= LEVEL_MOVES.max(rules.size().area() / 4)
            && turns.iter().rev().take(LEVEL_MOVES).all(is_level))
}

/// Now and then, an unsettled move that is drawn by its visits.
fn varied<'a>(search: &'a Search<'_>, rng: &mut impl Rng) -> Option<&'a Node> {
    let visits = |node: &Node| if node.ending.is_none() { node.visits } else { 0 };
    let varies = rng.random_bool(VARIETY) && search.best().ending.is_none();
    varies.then(|| search.moves().choose_weighted(rng, visits).ok())?
}

/// The paper's `π` is each move's share of the visits. In so short a search those mostly repeat the
/// priors, so here the values that were found count too. Settled results overrule both.
fn improved_policy(search: &Search<'_>) -> Box<[(u16, f32)]> {
    let best = search.best();
    let weight = |node: &Node| match (best.ending, node.ending) {
        (Some(1..), _) => f32::from(node.cell == best.cell),
        (Some(..=-1), _) => f32::from(node.ending == best.ending),
        (_, Some(..=-1)) => 0.0,
        _ if node.visits == 0 => f32::from(node.cell == best.cell),
        _ => {
            // A value far above the best move's rests on too few visits to be believed.
            let lead = ((node.value() - best.value()) / VALUE_SCALE).min(1.0);
            (node.visits as f32).powf(VISITS_SHARPNESS) * lead.exp()
        }
    };
    let weights = search.moves().iter().map(|node| (node.cell, weight(node)));
    let weights = Vec::from_iter(weights.filter(|&(_, weight)| weight > 0.0));
    let total: f32 = weights.iter().map(|(_, weight)| weight).sum();
    weights.into_iter().map(|(cell, weight)| (cell, weight / total)).collect()
}

/// The paper's `z` is the game's result. Here it is blended with the search's values on the way
/// there, as in TD(λ), and stops at a move that explored. The `turns` are the game's last moves.
fn examples(game: Arc<[u16]>, turns: Vec<Turn>) -> Vec<Example> {
    let mut later: Option<f32> = None;
    let example = |(Turn { mut target, played_best }, moves_made)| {
        if let Some(later) = later.filter(|_| played_best) {
            target.value += LAMBDA * (-later - target.value);
        }
        later = Some(target.value);
        target.value *= MOST_CERTAINTY;
        Example { game: Arc::clone(&game), moves_made, target }
    };
    turns.into_iter().rev().zip((0..game.len()).rev()).map(example).collect()
}

/// Weights of which about ten are large. A power of a uniform number is close to the gamma
/// distribution that true Dirichlet noise is made of.
fn root_noise(moves: usize, rng: &mut impl Rng) -> Vec<f32> {
    (0..moves).map(|_| rng.random::<f32>().powi(1 + moves as i32 / 10) + 1e-9).collect()
}
