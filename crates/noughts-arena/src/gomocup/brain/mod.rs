//! The engine's end of the protocol, which calls it the brain: a line in, and at most a reply out.

mod clock;
mod messages;
mod settings;
mod stones;

use std::num::NonZeroUsize;
use std::time::Instant;

use noughts_core::{PlayerError, StopFlag, excerpt};
use noughts_engine::{Analysis, Coach};

use self::settings::Settings;
use self::stones::Stones;
use super::wire::{Point, keyword, numbers};

const ABOUT: &str = concat!(
    r#"name="noughts", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", author="the noughts project""#
);

/// Why a command gets `ERROR`. A refused command changes nothing.
#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("{0:?} is not understood; write it like {1}")]
    NotUnderstood(String, &'static str),
    #[error("there is no {0}x{1} board; sides run from 1 to 26, and one must be 5 or more")]
    Size(i64, i64),
    #[error("there is no board yet; send START first")]
    NotStarted,
    #[error("BEGIN is for an empty board; send RESTART first")]
    Begun,
    #[error("{0} is off the board")]
    OffBoard(Point),
    #[error("{0} is taken")]
    Taken(Point),
    #[error("{0} has no stone to take back")]
    Free(Point),
    #[error("in renju it can't be my turn with {0} stones of mine and {1} of the opponent's")]
    OutOfTurn(usize, usize),
    #[error("the game is over")]
    GameOver,
    #[error(
        "rule {0:?} is not played here; use 0 (freestyle), 1 (exact), 4 (renju), 8 (caro) or 9 (exact caro)"
    )]
    Rule(String),
    #[error(transparent)]
    Player(#[from] PlayerError),
}

/// A command whose lines run to `DONE`.
enum Pending {
    /// The stones so far, or the first thing wrong with them.
    Board {
        stones: Result<Stones, Refusal>,
        wants_move: bool,
    },
    Swap2,
}

/// What one command has to think with.
pub(super) struct Turn<'a> {
    /// Raised to have the move now.
    pub(super) stop: StopFlag,
    /// Sends a line at once, ahead of the reply.
    pub(super) say: &'a mut dyn FnMut(String),
}

pub(super) struct Brain {
    stones: Option<Stones>,
    pending: Option<Pending>,
    settings: Settings,
    /// With the size of its tables. It is made when it is first needed, by which time that is known.
    coach: Option<(usize, Coach)>,
    seed: u64,
}

impl Brain {
    pub(super) fn new(seed: u64, threads: NonZeroUsize) -> Self {
        let mut settings = Settings::default();
        settings.threads = threads.get() as u64;
        Self { stones: None, pending: None, settings, coach: None, seed }
    }

    /// Carries out any line but `END`, and returns the reply if it calls for one.
    pub(super) fn execute(&mut self, line: &str, turn: Turn<'_>) -> Option<String> {
        let (command, rest) = keyword(line);
        self.settings.is_yixin |= command.starts_with("YX");
        let reply = match command.as_str() {
            // The listener has seen to a stop already.
            "" | "YXSTOP" => return None,
            "INFO" => {
                self.settings.set(rest);
                return None;
            }
            "DONE" if self.pending.is_some() => self.finish_pending(turn)?,
            _ if self.pending.is_some() => {
                if let Some(Pending::Board { stones, .. }) = &mut self.pending
                    && let Ok(Err(why)) = stones.as_mut().map(|stones| add_stone(stones, line))
                {
                    *stones = Err(why);
                }
                return None;
            }
            "BOARD" | "YXBOARD" => {
                let (stones, wants_move) = (self.stones().map(Stones::cleared), command == "BOARD");
                self.pending = Some(Pending::Board { stones, wants_move });
                return None;
            }
            "SWAP2BOARD" => {
                self.pending = Some(Pending::Swap2);
                return None;
            }
            "YXHASHCLEAR" => {
                self.coach = None;
                return None;
            }
            "START" => self.start_square(rest),
            "RECTSTART" => parse(rest, "RECTSTART 20,15").and_then(|[x, y]| self.start(x, y)),
            "RESTART" => self.stones().map(Stones::cleared).map(|empty| self.new_game(empty)),
            "BEGIN" => self.begin(turn),
            "TURN" => self.answer(rest, turn),
            "TAKEBACK" => self.take_back(rest),
            "ABOUT" => Ok(ABOUT.to_owned()),
            "YXNBEST" => self.best_of_several(rest, turn),
            "YXSHOWFORBID" => self.forbidden(),
            "YXSHOWINFO" => {
                self.settings.shows_each_round = true;
                Ok(messages::capabilities())
            }
            _ => Ok(format!("UNKNOWN {:?} is not a command", excerpt(line))),
        };
        Some(reply.unwrap_or_else(|why| format!("ERROR {why}")))
    }

    fn finish_pending(&mut self, turn: Turn<'_>) -> Option<Result<String, Refusal>> {
        Some(match self.pending.take()? {
            Pending::Board { stones: Ok(stones), wants_move: false } => {
                self.stones = Some(stones);
                return None;
            }
            Pending::Board { stones, .. } => stones.and_then(|it| self.move_on(it, None, turn)),
            Pending::Swap2 => Ok("UNKNOWN the swap2 opening is not played here".to_owned()),
        })
    }

