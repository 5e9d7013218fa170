//! `noughts review`

mod plot;

use std::mem::ManuallyDrop;
use std::path::PathBuf;

use clap::ValueHint;
use noughts_core::{Cell, Game, RowsFrom, SavedGame};
use noughts_engine::{Coach, ReviewedMove, Value};
use noughts_session::{BoardView, Remark, Review};
use noughts_words::{Narrator, game};
use rand::Rng;
use serde::Serialize;

use crate::exit::bad_input;
use crate::files::{self, Writer};
use crate::flags::{BoardFlags, IndexFlag, ThinkingFlags};
use crate::output::{print_json, print_lines};
use crate::picture::Picture;
use crate::play::kept;
use crate::play::line::{report, turning_point};
use crate::words::words;
use crate::{graph, progress, terminal};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  noughts review                        the last game played at a terminal
  noughts review game.psq --time 200ms  a saved game, in a hurry
  noughts review --plot chances.svg     with a graph of the chances")]
pub(crate) struct Args {
    /// A saved game [default: the last game played at a terminal]
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Draw each move's winning chance, as SVG
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    plot: Option<PathBuf>,
    /// Let the plot replace a file that is already there
    #[arg(long, requires = "plot")]
    force: bool,
    #[command(flatten)]
    index: IndexFlag,
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    thinking: ThinkingFlags,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let file = kept::named_or_last(args.file)?;
    let SavedGame { game, rows_from, .. } = args.board.load(&file, args.index)?;
    let rows_from = args.board.counting(rows_from).rows_from();
    let mut writer = Writer::new(args.force);
    if let Some(path) = &args.plot {
        crate::plot::check_name(path)?;
        if files::is_same(path, &file) {
            return Err(bad_input(format!(
                "{} is the game; give --plot a file of its own",
                path.display()
            )));
        }
        writer.reserve(path).map_err(bad_input)?;
    }
    if !args.json {
        print_lines(&outcome(&game, rows_from))?;
    }
    let bar = progress::bar(game.moves().len());
    // The system frees the tables at the end, and far sooner than dropping them would.
    let mut coach = ManuallyDrop::new(Coach::new(args.thinking.rng()?.next_u64()));
    let moves = coach.review(&game, &args.thinking.limits(), |_, so_far| {
        bar.set_position(so_far.iter().filter(|it| !it.lesson.is_rough).count() as u64);
    });
    bar.finish_and_clear();
    let review = Review::of(&game, &moves);
    if let Some(path) = &args.plot {
        writer.write(path, plot::as_svg(&review)?.as_bytes())?;
    }
    if args.json {
        return print_json(&Report {
            result: game.result_word(),
            moves: moves.iter().map(Move::from).collect(),
        });
    }
    let graph = match terminal::has_screen_reader() {
        true => Vec::new(),
        false => [graph::lines(&review.graph()), turning_point(&game, &review, rows_from)].concat(),
    };
    let narrator =
        Narrator::new(game.start().rules(), rows_from).aloud(terminal::has_screen_reader());
    print_lines(&[graph, report(&narrator, &review.faults(), &review.summary)].concat())
}

fn outcome(game: &Game, rows_from: RowsFrom) -> Vec<String> {
    let mut lines = Vec::new();
    if !terminal::has_screen_reader() {
        lines = Picture::from(BoardView::of(game, rows_from)).lines();
    }
    let narrator = Narrator::new(game.start().rules(), rows_from);
    lines.extend(Remark::on_ending(game).map(|it| words(narrator.remark(&it))));
    lines.push(words(game::state(game)));
    lines
}

#[derive(Serialize)]
struct Report {
    result: &'static str,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    mark: char,
    cell: String,
    before: &'static str,
    after: &'static str,
    better: Vec<String>,
    punishment: Vec<String>,
    /// These three are not proved.
    chance: f32,
    opinion: Option<String>,
    expected: Vec<Cell>,
}

impl From<&ReviewedMove> for Move {
    fn from(reviewed: &ReviewedMove) -> Self {
        Self {
            mark: reviewed.mark.letter(),
            cell: reviewed.cell.to_string(),
            before: Value::word(reviewed.before),
            after: Value::word(reviewed.after),
            better: reviewed.better.iter().map(Cell::to_string).collect(),
            punishment: reviewed.punishment.iter().map(Cell::to_string).collect(),
            chance: reviewed.chance(),
            opinion: reviewed.preferred.map(|cell| cell.to_string()),
            expected: match reviewed.lesson.fault.is_some() && reviewed.punishment.is_empty() {
                true => reviewed.lesson.then.moves.clone(),
                false => Vec::new(),
            },
        }
    }
}
