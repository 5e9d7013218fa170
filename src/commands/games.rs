//! `noughts games`

use std::path::Path;

use noughts_core::{Game, Rule, Size};
use noughts_formats::Reader;
use noughts_words::game::description;
use serde::Serialize;

use crate::exit;
use crate::output::{print, print_json};
use crate::play::{game_file, kept};
use crate::text::printable;
use crate::words::words;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  noughts games           every kept game, and its file
  noughts --resume FILE   open one of them again
  noughts review FILE     see where it was won or lost")]
pub(crate) struct Args {
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let paths = kept::list()?;
    if paths.is_empty() && !args.json {
        return print("No game has been kept yet. To play one, run: noughts\n");
    }
    for path in &paths {
        match game_file::load(path, &Reader::default()) {
            Ok(saved) if args.json => print_json(&Listing::new(path, &saved.game))?,
            Ok(saved) => {
                print(&format!("{}  {}\n", printable(path.display()), words(description(&saved))))?;
            }
            Err(why) => exit::warn(why),
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct Listing {
    file: String,
    size: Size,
    in_a_row: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<Rule>,
    moves: usize,
    result: &'static str,
}

impl Listing {
    fn new(path: &Path, game: &Game) -> Self {
        let rules = game.position().rules();
        Self {
            file: path.display().to_string(),
            size: rules.size(),
            in_a_row: rules.in_a_row(),
            rule: rules.rule().unless_usual(),
            moves: game.position().mark_count(),
            result: game.result_word(),
        }
    }
}
