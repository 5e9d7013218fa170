//! `noughts solve`

use std::io;
use std::num::NonZeroUsize;
use std::time::Duration;

use indicatif::HumanCount;
use noughts_core::{Cell, Limits, Mark, Outcome, Position};
use noughts_engine::{Solution, Solver, Value};
use serde::{Serialize, Serializer};

use crate::exit::bad_input;
use crate::flags::{self, BoardFlags, PositionArgs};
use crate::input::Lines;
use crate::output::{print_json, print_lines};
use crate::picture::{Picture, value_letter};
use crate::progress::with_spinner;
use crate::text::{counted, listed, printable, value_word};

pub(crate) const EXAMPLES: &str = "\
Examples:
  noughts solve --size 5 -k 4                who wins four in a row on 5x5?
  noughts solve \"x../.o./... x\" --moves      what is each move worth?
  noughts solve - --json < positions.txt     one answer for each line";

/// What the program needs besides the table, at most.
const MEMORY_BESIDE_TABLE: u64 = 12 << 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Give the value of every move too
    #[arg(long)]
    moves: bool,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: BoardFlags,
    /// Give up on a position after this long, such as 200ms, 2s or 1m [default: never]
    #[arg(long, value_name = "D", value_parser = flags::duration, allow_hyphen_values = true, help_heading = "Limits")]
    time: Option<Duration>,
    /// How many threads to search with [default: one for each core]
    #[arg(long, value_name = "N", value_parser = flags::threads, allow_negative_numbers = true, help_heading = "Limits")]
    threads: Option<NonZeroUsize>,
    /// The most memory to use, such as 512M or 8G
    #[arg(long, value_name = "SIZE", value_parser = bytes, default_value = "1G", help_heading = "Limits")]
    memory: u64,
}

fn bytes(text: &str) -> Result<u64, &'static str> {
    parse_size::Config::new()
        .with_binary()
        .parse_size(text)
        .map_err(|_| "use a size such as 512M or 8G")
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let table = args.memory - MEMORY_BESIDE_TABLE.min(args.memory / 2);
    let threads = args.threads.unwrap_or_else(flags::all_cores);
    let mut solver = Solver::new(table.try_into().unwrap_or(usize::MAX), threads);
    let position = match args.position.text().as_deref() {
        Some("-") => return answer_each_line(args, &mut solver),
        Some(text) => args.board.position(text)?,
        None => Position::new(args.board.rules()?, Mark::O),
    };
    answer(args, &mut solver, &position)
}

fn answer_each_line(args: &Args, solver: &mut Solver) -> anyhow::Result<()> {
    let mut lines = Lines::new(io::stdin().lock());
    let (mut number, mut refused) = (0, Vec::new());
    while let Some(line) = lines.next()? {
        number += 1;
        if line.trim().is_empty() {
            continue;
        }
        match args.board.position(&line) {
            Ok(position) => answer(args, solver, &position)?,
            Err(why) => {
                refused.push(number);
                if args.json {
                    print_json(&Refusal { input: &line, error: why.to_string() })?;
                } else {
                    print_lines(&[printable(format!("Line {number}, {line}: {why}."))])?;
                }
            }
        }
        if !args.json {
            print_lines(&[])?;
        }
    }
    match refused.first() {
        None => Ok(()),
        Some(first) => {
            let lines = counted(refused.len(), "line");
            Err(bad_input(format!("{lines} held no legal position, starting with line {first}")))
        }
    }
}

fn answer(args: &Args, solver: &mut Solver, position: &Position) -> anyhow::Result<()> {
    let limits = args.time.map_or_else(Limits::default, |time| Limits::default().with_time(time));
    let progress = solver.progress();
    let status = || format!("{} positions searched; Ctrl-C stops", HumanCount(progress.nodes()));
    let solve = if args.moves { Solver::solve_moves } else { Solver::solve };
    let solution = with_spinner(status, || solve(solver, position, &limits));
    if !args.json {
        return print_lines(&in_words(position, &solution));
    }
    print_json(&Answer {
        position: position.to_string(),
        value: value_word(solution.value()),
        best: solution.best().iter().map(Cell::to_string).collect(),
        nodes: solution.nodes(),
        moves: args.moves.then(|| Moves(solution.moves())),
    })
}

fn in_words(position: &Position, solution: &Solution) -> Vec<String> {
    let values = solution.moves().iter().map(|&(cell, value)| (cell, value_letter(value)));
    let best = solution.best().iter().map(|&cell| (cell, '*'));
    let mut lines = Picture::new(position, None).with_notes(values.chain(best)).lines();
    let mover = position.to_move();
    if !solution.moves().is_empty() {
        let is_open = solution.moves().iter().any(|(_, value)| value.is_none());
        let unknown = if is_open { ", ? is unknown" } else { "" };
        lines.push(format!("For {mover}: w is a win, d a draw, l a loss{unknown}."));
    }
    let reason = match (position.outcome(), solution.value()) {
        (Some(Outcome::Won(winner)), _) => format!("{winner} has already won"),
        (Some(Outcome::Draw), _) => "The board is full".to_owned(),
        (None, Some(Value::Win)) => format!("{mover} can force a line"),
        (None, Some(Value::Draw)) => "Neither side can force a line".to_owned(),
        (None, Some(Value::Loss)) => format!("{} can force a line", mover.other()),
        (None, None) => "The time ran out before a proof".to_owned(),
    };
    let value = value_word(solution.value());
    lines.push(format!("{}, {mover} to move: {value}. {reason}.", position.rules()));
    if !solution.best().is_empty()
        && (solution.value() != Some(Value::Loss) || solution.moves().is_empty())
    {
        lines.push(format!("Best: {}.", listed(solution.best(), "or")));
    }
    lines.push(format!("Positions searched: {}.", HumanCount(solution.nodes())));
    lines
}

#[derive(Serialize)]
struct Answer<'a> {
    position: String,
    value: String,
    best: Vec<String>,
    nodes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Moves<'a>>,
}

/// A JSON object with its cells in the board's order.
struct Moves<'a>(&'a [(Cell, Option<Value>)]);

impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .collect_map(self.0.iter().map(|&(cell, value)| (cell.to_string(), value_word(value))))
    }
}

#[derive(Serialize)]
struct Refusal<'a> {
    input: &'a str,
    error: String,
}
