//! How much a review finds on 15x15, whether a longer solve bears it out, and how soon puzzles come.
//!
//! `cargo bench -p noughts-session --bench coach [-- reviews | puzzles]`. With `aloud`, it prints each
//! review too.

use std::time::{Duration, Instant};

use noughts_core::{ByMark, Cell, Game, Limits, Mark, Position, Rule, Rules, Size, StopFlag};
use noughts_engine::{Coach, Fault, Level, Puzzle, Solver, Value};
use noughts_session::{
    Answer, Command, Event, Finding, GameSetup, Puzzles, Review, Role, Session, Thinker,
};
use noughts_words::Narrator;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::prelude::*;

use self::english::{english, spaced};

#[path = "../tests/session/english.rs"]
mod english;

const GAMES: usize = 40;
/// A longer game is taken for a draw.
const MOST_MOVES: usize = 120;
const NODES_FOR_A_MOVE: u64 = 100_000;
const LONGER_SOLVE: Duration = Duration::from_secs(4);

fn main() {
    let has = |word: &str| std::env::args().any(|arg| arg == word);
    if !has("puzzles") {
        reviews(has("aloud"));
    }
    if !has("reviews") {
        (1..=Puzzle::LONGEST).for_each(puzzles);
    }
}

fn gomoku() -> Game {
    Game::new(Rules::new(Size::GOMOKU, None, Rule::Freestyle).unwrap(), Mark::O)
}

/// Has a new coach answer the question among `events`, and returns each finding with its time.
fn findings(events: Vec<Event>, seed: u64) -> Vec<(Duration, Finding)> {
    let (start, mut findings) = (Instant::now(), Vec::new());
    let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut thinker = Thinker::new(ByMark::default(), Coach::new(seed), rng);
    for event in events {
        if let Event::Think(question) = event {
            let keep = |answer: Answer| findings.push((start.elapsed(), answer.finding));
            thinker.answer(&question, StopFlag::default(), keep);
        }
    }
    findings
}

/// `hard` and `best` take turns to start.
fn decided_game(seed: u64) -> Option<Game> {
    let mut players = [Level::Hard, Level::Best].map(|level| level.player(seed));
    let (mut game, limits) = (gomoku(), Limits::default().with_nodes(NODES_FOR_A_MOVE));
    while game.outcome().is_none() && game.moves().len() < MOST_MOVES {
        let player = &mut players[(game.moves().len() + seed as usize) % 2];
        game.play(player.choose(&game, &limits).unwrap()).unwrap();
    }
    game.outcome().is_some().then_some(game)
}

fn position_after(moves: &[Cell]) -> Position {
    let mut game = gomoku();
    moves.iter().for_each(|&cell| game.play(cell).unwrap());
    game.position().clone()
}

struct Reviewed {
    review: Review,
    first_words: Duration,
    whole: Duration,
    /// Whether it names a losing move of the loser's, and a better one.
    names_both: bool,
    better_move_loses: bool,
    proofs: usize,
    unconfirmed: usize,
}

fn review(game: &Game) -> Reviewed {
    let (mut session, _) = Session::open(GameSetup::for_two(game.clone())).unwrap();
    let mut findings = findings(session.execute(Role::Everyone, Command::Review).unwrap(), 0);
    let Some((whole, Finding::Review(review))) = findings.pop() else { panic!("no review") };

    let (mut solver, limits) = (Solver::default(), Limits::default().with_time(LONGER_SOLVE));
    let (mut proofs, mut unconfirmed) = (0, 0);
    for point in review.graph().iter().rev().filter(|point| point.is_proved) {
        let position = position_after(&game.moves()[..point.number]);
        let for_o = [Value::Loss, Value::Draw, Value::Win][usize::from(point.chance_of_o / 50)];
        let claimed = if position.to_move() == Mark::O { for_o } else { -for_o };
        let value = solver.solve(&position, &limits).value;
        assert!(value.is_none_or(|value| value == claimed), "a review is wrong about {position}");
        proofs += 1;
        unconfirmed += usize::from(value.is_none());
    }
    let is_the_losers = |&at: &usize| {
        at % 2 == game.moves().len() % 2
            && review.verdicts[at].point.fault == Some(Fault::LosingMove)
    };
    let turn = review.turning_point.filter(is_the_losers);
    let better = turn
        .and_then(|at| Some([&game.moves()[..at], review.verdicts[at].better.get(..1)?].concat()));
    let loses =
        |moves: &Vec<Cell>| solver.solve(&position_after(moves), &limits).value == Some(Value::Win);
    let (names_both, better_move_loses) = (better.is_some(), better.as_ref().is_some_and(loses));
    Reviewed {
        review,
        first_words: findings[0].0,
        whole,
        names_both,
        better_move_loses,
        proofs,
        unconfirmed,
    }
}

fn reviews(aloud: bool) {
    let game = |number: usize| (number as u64..).step_by(GAMES).find_map(decided_game).unwrap();
    let tell = |game: Game| {
        let reviewed = review(&game);
        if aloud {
            let (moves, review) = (spaced(game.moves()), &reviewed.review);
            let narrator = Narrator::new(game.start().rules(), Default::default());
            let entries = narrator.report(&review.faults(), &review.summary);
            let report = Vec::from_iter(entries.into_iter().map(english)).join("\n");
            println!("{moves}, in {:.1?}\n{report}\n", reviewed.whole);
        }
        reviewed
    };
    let all: Vec<Reviewed> =
        (0..GAMES).into_par_iter().with_max_len(1).map(game).map(tell).collect();
    let total = |count: fn(&Reviewed) -> usize| all.iter().map(count).sum::<usize>();
    let named = total(|it| it.names_both.into());
    println!("a losing move and a better one are named in {named} of {GAMES} games");
    println!(
        "a longer solve proves that {} of the better moves lose too",
        total(|it| it.better_move_loses.into())
    );
    println!(
        "it contradicts none of {} proofs, and leaves {} open",
        total(|it| it.proofs),
        total(|it| it.unconfirmed)
    );
    println!("first verdict: {}", spread(all.iter().map(|it| it.first_words).collect()));
    println!("whole review: {}", spread(all.iter().map(|it| it.whole).collect()));
    assert!(5 * named >= 4 * GAMES, "the limit is four games in five");
}

fn puzzles(win_in: usize) {
    let seeds = if win_in <= 5 { 21 } else { 5 };
    let found = (0..seeds).filter_map(|seed| {
        let puzzle = Some(Puzzles::new(Some(win_in)).unwrap());
        let (_, events) =
            Session::open(GameSetup { puzzle, ..GameSetup::for_two(gomoku()) }).unwrap();
        match findings(events, seed).pop()? {
            (time, Finding::Puzzle { solutions, .. }) => Some((time, solutions.len())),
            _ => None,
        }
    });
    let (times, solutions): (Vec<Duration>, Vec<usize>) = found.unzip();
    let most = solutions.iter().max().unwrap_or(&0);
    println!(
        "win in {win_in}: {} of {seeds} found, with at most {most} solutions; {}",
        times.len(),
        spread(times)
    );
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let (median, slowest) = (times.get(times.len() / 2), times.last());
    median
        .zip(slowest)
        .map(|(median, slowest)| format!("median {median:.2?}, slowest {slowest:.2?}"))
        .unwrap_or_default()
}
