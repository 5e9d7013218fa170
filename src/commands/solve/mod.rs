//! `noughts solve`

mod checkpoint;
mod reminder;
mod report;

use std::mem::ManuallyDrop;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::HumanCount;
use noughts_core::{Limits, Position};
use noughts_engine::{Solution, Solver};

use self::checkpoint::Checkpoint;
use self::reminder::Reminder;
use self::report::Report;
use crate::exit::{self, bad_input};
use crate::flags::{self, BoardFlags};

use crate::interrupt;
use crate::output::{print_json, print_lines};
use crate::progress::with_spinner;
use crate::subject::{self, Subject};

/// What the program needs before it searches.
const MEMORY_AT_REST: u64 = 6 << 20;
/// Room for the line of play that a thread is following. On 26x26 it has been seen to use half.
const MEMORY_PER_THREAD: u64 = 4 << 20;

#[derive(clap::Args)]
#[command(mut_args(subject::with_standard_input_explained))]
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
    let reminder = &Reminder::new(args.time.is_none());
    if args.subject.is_stream()? {
        if args.checkpoint.is_some() {
            return Err(bad_input("a checkpoint is for one position, so name one in place of -"));
        }
        return subject::answer_each_line(
            &args.board,
            args.subject.position.diagram,
            args.json,
            |position| reminder.during(|| answer(args, &mut solver, &position)),
        );
    }
    let position = args.subject.game(&args.board)?.position().clone();
    reminder.during(|| match &args.checkpoint {
        Some(path) => answer_with_checkpoint(args, solver, &position, path),
        // The system frees the tables at the end, and far sooner than dropping them would.
        None => answer(args, &mut ManuallyDrop::new(solver), &position),
    })
}

fn answer(args: &Args, solver: &mut Solver, position: &Position) -> anyhow::Result<()> {
    let start = Instant::now();
    let solution = search(args, solver, position, &args.limits_since(start), 0);
    let nodes = solution.nodes;
    conclude(args, solver, Report::new(position, solution, nodes), start)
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
                report = Some(Report::new(position, solution, nodes));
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
    with_spinner(status(args, solver, nodes_before), || solve(solver, position, limits))
}

fn status(args: &Args, solver: &Solver, nodes_before: u64) -> impl Fn() -> String + use<> {
    let progress = solver.progress();
    let advice = if args.time.is_none() { ", and --time sets a limit" } else { "" };
    move || {
        let nodes = HumanCount(nodes_before + progress.nodes());
        format!("{nodes} positions searched; Ctrl-C stops{advice}")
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
        report.line = with_spinner(status(args, solver, report.nodes), || {
            solver.line(report.position, &mut report.solution, &args.limits_since(start))
        });
        report.nodes += solver.progress().nodes();
        report.lacks_line = report.line.is_none() && report.solution.value.is_some();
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
