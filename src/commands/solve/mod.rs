//! `noughts solve`

mod checkpoint;
mod report;

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::HumanCount;
use noughts_core::{Limits, Position};
use noughts_engine::{Solution, Solver};
use serde::Serialize;

use self::checkpoint::Checkpoint;
use self::report::Report;
use crate::exit::{self, bad_input};
use crate::flags::{self, BoardFlags};
use crate::input::Lines;
use crate::interrupt;
use crate::output::{print_json, print_lines};
use crate::progress::with_spinner;
use crate::subject::Subject;
use crate::text::{counted, printable};

const POSITION_HELP: &str = "Rows from the top and the side to move, such as \"xo./.x./... o\", moves \
    such as h8i9, or - to read one position per line from standard input [default: the empty board]";

/// What the program needs before it searches.
const MEMORY_AT_REST: u64 = 6 << 20;
/// Room for the line of play that a thread is following. On 26x26 it has been seen to use half.
const MEMORY_PER_THREAD: u64 = 4 << 20;

#[derive(clap::Args)]
#[command(mut_args(with_standard_input_explained))]
#[command(after_help = "\
Examples:
  noughts solve --size 5 -k 4                who wins four in a row on 5x5?
  noughts solve \"x../.o./... x\" --moves      what is each move worth?
  noughts solve --size 15 -k 4 --line        and how?
  noughts solve - --json < positions.txt     one answer for each line")]
pub(crate) struct Args {
    #[command(flatten)]
    subject: Subject,
    /// Give the value of every move too
    #[arg(long)]
    moves: bool,
    /// Show a line of play to the end of the game, and how soon the win comes
    #[arg(long)]
    line: bool,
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
    /// Keep the progress in this file, and go on from it if it is there
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath, help_heading = "Limits")]
    checkpoint: Option<PathBuf>,
}

/// Other commands share the argument, but only this one reads a stream. `mut_arg` won't do, as it
/// would move the position behind the side.
fn with_standard_input_explained(arg: clap::Arg) -> clap::Arg {
    if arg.get_id() == "position" { arg.help(POSITION_HELP) } else { arg }
}

fn bytes(text: &str) -> Result<u64, &'static str> {
    parse_size::Config::new()
        .with_binary()
        .parse_size(text)
        .map_err(|_| "use a size such as 512M or 8G")
}

/// Shares `memory` out between the threads and the table.
fn solver_within(memory: u64, threads: NonZeroUsize) -> Solver {
    let count = |number: u64| usize::try_from(number).unwrap_or(usize::MAX);
    let affordable = NonZeroUsize::new(count(memory / 2 / MEMORY_PER_THREAD));
    let threads = threads.min(affordable.unwrap_or(NonZeroUsize::MIN));
    let beside_table = MEMORY_AT_REST + MEMORY_PER_THREAD * threads.get() as u64;
    // A limit too low for the program itself still leaves a table worth having.
    Solver::new(count(memory.saturating_sub(beside_table).max(memory / 8)), threads)
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let mut solver = solver_within(args.memory, args.threads.unwrap_or_else(flags::all_cores));
    let position = match args.subject.position.text().as_deref() {
        Some("-") if args.checkpoint.is_some() => {
            return Err(bad_input("a checkpoint is for one position, so name one in place of -"));
        }
        Some("-") => return answer_each_line(args, &mut solver),
        Some("- o" | "- x") => {
            return Err(bad_input("with -, the side to move goes at the end of each line"));
        }
        _ => args.subject.game(&args.board)?.position().clone(),
    };
    match &args.checkpoint {
        Some(path) => answer_with_checkpoint(args, solver, &position, path),
        None => answer(args, &mut solver, &position),
    }
}

