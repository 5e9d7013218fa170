//! The files that follow a session's games: the kept ones, and one that was named.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use noughts_core::{Game, SavedGame};
use noughts_formats::{Comments, Format, Reader};
use noughts_session::{GameId, Origin, Record, Score};

use super::game_file;
use super::kept::{self, Keeper};
use crate::exit::bad_input;
use crate::files::{self, Writer};
use crate::words::say;

pub(crate) struct Saves {
    writer: Writer,
    resumed: Option<PathBuf>,
    /// What a person wrote in the file that was resumed.
    comments: Comments,
    named: Option<NamedFile>,
    keeper: Option<Keeper>,
    /// What went wrong at the last update.
    troubles: Vec<String>,
    /// Whether the last save failed to reach the file that it was meant for.
    is_behind: bool,
}

/// The file of `--save` or `--resume`.
struct NamedFile {
    path: PathBuf,
    format: Format,
    /// The games that it holds, whichever of them changed last.
    follows: Vec<GameId>,
    /// Whether it was named to take this run's game, and not just to supply one.
    is_for_saving: bool,
    holds_a_game: bool,
    /// Whether it held a finished game before this run, which may be kept nowhere else.
    came_finished: bool,
}

impl NamedFile {
    fn new(path: PathBuf, format: Format, is_for_saving: bool) -> Self {
        let follows = vec![GameId::default()];
        Self { path, format, follows, is_for_saving, holds_a_game: false, came_finished: false }
    }

    /// Whether the file is to hold `record`. A new game leaves it alone, except that `--save` goes
    /// on through an undo, and doesn't stay empty.
    fn takes(&mut self, record: &Record) -> bool {
        let goes_on = match record.origin {
            Origin::Undo(parent) => self.follows.contains(&parent) && !self.came_finished,
            Origin::Retry => !self.holds_a_game,
            Origin::Setup | Origin::NextRound => false,
        };
        if self.is_for_saving && goes_on && !self.follows.contains(&record.id) {
            self.follows.push(record.id);
        }
        self.follows.contains(&record.id)
    }
}

impl Saves {
    /// Games are kept if a person is at the keyboard. With `force`, a save replaces any file.
    pub(crate) fn new(force: bool) -> Self {
        let keeper = io::stdin().is_terminal().then(Keeper::new);
        let (resumed, comments, named, troubles, is_behind) = Default::default();
        Self { writer: Writer::new(force), resumed, comments, named, keeper, troubles, is_behind }
    }

    /// Reads a game, and the score before it. If it `goes_on_there`, its file follows it.
    pub(crate) fn resume(
        &mut self,
        path: &Path,
        reader: &Reader,
        goes_on_there: bool,
    ) -> anyhow::Result<(SavedGame, Score)> {
        self.resumed = Some(path.to_owned());
        if Keeper::holds(path) && (goes_on_there || self.keeper.is_some()) {
            let keeper = self.keeper.get_or_insert_with(Keeper::new);
            let text = keeper.resume(path)?;
            let (saved, score) = (game_file::parse(path, &text, reader)?, kept::score_in(&text));
            if saved.game.outcome().is_none() {
                keeper.stay_with(text);
            }
            return Ok((saved, score));
        }
        if let Some(game) = game_file::load_from_database(path, reader) {
            return Ok((game?, Score::default()));
        }
        let text = self.writer.read_own(path)?;
        let saved = game_file::parse(path, &text, reader)?;
        if Format::of(&text, reader.rows_from).is_none_or(|format| format == Format::Toml) {
            self.named = Some(NamedFile::new(path.to_owned(), Format::Toml, false));
            self.comments = Comments::of(&text);
        } else {
            // Writing to it would lose whatever else another program put there.
            self.writer.disown(path);
        }
        Ok((saved, Score::default()))
    }

