//! Whether a review of a 15x15 game blames the right move, and whether its advice holds.
//!
//! `cargo bench -p noughts-session --bench reviews [-- LIMIT [PROGRAM]]`
//!
//! `LIMIT` is for each move: a number of nodes, or a time such as `300ms`. `PROGRAM` is another
//! build of `noughts`, whose reviews of the same games are timed for comparison.

use std::io::Write;
use std::num::NonZeroUsize;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use noughts_core::{Cell, Game, Limits, Mark, MoveList, Outcome, RowsFrom, Rule, Rules, Size};
use noughts_engine::{Coach, Level, Solver, Value};
use noughts_session::{Review, Verdict};
use rayon::prelude::*;

const PAIRINGS: [[Level; 2]; 3] =
    [[Level::Medium, Level::Hard], [Level::Hard, Level::Best], [Level::Best, Level::Best]];
const GAMES: usize = 60;
/// A longer game is taken for a draw.
const MOST_MOVES: usize = 120;
const NODES_FOR_A_PLAYER: u64 = 10_000;
const USUAL_LIMIT: &str = "30000";

/// How many times a move's limit the solver has to refute the advice.
const LONGER_SOLVE: u32 = 10;
/// A loser with a greater chance than this was still in the game.
const FAIR_PERCENT: u8 = 40;

/// What came of one review.
struct Trial {
    has_advice: bool,
    is_advice_refuted: bool,
    has_later_chance: bool,
    time: Duration,
    others_time: Option<Duration>,
}

fn main() {
    // Cargo adds `--bench`.
    let mut args = std::env::args().skip(1).filter(|arg| !arg.starts_with("--"));
    let (limit, other) = (args.next().unwrap_or(USUAL_LIMIT.into()), args.next());
    let (flag, limits) = match limit.strip_suffix("ms").map(|it| it.parse().expect("a time")) {
        Some(millis) => ("--time", Limits::default().with_time(Duration::from_millis(millis))),
        None => ("--nodes", Limits::default().with_nodes(limit.parse().expect("a count of nodes"))),
    };
    let run = |number| {
        let game = decided_game(number);
        let others_time =
            other.as_ref().map(|program| time_program(program, [flag, &limit], &game));
        Trial { others_time, ..try_review(&game, &limits) }
    };
    let trials: Vec<Trial> = (0..GAMES).into_par_iter().with_max_len(1).map(run).collect();

    let count = |is_meant: fn(&Trial) -> bool| trials.iter().filter(|it| is_meant(it)).count();
    let (advised, refuted) = (count(|it| it.has_advice), count(|it| it.is_advice_refuted));
    let too_early = count(|it| it.has_later_chance);
    let time: Duration = trials.iter().map(|it| it.time).sum();
    println!("a move of the loser's is blamed, and another advised: {advised} of {GAMES}");
    println!("the advised move is proved lost: {refuted} of {advised}");
    println!("the loser had over {FAIR_PERCENT}% after the move blamed: {too_early} of {GAMES}");
    println!("all the reviews: {time:.1?}");
    if let Some(others) = trials.iter().map(|it| it.others_time).sum::<Option<Duration>>() {
        let ratio = time.div_duration_f64(others);
        println!("that is {ratio:.2} times the other program's {others:.1?}");
        assert!(ratio <= 1.5, "the limit is 1.5 times");
    }
    assert!(20 * refuted <= advised && 20 * too_early <= GAMES, "the limit is one game in twenty");
}

/// The pairings take turns, and so do the two players of each at starting.
fn decided_game(number: usize) -> Game {
    let limits = Limits::default().with_nodes(NODES_FOR_A_PLAYER);
    let play = |seed: u64| {
        let levels = PAIRINGS[number % PAIRINGS.len()];
        let mut players = [0, 1].map(|seat| levels[seat].player(2 * seed + seat as u64));
        let mut game = game_of(&[]);
        while game.outcome().is_none() && game.moves().len() < MOST_MOVES {
            let player = &mut players[(game.moves().len() + number) % 2];
            game.play(player.choose(&game, &limits).unwrap()).unwrap();
        }
        matches!(game.outcome(), Some(Outcome::Won(_))).then_some(game)
    };
    (number as u64..).step_by(GAMES).find_map(play).unwrap()
}

fn game_of(moves: &[Cell]) -> Game {
    let mut game = Game::new(Rules::new(Size::GOMOKU, None, Rule::Freestyle).unwrap(), Mark::O);
    moves.iter().for_each(|&cell| game.play(cell).unwrap());
    game
}

fn try_review(game: &Game, limits: &Limits) -> Trial {
    let start = Instant::now();
    let review = Review::of(game, &Coach::new(0).review(game, limits, |_, _| {}));
    let (time, moves, loser) = (start.elapsed(), game.moves(), game.position().to_move());

    let blamed = review.turning_point.filter(|&at| review.verdicts[at].mark == loser);
    let advised = blamed.and_then(|at| Some([&moves[..at], review.verdicts[at].better.get(..1)?]));
    let is_refuted = |line: [&[Cell]; 2]| {
        let (game, limits) = (game_of(&line.concat()), limits.times(LONGER_SOLVE));
        Solver::default().solve(game.position(), &limits).value == Some(Value::Win)
    };
    let had_a_chance = |at: usize| had_a_chance(&review.verdicts[at], &moves[..at], limits);
    Trial {
        has_advice: advised.is_some(),
        is_advice_refuted: advised.is_some_and(is_refuted),
        has_later_chance: blamed
            .is_some_and(|at| (at + 2..moves.len()).step_by(2).any(had_a_chance)),
        time,
        others_time: None,
    }
}

/// Whether the review, or else a new coach's analysis, gives the mover a fair chance after `moves`.
fn had_a_chance(verdict: &Verdict, moves: &[Cell], limits: &Limits) -> bool {
    let analysed = || {
        let analysis = Coach::new(0).analyse(&game_of(moves), NonZeroUsize::MIN, limits, |_| {});
        100.0 * analysis.lines[0].chance > f32::from(FAIR_PERCENT)
    };
    verdict.values[0] != Some(Value::Loss)
        && (verdict.chances[0] > Some(FAIR_PERCENT) || analysed())
}

fn time_program(program: &str, limit: [&str; 2], game: &Game) -> Duration {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    write!(file, "{}", MoveList::of(game, RowsFrom::Top)).unwrap();
    let mut review = Command::new(program);
    review.arg("review").arg(file.path()).args(["--size", "15", "--seed", "0"]).args(limit);
    let start = Instant::now();
    assert!(review.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
    start.elapsed()
}
