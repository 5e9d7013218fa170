//! The engine's end of the protocol, which calls it the brain: a line in, and at most a reply out.

mod clock;
mod messages;
mod settings;
mod stones;

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use noughts_core::{Demand, PlayerError, StopFlag, excerpt};
use noughts_engine::{Analysis, Coach};

use self::settings::Settings;
use self::stones::Stones;
use super::swap2::Reply;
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
    #[error("SWAP2BOARD takes 0, 3 or 5 stones, on a board of at least 3x3, and these are {0}")]
    Swap2(usize),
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
struct Pending {
    /// The stones so far, or the first thing wrong with them.
    stones: Result<Stones, Refusal>,
    command: BoardCommand,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum BoardCommand {
    Board,
    /// Yixin-Board's, which asks for no move.
    Yixin,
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
                if let Some(Pending { stones, command }) = &mut self.pending
                    && let Ok(Err(why)) = stones.as_mut().map(|it| add_stone(it, line, *command))
                {
                    *stones = Err(why);
                }
                return None;
            }
            "BOARD" => return self.await_stones(BoardCommand::Board),
            "YXBOARD" => return self.await_stones(BoardCommand::Yixin),
            "SWAP2BOARD" => return self.await_stones(BoardCommand::Swap2),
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

    fn await_stones(&mut self, command: BoardCommand) -> Option<String> {
        self.pending = Some(Pending { stones: self.stones().map(Stones::cleared), command });
        None
    }

    fn finish_pending(&mut self, turn: Turn<'_>) -> Option<Result<String, Refusal>> {
        let Pending { stones, command } = self.pending.take()?;
        Some(match (stones, command) {
            (Err(why), _) => Err(why),
            (Ok(stones), BoardCommand::Board) => self.move_on(stones, None, turn),
            (Ok(stones), BoardCommand::Swap2) => self.open(&stones, turn),
            (Ok(stones), BoardCommand::Yixin) => {
                self.stones = Some(stones);
                return None;
            }
        })
    }

    /// Takes every turn that is ours in a row, in a Swap2 opening that has these `stones` so far.
    fn open(&mut self, stones: &Stones, turn: Turn<'_>) -> Result<String, Refusal> {
        let (start, mut game) = (Instant::now(), stones.opening(self.settings.rule()?)?);
        let (seat, turns_before) = (game.seat_to_act(), game.turn_count());
        let usual = self.settings.limits().with_stop(turn.stop);
        let limits = self.settings.clock.limits(game.position(), usual);
        let coach = coach_for(&mut self.coach, self.settings.tables(), self.seed);
        while game.seat_to_act() == seat && game.outcome().is_none() {
            let left = limits.after(start.elapsed());
            // A choice of side may leave a move to be made in the same time.
            let half = left.after(left.time.unwrap_or_default() / 2);
            let is_a_choice = !matches!(game.demand(), Some(Demand::Mark(_)));
            let action = match coach.open(&game, if is_a_choice { &half } else { &left }) {
                Some(action) => action,
                None => coach.choose(&game, &left, |_| {})?.into(),
            };
            game.act(action).expect("the coach's turns are legal");
        }
        self.stones = Some(Stones::of(&game, game.side_of(seat)));
        self.settings.clock.spend(start.elapsed());
        Ok(Reply::of(&game.actions()[turns_before..]).to_string())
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
        let coach = coach_for(&mut self.coach, settings.tables(), self.seed);
        let limits = settings.clock.limits(game.position(), settings.limits().with_stop(stop));
        let (is_glance, limits) =
            (limits.time == Some(Duration::ZERO), limits.after(start.elapsed()));
        let mut unsaid = None;
        let on_round = |round: &Analysis| match settings.shows_each_round {
            true => {
                let mark = messages::best_so_far(round).filter(|_| settings.is_yixin);
                messages::thinking(round).chain(mark).for_each(&mut *say);
            }
            // A glance has nothing to report.
            false => unsaid = (!is_glance).then(|| round.clone()),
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

/// The coach that is `kept`, which is made afresh unless its `tables` have the right size.
fn coach_for(kept: &mut Option<(usize, Coach)>, tables: usize, seed: u64) -> &mut Coach {
    kept.take_if(|it| it.0 != tables);
    &mut kept.get_or_insert_with(|| (tables, Coach::with_memory(seed, tables))).1
}

fn parse<const N: usize>(text: &str, example: &'static str) -> Result<[i64; N], Refusal> {
    numbers(text).ok_or_else(|| Refusal::NotUnderstood(excerpt(text), example))
}

/// Adds one line of a `command`. Those of `SWAP2BOARD` don't say whose the stones are.
fn add_stone(stones: &mut Stones, line: &str, command: BoardCommand) -> Result<(), Refusal> {
    if command == BoardCommand::Swap2 {
        return parse(line, "10,10").and_then(|[x, y]| stones.add_theirs(Point { x, y }));
    }
    match numbers(line) {
        Some([x, y, 1]) => stones.add_own(Point { x, y }),
        Some([x, y, 2]) => stones.add_theirs(Point { x, y }),
        _ => Err(Refusal::NotUnderstood(excerpt(line), "10,10,1 or 10,10,2")),
    }
}