    /// Has `path` follow `game`, in place of any file that it came from.
    pub(crate) fn follow_in(&mut self, path: PathBuf, game: &Game) -> anyhow::Result<()> {
        let format = game_file::format_named(&path);
        game_file::text_for(&path, format, &SavedGame::new(game.clone())).map_err(bad_input)?;
        self.writer.check(&path).map_err(bad_input)?;
        let is_resumed = self.is_resumed(&path);
        self.named = Some(NamedFile {
            holds_a_game: is_resumed,
            came_finished: is_resumed && game.outcome().is_some(),
            ..NamedFile::new(path, format, true)
        });
        Ok(())
    }

    fn is_resumed(&self, path: &Path) -> bool {
        self.resumed.as_ref().is_some_and(|resumed| files::is_same(resumed, path))
    }

    /// Gives `--save` a game that comes with moves or a result, since there may be no more of it.
    pub(super) fn begin(&mut self, record: &Record) {
        let game = &record.saved.game;
        let is_waiting = self.named.as_ref().is_some_and(|it| it.is_for_saving && !it.holds_a_game);
        if is_waiting && (!game.moves().is_empty() || game.outcome().is_some()) {
            self.troubles = Vec::from_iter(self.update_named_file(record));
        }
    }

    /// Brings every file up to date.
    pub(super) fn update(&mut self, record: &Record) {
        self.troubles = Vec::from_iter(self.update_named_file(record));
        let Some(keeper) = &mut self.keeper else { return };
        let trouble = keeper.keep(record).err();
        self.is_behind = trouble.is_some();
        self.troubles
            .extend(trouble.map(|why| say!("terminal-not-kept", why = format!("{why:#}"))));
    }

    /// Returns any trouble.
    fn update_named_file(&mut self, record: &Record) -> Option<String> {
        let named = self.named.as_mut()?;
        let path = named.takes(record).then_some(&named.path)?;
        let text = match named.format {
            Format::Toml => Ok(self.comments.around(&record.saved)),
            format => game_file::text_for(path, format, &record.saved),
        };
        let place =
            text.and_then(|text| self.writer.stream_or_beside(path, |file| write!(file, "{text}")));
        named.holds_a_game |= place.is_ok();
        self.is_behind = !place.as_ref().is_ok_and(|place| place == path);
        match place {
            Ok(place) if place == *path => named.format.omission(&record.saved),
            Ok(place) => Some(say!("terminal-saved-beside", beside = &*place, file = &**path)),
            Err(why) => Some(say!("terminal-not-saved", why = format!("{why:#}"))),
        }
    }

    /// What to say when `record` has just branched from the game in the named file.
    pub(super) fn note_on_branch(&mut self, record: &Record) -> Option<String> {
        let named = self.named.as_mut()?;
        (!named.takes(record)).then(|| say!("terminal-new-branch", file = &*named.path))
    }

    pub(super) fn discard(&mut self, id: GameId) {
        self.keeper.iter_mut().for_each(|keeper| keeper.discard(id));
    }

    /// Saves once, to a file that doesn't go on to follow the game. Returns what to say.
    pub(super) fn save_as(&mut self, path: &Path, game: &SavedGame) -> anyhow::Result<String> {
        let format = game_file::format_named(path);
        let text = match format {
            Format::Toml if self.is_resumed(path) => self.comments.around(game),
            _ => game_file::text_for(path, format, game)?,
        };
        self.writer.write(path, text.as_bytes())?;
        Ok(match format.omission(game) {
            Some(omission) => say!("terminal-saved-in-part", file = path, omission),
            None => say!("terminal-saved", file = path),
        })
    }

    pub(super) fn troubles(&self) -> &[String] {
        &self.troubles
    }

    /// Fails if a piped game is missing from its file, since a script reads no warnings.
    pub(super) fn check_at_exit(&self) -> anyhow::Result<()> {
        ensure!(!self.is_behind || io::stdin().is_terminal(), say!("terminal-file-is-behind"));
        Ok(())
    }

    /// Whether a bare `--resume` will find the game that was last saved or resumed.
    pub(super) fn is_kept(&self) -> bool {
        self.keeper.as_ref().is_some_and(Keeper::has_a_game)
    }
}
