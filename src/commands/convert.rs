//! `noughts convert`

use std::path::{Path, PathBuf};

use clap::ValueHint;
use noughts_formats::Format;

use crate::exit::{self, bad_input};
use crate::files::Writer;
use crate::flags::{BoardFlags, IndexFlag};
use crate::output::print;
use crate::play::game_file;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  noughts convert game.psq game.sgf --rule exact   .psq has no rule of its own
  noughts convert games.rif game.toml --index 7    the seventh game in a file
  noughts convert game.toml game.svg               a picture of the game
  noughts convert game.sgf - --rows-from bottom    the moves, as in books")]
pub(crate) struct Args {
    /// A saved game, or a file in any format that is read
    #[arg(value_name = "IN", value_hint = ValueHint::FilePath)]
    input: PathBuf,
    /// A .toml, .sgf or .psq file, a picture in an .svg file, or - to print the moves
    #[arg(value_name = "OUT", value_hint = ValueHint::FilePath)]
    output: PathBuf,
    #[command(flatten)]
    index: IndexFlag,
    /// Replace OUT if it is already there
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    board: BoardFlags,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let mut saved = args.board.load(&args.input, args.index)?;
    saved.rows_from = args.board.counting(saved.rows_from).rows_from();
    let format = if args.output == Path::new("-") {
        // A list doesn't say how it counts, so it is written as the same flags would read it.
        print(&Format::List.write(&saved, args.board.rows_from()).map_err(bad_input)?)?;
        Format::List
    } else {
        let (format, mut writer) =
            (game_file::format_named(&args.output)?, Writer::new(args.force));
        let text = game_file::text_for(&args.output, format, &saved, saved.rows_from)
            .map_err(bad_input)?;
        writer.check(&args.output).map_err(bad_input)?;
        writer.write(&args.output, text.as_bytes())?;
        format
    };
    format.omission(&saved).into_iter().for_each(exit::warn);
    Ok(())
}