    fn stones(&self) -> Result<&Stones, Refusal> {
        self.stones.as_ref().ok_or(Refusal::NotStarted)
    }

    /// Yixin-Board gives both sides, and has its rows where the protocol has columns.
    fn start_square(&mut self, text: &str) -> Result<String, Refusal> {
        if let Some([rows, cols]) = numbers(&text.replace(' ', ",")) {
            return self.start(cols, rows).inspect(|_| self.settings.is_yixin = true);
        }
        parse(text, "START 20").and_then(|[side]| self.start(side, side))
    }

    fn start(&mut self, width: i64, height: i64) -> Result<String, Refusal> {
        Stones::new(width, height).map(|empty| self.new_game(empty))
    }

    fn new_game(&mut self, empty: Stones) -> String {
        self.stones = Some(empty);
        self.settings.clock.start_game();
        self.seed = self.seed.wrapping_add(1);
        if let Some((_, coach)) = &mut self.coach {
            coach.reset(self.seed);
        }
        "OK".to_owned()
    }

    fn begin(&mut self, turn: Turn<'_>) -> Result<String, Refusal> {
        let stones = self.stones()?.clone();
        if stones.is_empty() { self.move_on(stones, None, turn) } else { Err(Refusal::Begun) }
    }

    fn answer(&mut self, text: &str, turn: Turn<'_>) -> Result<String, Refusal> {
        let mut stones = self.stones()?.clone();
        let [x, y] = parse(text, "TURN 10,10")?;
        stones.add_theirs(Point { x, y })?;
        self.move_on(stones, None, turn)
    }

    fn best_of_several(&mut self, text: &str, turn: Turn<'_>) -> Result<String, Refusal> {
        let lines = text.parse().map_err(|_| Refusal::NotUnderstood(excerpt(text), "YXNBEST 3"))?;
        self.move_on(self.stones()?.clone(), Some(lines), turn)
    }

    fn take_back(&mut self, text: &str) -> Result<String, Refusal> {
        let stones = self.stones.as_mut().ok_or(Refusal::NotStarted)?;
        let [x, y] = parse(text, "TAKEBACK 10,10")?;
        stones.remove(Point { x, y })?;
        Ok("OK".to_owned())
    }

    fn forbidden(&self) -> Result<String, Refusal> {
        let game = self.stones()?.game(self.settings.rule()?).ok();
        Ok(messages::forbidden(game.as_ref().map(|game| game.position())))
    }

    /// Makes our move among `stones`, which then become the board. It rates so many `lines` first,
    /// if they are asked for.
    fn move_on(
        &mut self,
        mut stones: Stones,
        lines: Option<NonZeroUsize>,
        Turn { stop, say }: Turn<'_>,
    ) -> Result<String, Refusal> {
        let (start, settings) = (Instant::now(), &self.settings);
        let game = stones.game(settings.rule()?)?;
        let tables = settings.tables();
        self.coach.take_if(|it| it.0 != tables);
        let (_, coach) =
            self.coach.get_or_insert_with(|| (tables, Coach::with_memory(self.seed, tables)));
        let allowance = settings.clock.allowance(game.position().legal_moves().count());
        let limits =
            settings.limits().with_stop(stop).with_time(allowance.saturating_sub(start.elapsed()));
        let mut unsaid = None;
        let on_round = |round: &Analysis| match settings.shows_each_round {
            true => {
                let mark = messages::best_so_far(round).filter(|_| settings.is_yixin);
                messages::thinking(round).chain(mark).for_each(&mut *say);
            }
            // A glance has nothing to report.
            false => unsaid = (!allowance.is_zero()).then(|| round.clone()),
        };
        let cell = match lines {
            None => coach.choose(&game, &limits, on_round)?,
            Some(lines) => {
                let analysis = coach.analyse(&game, lines, &limits, on_round);
                unsaid.insert(analysis).lines.first().ok_or(Refusal::GameOver)?.moves[0]
            }
        };
        unsaid.iter().flat_map(messages::thinking).for_each(say);
        stones.add_own(cell.into())?;
        self.stones = Some(stones);
        self.settings.clock.spend(start.elapsed());
        Ok(Point::from(cell).to_string())
    }
}

fn parse<const N: usize>(text: &str, example: &'static str) -> Result<[i64; N], Refusal> {
    numbers(text).ok_or_else(|| Refusal::NotUnderstood(excerpt(text), example))
}

/// Adds one line of a `BOARD`.
fn add_stone(stones: &mut Stones, line: &str) -> Result<(), Refusal> {
    match numbers(line) {
        Some([x, y, 1]) => stones.add_own(Point { x, y }),
        Some([x, y, 2]) => stones.add_theirs(Point { x, y }),
        _ => Err(Refusal::NotUnderstood(excerpt(line), "10,10,1 or 10,10,2")),
    }
}
