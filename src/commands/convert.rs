//! `noughts convert`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ValueHint;
use noughts_formats::{Format, ReadError, Reader, Record, Records};

use crate::exit::{self, bad_input};
use crate::files::{self, Writer};
use crate::flags::{BoardFlags, IndexFlag};
use crate::output::print;
use crate::play::game_file;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  noughts convert game.psq game.sgf --rule exact   .psq has no rule of its own
  noughts convert games.rif game.toml --index 7    the seventh game in a file
  noughts convert games.rif games.sgf              all the games in a file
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
    let format = game_file::format_named(&args.output)?;
    if files::is_same(&args.input, &args.output)
        && let Some(risk) = risk_in_rewriting(args, format)?
    {
        let file = args.input.display();
        return Err(bad_input(format!("{file} {risk}; name another file")));
    }
    let records = game_file::records(&args.input)?;
    if format == Format::Sgf {
        write_collection(args, records)
    } else {
        write_one_game(args, records)
    }
}

/// Why the input can't safely be written anew in `format`.
fn risk_in_rewriting(args: &Args, format: Format) -> anyhow::Result<Option<&'static str>> {
    if game_file::is_too_large_to_hold(&args.input) {
        return Ok(Some("is too large to be converted onto itself"));
    }
    let text = files::read_text(&args.input)?;
    let records = game_file::records_in(&args.input, &text)?;
    let (present, keeps_all) =
        (records.format(), format == Format::Sgf && args.index == IndexFlag::default());
    Ok(if records.count() > 1 && !keeps_all {
        Some("would lose its other games")
    } else if !present.is_bare(&text) {
        Some("would lose the comments, names or times that are written beside its moves")
    } else {
        let may_hold_less = format != present && format != Format::Toml;
        may_hold_less.then_some("is not in the format that it is named for, which may hold less")
    })
}

fn write_one_game(args: &Args, records: Records) -> anyhow::Result<()> {
    let mut saved = args.board.pick(&args.input, records, args.index)?;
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

/// Writes every game, or the one that `--index` picks, as SGF.
fn write_collection(args: &Args, mut records: Records) -> anyhow::Result<()> {
    let (reader, format) = (args.board.reader(args.index), records.format());
    let mut writer = Writer::new(args.force);
    writer.check(&args.output).map_err(bad_input)?;
    let first = records.pick(reader.index).map_err(|why| game_file::unusable(&args.input, &why))?;
    let mut others = records.take_while(|_| reader.index.is_none()).peekable();
    let collection = Collection { args, reader, format, has_several: others.peek().is_some() };
    // The writer knows only errors of its own kind, so any other is carried past it.
    let mut refusal = Ok(());
    let written = writer.stream(&args.output, |file| {
        refusal = collection.write([first].into_iter().chain(others), file)?;
        if refusal.is_ok() { Ok(()) } else { Err(io::ErrorKind::InvalidData.into()) }
    });
    refusal.and(written)
}

struct Collection<'a> {
    args: &'a Args,
    reader: Reader,
    /// The format that the games come in.
    format: Format,
    has_several: bool,
}

impl Collection<'_> {
    /// The outer error is the file's, and the inner one is a game's.
    fn write(
        &self,
        records: impl Iterator<Item = Record>,
        file: &mut dyn Write,
    ) -> io::Result<anyhow::Result<()>> {
        let mut is_empty = true;
        for (record, index) in records.zip(self.reader.index.map_or(1, usize::from)..) {
            match self.text_of(&record, index) {
                Ok(Some(text)) => file.write_all(text.as_bytes()).map(|()| is_empty = false)?,
                Ok(None) => {}
                Err(why) => return Ok(Err(why)),
            }
        }
        let nothing = || {
            game_file::unusable(
                &self.args.input,
                &ReadError::because("none of its games can be read"),
            )
        };
        Ok(if is_empty { Err(nothing()) } else { Ok(()) })
    }

    /// `None` if the game is left out.
    fn text_of(&self, record: &Record, index: usize) -> anyhow::Result<Option<String>> {
        let Args { output, board, .. } = self.args;
        let saved = match record.game(&self.reader) {
            Ok(saved) => saved,
            Err(why) => return self.salvage(record, index, &why),
        };
        let rules = saved.game.start().rules();
        board.check_against(rules, &format!("game {index} of {}", self.args.input.display()))?;
        // SGF is copied as it is, unless --rule may have something to add to it.
        if let Some(text) = self.reader.rule.is_none().then(|| record.original_sgf()).flatten() {
            return Ok(Some(text));
        }
        board.say_what_is_assumed(self.format, rules);
        let text =
            game_file::text_for(output, Format::Sgf, &saved, saved.rows_from).map_err(bad_input)?;
        Format::Sgf.omission(&saved).into_iter().for_each(exit::warn);
        Ok(Some(text))
    }

    /// What can be written of a game that can't be played.
    fn salvage(
        &self,
        record: &Record,
        index: usize,
        why: &ReadError,
    ) -> anyhow::Result<Option<String>> {
        let Args { input, output, .. } = self.args;
        let (copy, file) = (record.original_sgf(), input.display());
        if copy.is_some() {
            exit::warn(format!("game {index} of {file} is copied, but can't be played: {why}"));
        } else if self.has_several && !files::is_same(input, output) {
            exit::warn(format!("game {index} of {file} is left out: {why}"));
        } else {
            return Err(game_file::unusable(input, why));
        }
        Ok(copy)
    }
}
