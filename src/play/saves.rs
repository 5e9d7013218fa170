//! Where a game is saved, and when a file may be replaced.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use noughts_arena::Who;
use noughts_core::{Game, SavedGame};

use crate::exit::bad_input;
use crate::files::{self, Writer};

const KEPT_GAME: &str = "game.toml";

/// The file that was named, or else the game last played at a terminal.
pub(crate) fn named_or_kept_game(named: Option<PathBuf>) -> anyhow::Result<PathBuf> {
    if let Some(path) = named {
        return Ok(path);
    }
    let kept = files::state_file(KEPT_GAME)?;
    if !kept.exists() {
        return Err(bad_input("no game has been kept yet; play one, or name a saved game's file"));
    }
    Ok(kept)
}

pub(crate) fn load(path: &Path) -> anyhow::Result<SavedGame> {
    let parse = if is_psq(path) { SavedGame::from_psq } else { SavedGame::from_toml };
    parse(&files::read_text(path)?)
        .map_err(|why| bad_input(format!("{} can't be used: {why}", path.display())))
}

fn is_psq(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("psq"))
}

/// A game in the format that the file's name asks for.
fn text_for(path: &Path, game: &SavedGame) -> anyhow::Result<String> {
    if !is_psq(path) {
        return Ok(game.to_toml());
    }
    game.to_psq()
        .map_err(|why| anyhow!("{} can't be used: {why}; name a .toml file", path.display()))
}

/// The kept game may be resumed from any folder, so it names an agent by its whole path.
fn anchored(mut game: SavedGame) -> SavedGame {
    for player in game.players.iter_mut().flatten() {
        if let Ok(Ok(who)) = player.parse().map(|who: Who| who.anchored()) {
            *player = who.to_string();
        }
    }
    game
}

/// The places that follow a game as it is played.
pub(crate) struct Saves {
    writer: Writer,
    file: Option<PathBuf>,
    keep: bool,
    is_kept: bool,
    /// What went wrong at the last update.
    troubles: Vec<String>,
}

impl Saves {
    /// Follows `game` in `save`, or else in `resumed`, and also in the state folder if `keep`.
    pub(crate) fn new(
        game: &Game,
        save: Option<PathBuf>,
        resumed: Option<PathBuf>,
        keep: bool,
        force: bool,
    ) -> anyhow::Result<Self> {
        // Writing to it would lose the times and the names that another program put there.
        let resumed = resumed.filter(|path| !is_psq(path));
        let is_kept_game =
            |path: &PathBuf| files::state_file(KEPT_GAME).is_ok_and(|kept| kept == *path);
        let resumed = resumed.filter(|path| !(keep && is_kept_game(path)));
        let mut writer = Writer::new(force);
        resumed.iter().for_each(|path| writer.adopt(path));
        if let Some(path) = &save {
            text_for(path, &SavedGame::new(game.clone())).map_err(bad_input)?;
            writer.check(path).map_err(bad_input)?;
        }
        Ok(Self { writer, file: save.or(resumed), keep, is_kept: false, troubles: Vec::new() })
    }

    /// Brings every place up to date.
    pub(super) fn update(&mut self, game: impl FnOnce() -> SavedGame) {
        if self.file.is_none() && !self.keep {
            return;
        }
        let game = game();
        let in_file = self.file.clone().map(|path| self.write(&path, &game));
        let kept = self
            .keep
            .then(|| self.writer.write_state(KEPT_GAME, anchored(game).to_toml().as_bytes()));
        self.is_kept = matches!(kept, Some(Ok(())));
        let results = [
            in_file.map(|result| result.context("the game is not saved")),
            kept.map(|result| result.context("the game is not kept for --resume")),
        ];
        let errors = results.into_iter().flatten().filter_map(Result::err);
        self.troubles = errors.map(|error| format!("{error:#}")).collect();
    }

    pub(super) fn troubles(&self) -> &[String] {
        &self.troubles
    }

    /// Saves once, to a place that doesn't go on to follow the game.
    pub(super) fn write(&mut self, path: &Path, game: &SavedGame) -> anyhow::Result<()> {
        self.writer.write(path, text_for(path, game)?.as_bytes())
    }

    /// Leaves the finished game in its file, so that a rematch doesn't replace it.
    pub(super) fn start_rematch(&mut self) {
        self.file = None;
        self.is_kept = false;
    }

    /// Whether a bare `--resume` would find the game as of the last update.
    pub(super) const fn is_kept(&self) -> bool {
        self.is_kept
    }
}
