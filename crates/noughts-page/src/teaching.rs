//! Teaching an agent. A seed and a number of games settle all that it has learned, so nothing has
//! to be kept between calls: the agent is trained afresh for each, which takes milliseconds.

use std::fmt;
use std::num::NonZeroUsize;

use noughts_arena::{Audit, AuditError, SeatReport};
use noughts_core::{Cell, Game, Limits, Mark, Outcome, Player, Position, Rules};
use noughts_engine::Level;
use noughts_learn::{Agent, Learner, Method, Trainer};
use noughts_session::BoardView;
use noughts_words::{Phrase, game, phrase};
use serde::{Deserialize, Serialize};

/// Many times what it takes to become unbeatable.
const MOST_EPISODES: u64 = 20_000;
const TEST_GAMES: u64 = 200;

/// The table learner on 3x3, after so many games against itself.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TaughtAgent {
    seed: u32,
    episodes: u64,
}

impl TaughtAgent {
    pub(crate) fn rules() -> Rules {
        Rules::default()
    }

    /// Reads what [`Display`](fmt::Display) writes.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let numbers = name.strip_prefix("agent:pupil-")?.strip_suffix(".agent")?;
        let (seed, episodes) = numbers.split_once('-')?;
        Self { seed: seed.parse().ok()?, episodes: episodes.parse().ok()? }.checked().ok()
    }

    pub(crate) fn checked(self) -> Result<Self, Phrase> {
        if self.episodes > MOST_EPISODES {
            return Err(phrase!("problem-too-many-episodes", most = MOST_EPISODES));
        }
        Ok(self)
    }

    fn file_name(self) -> String {
        format!("pupil-{}-{}.agent", self.seed, self.episodes)
    }

    pub(crate) fn agent(self) -> Agent {
        let mut method = Method::usual(Learner::Table);
        method.seed = self.seed.into();
        let mut agent = Agent::new(Self::rules(), Learner::Table, true);
        let mut trainer =
            Trainer::new(method, NonZeroUsize::MIN).expect("the usual method is sound");
        trainer.train(&mut agent, self.episodes, &|_| true).expect("a 3x3 table is tiny");
        agent
    }
}

impl fmt::Display for TaughtAgent {
    /// The name of its downloaded file as a player, so that a terminal can go on with its games.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "agent:{}", self.file_name())
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ProgressRequest {
    agent: TaughtAgent,
    /// The moves that lead to the board on which it is to rate each cell.
    moves: Vec<Cell>,
}

/// How well a taught agent plays, and what it thinks of one board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Progress {
    /// Its name as a player, and as a file.
    player: String,
    file_name: String,
    /// The shares of its test games against `easy` that it won, drew and lost.
    results: [f32; 3],
    /// In how many of `positions` it might give something away.
    mistakes: usize,
    positions: usize,
    /// A game that beats it, if any does.
    beaten_by: Option<Defeat>,
    board: BoardView,
    status: Phrase,
    /// What it expects of each legal move, from -1 for a loss to 1 for a win.
    ratings: Vec<(Cell, f32)>,
    favourites: Vec<Cell>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Defeat {
    /// The side that the agent plays.
    plays: Mark,
    moves: Vec<Cell>,
}

pub(crate) fn progress(request: ProgressRequest) -> Result<Progress, Phrase> {
    let ProgressRequest { agent: taught, moves } = request;
    let mut game = Game::new(TaughtAgent::rules(), Mark::O);
    moves.into_iter().try_for_each(|cell| game.play(cell)).map_err(Phrase::text)?;
    let (agent, position) = (taught.checked()?.agent(), game.position());

    let audit = Audit::new(TaughtAgent::rules()).map_err(Phrase::text)?;
    let choices =
        |position: &Position| agent.best_moves(position, &Limits::default()).unwrap_or_default();
    let verdict = audit.run(|batch| Ok::<_, AuditError>(batch.iter().map(choices).collect()));
    let verdict = verdict.map_err(Phrase::text)?;
    let defeat = |plays, seat: SeatReport| seat.line.map(|moves| Defeat { plays, moves });
    Ok(Progress {
        player: taught.to_string(),
        file_name: taught.file_name(),
        results: test_results(&agent),
        mistakes: verdict.mistakes,
        positions: audit.positions(),
        beaten_by: defeat(Mark::X, verdict.second).or(defeat(Mark::O, verdict.first)),
        board: BoardView::new(position, game.moves().last().copied(), Default::default()),
        status: match game.outcome() {
            Some(_) => game::state(&game),
            None => phrase!("page-mover", mark = position.to_move()),
        },
        ratings: agent.ratings(position).map_err(Phrase::text)?,
        favourites: choices(position),
    })
}

/// Every test has the same seeds, so that the curve moves only when the agent does.
fn test_results(agent: &Agent) -> [f32; 3] {
    let mut counts = [0_u16; 3];
    for number in 0..TEST_GAMES {
        let side = Mark::BOTH[number as usize % 2];
        let (mut pupil, mut rival) = (agent.player(number), Level::Easy.player(!number));
        let mut game = Game::new(TaughtAgent::rules(), Mark::O);
        while game.outcome().is_none() {
            let is_its_turn = game.position().to_move() == side;
            let player: &mut dyn Player = if is_its_turn { &mut *pupil } else { &mut *rival };
            let cell = player.choose(&game, &Limits::default()).expect("the game goes on");
            game.play(cell).expect("both players keep to the rules");
        }
        counts[match game.outcome() {
            Some(Outcome::Won(winner)) if winner == side => 0,
            Some(Outcome::Won(_)) => 2,
            _ => 1,
        }] += 1;
    }
    counts.map(|count| f32::from(count) / TEST_GAMES as f32)
}
