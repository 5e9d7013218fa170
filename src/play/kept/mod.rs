//! The games played at a terminal. Each has a file of its own in the state folder's `games`, and
//! `game.toml` is a copy of the last.

mod header;
mod keeper;

use std::cmp::Reverse;
use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};

pub(super) use self::header::score_in;
pub(super) use self::keeper::Keeper;
use crate::exit::bad_input;
use crate::files;

const LAST_GAME: &str = "game.toml";
const FOLDER: &str = "games";

/// The file that was named, or else the last game.
pub(crate) fn named_or_last(named: Option<PathBuf>) -> anyhow::Result<PathBuf> {
    named.map_or_else(last, Ok)
}

/// The last game's file. If `game.toml` has been deleted, that is the latest of the others.
pub(crate) fn last() -> anyhow::Result<PathBuf> {
    let last = match recorded_last()? {
        None => latest_first()?.into_iter().next(),
        recorded => recorded,
    };
    last.ok_or_else(|| {
        bad_input("no game has been kept yet; play one, or name a saved game's file")
    })
}

/// Every kept game's file: the last game's, and then the latest first. None is read but the last.
pub(crate) fn list() -> anyhow::Result<Vec<PathBuf>> {
    let last = recorded_last()?;
    let others = latest_first()?.into_iter().filter(|path| Some(path) != last.as_ref());
    Ok(last.iter().cloned().chain(others).collect())
}

fn latest_first() -> anyhow::Result<Vec<PathBuf>> {
    let modified = |entry: &DirEntry| entry.metadata().and_then(|file| file.modified()).ok();
    let entries = fs::read_dir(files::state_file(FOLDER)?).into_iter().flatten().flatten();
    let games = entries.filter(|entry| entry.path().extension().is_some_and(|it| it == "toml"));
    let mut paths: Vec<_> = games.map(|entry| (modified(&entry), entry.path())).collect();
    // A clock may be too coarse to tell two files apart, and then `-10` follows `-9`.
    paths.sort_by_cached_key(|(time, path)| Reverse((*time, path.as_os_str().len(), path.clone())));
    Ok(paths.into_iter().map(|(_, path)| path).collect())
}

/// The game that `game.toml` holds. It is named by its own file if it has one, since another window
/// may replace `game.toml` at any time.
fn recorded_last() -> anyhow::Result<Option<PathBuf>> {
    let copy = files::state_file(LAST_GAME)?;
    let own = text_of_last().ok().and_then(|text| own_file(&text));
    Ok(own.or_else(|| copy.exists().then_some(copy)))
}

fn text_of_last() -> anyhow::Result<String> {
    files::read_text(&files::state_file(LAST_GAME)?)
}

/// The file in `games` that `text` is a copy of. A game from an older release has none, and nor has
/// one that was edited.
fn own_file(text: &str) -> Option<PathBuf> {
    let name = header::file_name_in(text)?;
    let path = files::state_file(FOLDER).ok()?.join(Path::new(&name).file_name()?);
    files::read_text(&path).is_ok_and(|own| own == text).then_some(path)
}
