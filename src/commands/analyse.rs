//! `noughts analyse`

use std::num::NonZeroUsize;
use std::time::Duration;

use indicatif::HumanCount;
use noughts_core::{Cell, Game, Limits, Position, RowsFrom};
use noughts_engine::{Analysis, Candidate, Coach, Value};
use noughts_session::Appraisal;
use noughts_words::{Narrator, game};
use serde::Serialize;

use crate::flags::{self, BoardFlags};
use crate::output::{print_json, print_lines};
use crate::picture::Picture;
use crate::subject::{self, Subject};
use crate::words::words;
use crate::{interrupt, progress, terminal};

const USUAL_TIME: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
#[command(mut_args(subject::with_standard_input_explained))]
#[command(after_help = "\
Examples:
  noughts analyse h8i9h9                         the best three moves on 15x15
  noughts analyse --game game.sgf --move 20      part-way through a game
  noughts analyse h8i9 --lines 5 --time 1m       more moves, and deeper")]
pub(crate) struct Args {
    #[command(flatten)]
    subject: Subject,
    /// How many moves to rate
    #[arg(long, value_name = "N", value_parser = flags::positive, default_value = "3", allow_negative_numbers = true)]
    lines: NonZeroUsize,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: BoardFlags,
    /// How long to think, such as 200ms, 2s or 1m [default: 2s]
    #[arg(long, value_name = "D", value_parser = flags::duration, allow_hyphen_values = true, help_heading = "Limits")]
    time: Option<Duration>,
    /// How many positions to search, in place of the clock; the result then repeats
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = "Limits")]
    nodes: Option<u64>,
    /// How many threads to search with; --nodes means one [default: one for each core]
    #[arg(long, value_name = "N", value_parser = flags::threads, allow_negative_numbers = true, help_heading = "Limits")]
    threads: Option<NonZeroUsize>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    match args.subject.is_stream()? {
        true => {
            subject::answer_each_line(&args.board, args.subject.position.diagram, args.json, |it| {
                answer(args, &it.into())
            })
        }
        false => answer(args, &args.subject.game(&args.board)?),
    }
}

/// A signal ends the thinking early, and what was found is still printed.
fn answer(args: &Args, game: &Game) -> anyhow::Result<()> {
    let (position, rows_from) = (game.position(), args.board.rows_from());
    let limits = Limits::default().with_threads(args.threads.unwrap_or_else(flags::all_cores));
    let limits = match args.nodes {
        Some(nodes) => limits.with_nodes(nodes),
        None => limits.with_time(args.time.unwrap_or(USUAL_TIME)),
    };
    interrupt::stoppable(|stop| {
        let live = progress::live_text();
        let show =
            |so_far: &Analysis| live.set_message(table(position, so_far, rows_from).join("\n"));
        let limits = limits.with_stop(stop.clone());
        let analysis = Coach::new(0).analyse(game, args.lines, &limits, show);
        live.finish_and_clear();
        if args.json {
            return print_json(&Answer::new(position, &analysis));
        }
        let ranks = analysis.lines.iter().map(|line| line.moves[0]).zip('1'..='9');
        let picture =
            Picture::new(position, game.moves().last().copied(), rows_from).with_notes(ranks);
        let board = if terminal::has_screen_reader() { Vec::new() } else { picture.lines() };
        print_lines(&[board, table(position, &analysis, rows_from)].concat())
    })
}

fn table(position: &Position, analysis: &Analysis, rows_from: RowsFrom) -> Vec<String> {
    if position.outcome().is_some() {
        let result = words(game::state(&Game::from(position.clone())));
        return vec![format!("{}: the game is over. {result}", position.rules())];
    }
    let standing =
        analysis.value.map_or_else(|| "not proved".to_owned(), |value| format!("a proved {value}"));
    let mut lines =
        vec![format!("{}, {} to move: {standing}.", position.rules(), position.to_move())];
    let narrator = Narrator::new(position.rules(), rows_from).aloud(terminal::has_screen_reader());
    let rated = Appraisal::of(position, analysis).moves;
    for (each, rank) in rated.iter().zip(1..) {
        lines.push(format!("{rank}. {}", words(narrator.candidate(each))));
    }
    if rated.iter().any(|each| each.percent.is_some()) {
        lines.push(format!(
            "A percentage is the engine's opinion of {}'s chances.",
            position.to_move()
        ));
    }
    lines.push(format!(
        "Depth {}, {} positions searched.",
        analysis.depth,
        HumanCount(analysis.nodes)
    ));
    lines
}

#[derive(Serialize)]
struct Answer {
    position: String,
    value: &'static str,
    depth: u32,
    nodes: u64,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    r#move: String,
    line: Vec<String>,
    chance: f32,
    value: &'static str,
    win_in: Option<usize>,
}

impl Answer {
    fn new(position: &Position, analysis: &Analysis) -> Self {
        let line = |it: &Candidate| Line {
            r#move: it.moves[0].to_string(),
            line: it.moves.iter().map(Cell::to_string).collect(),
            chance: (it.chance * 1000.0).round() / 1000.0,
            value: Value::word(it.value),
            win_in: it.win_in,
        };
        Self {
            position: position.to_string(),
            value: Value::word(analysis.value),
            depth: analysis.depth,
            nodes: analysis.nodes,
            lines: analysis.lines.iter().map(line).collect(),
        }
    }
}