fn answer_each_line(args: &Args, solver: &mut Solver) -> anyhow::Result<()> {
    let mut lines = Lines::new(io::stdin().lock());
    if io::stdin().is_terminal() && !args.json {
        // The answers matter more than this hint, so a failure to show it stops nothing.
        let _ = writeln!(io::stderr(), "Type one position per line, such as xo./.x./... o");
    }
    let (mut number, mut refused, mut first_refused) = (0_u64, 0, None);
    while let Some(line) = lines.next()? {
        number += 1;
        if line.trim().is_empty() {
            continue;
        }
        match args.board.position(&line) {
            Ok(position) => answer(args, solver, &position)?,
            Err(why) => {
                refused += 1;
                first_refused.get_or_insert(number);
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
    match first_refused {
        None => Ok(()),
        Some(first) => {
            let lines = counted(refused, "line");
            Err(bad_input(format!("{lines} held no legal position, starting with line {first}")))
        }
    }
}

fn answer(args: &Args, solver: &mut Solver, position: &Position) -> anyhow::Result<()> {
    let start = Instant::now();
    let solution = search(args, solver, position, &args.limits_since(start), 0);
    let nodes = solution.nodes;
    conclude(args, solver, Report { position, solution, line: None, nodes }, start)
}

/// Works in stretches, and saves after each.
fn answer_with_checkpoint(
    args: &Args,
    solver: Solver,
    position: &Position,
    path: &Path,
) -> anyhow::Result<()> {
    let (mut checkpoint, mut solver) = Checkpoint::open(path, solver, position)?;
    let start = Instant::now();
    let left = || args.limits_since(start).time.unwrap_or(Duration::MAX);
    let mut report = None;
    interrupt::stoppable(|stop| {
        checkpoint.announce();
        let mut nodes = 0;
        loop {
            let stretch = left().min(Checkpoint::INTERVAL);
            let limits = Limits::default().with_time(stretch).with_stop(stop.clone());
            let solution = search(args, &mut solver, position, &limits, nodes);
            nodes += solution.nodes;
            let is_whole =
                solution.value.is_some() && solution.moves.iter().all(|(_, value)| value.is_some());
            if stop.is_raised() || !is_whole && left().is_zero() {
                checkpoint.save_and_say_so(&solver, position)?;
            } else if let Err(trouble) = checkpoint.save(&solver, position) {
                // The work is worth more than its copy.
                exit::warn(trouble);
            }
            if is_whole || stop.is_raised() || left().is_zero() {
                report = Some(Report { position, solution, line: None, nodes });
                return Ok(());
            }
        }
    })?;
    report.map_or(Ok(()), |report| conclude(args, &mut solver, report, start))
}

fn search(
    args: &Args,
    solver: &mut Solver,
    position: &Position,
    limits: &Limits,
    nodes_before: u64,
) -> Solution {
    let solve = if args.moves { Solver::solve_moves } else { Solver::solve };
    with_spinner(status(solver, nodes_before), || solve(solver, position, limits))
}

fn status(solver: &Solver, nodes_before: u64) -> impl Fn() -> String + use<> {
    let progress = solver.progress();
    move || {
        let nodes = HumanCount(nodes_before + progress.nodes());
        format!("{nodes} positions searched; Ctrl-C stops")
    }
}

/// Adds the line, if it was asked for, and prints the report.
fn conclude(
    args: &Args,
    solver: &mut Solver,
    mut report: Report<'_>,
    start: Instant,
) -> anyhow::Result<()> {
    if args.line {
        report.line = with_spinner(status(solver, report.nodes), || {
            solver.line(report.position, &mut report.solution, &args.limits_since(start))
        });
        report.nodes += solver.progress().nodes();
    }
    match args.json {
        true => print_json(&report.json(args.moves)),
        false => print_lines(&report.lines(args.board.rows_from())),
    }
}

impl Args {
    /// What is left of `--time`, for a position whose search began at `start`.
    fn limits_since(&self, start: Instant) -> Limits {
        self.time.into_iter().fold(Limits::default(), Limits::with_time).after(start.elapsed())
    }
}

#[derive(Serialize)]
struct Refusal<'a> {
    input: &'a str,
    error: String,
}
