//! The first screen.

mod drawing;

use std::path::PathBuf;

use noughts_arena::{AgentFile, Who};
use noughts_core::{ByMark, Mark, RowsFrom, Rule};
use noughts_engine::{Level, Puzzle};
use noughts_formats::Reader;
use noughts_session::Seat;
use noughts_words::game::outline;
use ratatui::layout::Rect;

use super::choice::Choice;
use super::games::GameList;
use super::input::Input;
use super::keys::Buttons;
use super::settings::{Settings, games_on_offer};
use crate::play::entry::{typed_path, unquoted};
use crate::play::{First, PlayerChoice, game_file, kept};
use crate::words::{say, words};

const AGENT: &str = "agent";
const FIRSTS: [First; 3] = [First::O, First::X, First::Random];
const LONGEST_NAME: usize = 16;
const LONGEST_PATH: usize = 1024;
const LABEL_WIDTH: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Resume,
    Start,
    Opponent,
    AgentFile,
    Board,
    /// The rows, the columns or the length of a line, by its index in [`Settings::board`].
    Number(usize),
    Rule,
    RowsFrom,
    Puzzle,
    First,
    Name(Mark),
    Games,
}

pub(super) struct Menu {
    settings: Settings,
    /// The last game's file and a few words on it, if it is worth going back to.
    last_game: Option<(PathBuf, String)>,
    has_kept_games: bool,
    /// The list of kept games, while it is open.
    games: Option<GameList>,
    focus: Row,
    complaint: String,
    /// Where each row was last drawn.
    places: Vec<(Row, Rect)>,
    buttons: Buttons,
}

impl Menu {
    pub(super) fn open() -> Self {
        let mut settings = Settings::load();
        // A file never starts a program, so only what the menu offers is taken from it.
        if !opponents().contains(&settings.opponent.as_str()) {
            settings.opponent = Seat::PERSON.to_owned();
        }
        let mut menu = Self {
            settings,
            last_game: None,
            has_kept_games: false,
            games: None,
            buttons: Buttons::default(),
            focus: Row::Start,
            complaint: String::new(),
            places: Vec::new(),
        };
        menu.look_at_kept_games(false);
        menu
    }

    /// A finished game is offered only `after_a_game`, so that its score can go on.
    pub(super) fn look_at_kept_games(&mut self, after_a_game: bool) {
        let last = kept::last()
            .and_then(|path| Ok((game_file::load(&path, &Reader::default())?.game, path)))
            .ok();
        let is_unfinished = last.as_ref().is_some_and(|(game, _)| game.outcome().is_none());
        let offered = last.filter(|_| is_unfinished || after_a_game);
        self.last_game = offered.map(|(game, path)| (path, words(outline(&game))));
        self.has_kept_games = kept::last().is_ok();
        self.games = None;
        self.focus = if is_unfinished { Row::Resume } else { Row::Start };
    }

    pub(super) const fn rows_from(&self) -> RowsFrom {
        self.settings.rows_from
    }

    pub(super) fn complain(&mut self, why: &anyhow::Error) {
        self.complaint = say!("screen-cannot-start", why = format!("{why:#}"));
    }

    /// The file that was typed, without the quotes that a terminal puts round one dropped on it.
    fn agent_file(&self) -> &str {
        unquoted(self.settings.agent_file.trim())
    }

    /// Returns the choice once there is one, or `Some(None)` to quit.
    pub(super) fn handle(&mut self, input: Input) -> Option<Option<Choice>> {
        if !matches!(input, Input::Point(_) | Input::Resize) {
            self.complaint.clear();
        }
        if let Some(games) = &mut self.games {
            let choice = games.handle(input)?;
            self.games.take_if(|_| choice.is_none());
            return choice.map(Some);
        }
        if let Some(key) = self.buttons.pressed_by(input) {
            return self.steer(key);
        }
        match (input, self.field()) {
            (Input::Typed(typed) | Input::Pasted(typed), Some((text, longest)))
                if !typed.is_control() =>
            {
                text.extend((text.chars().count() < longest).then_some(typed))
            }
            (Input::Backspace, Some((text, _))) => drop(text.pop()),
            _ => return self.steer(input),
        }
        None
    }

    /// The text that the row in focus takes, if it does, and how long that may be.
    fn field(&mut self) -> Option<(&mut String, usize)> {
        match self.focus {
            Row::Name(mark) => Some((&mut self.settings.names[mark.index()], LONGEST_NAME)),
            Row::AgentFile => Some((&mut self.settings.agent_file, LONGEST_PATH)),
            _ => None,
        }
    }

    fn steer(&mut self, input: Input) -> Option<Option<Choice>> {
        match (input, self.focus) {
            (Input::Escape | Input::Typed('q'), _) => return Some(None),
            (Input::Enter, _) | (Input::Typed(' '), Row::Start | Row::Resume | Row::Games) => {
                return self.choice().map(Some);
            }
            (Input::Arrow(0, across), _) => self.adjust(across),
            (Input::Typed(' '), _) => self.adjust(1),
            (Input::Arrow(down, _), _) => self.focus = cycled(&self.rows(), &self.focus, down),
            (Input::Tab, _) => self.focus = cycled(&self.rows(), &self.focus, 1),
            (Input::Click(at), _) => {
                let &(row, place) = self.places.iter().find(|(_, place)| place.contains(at))?;
                self.focus = row;
                if matches!(row, Row::Start | Row::Resume | Row::Games) {
                    return self.choice().map(Some);
                }
                let is_on_left_arrow = usize::from(at.x - place.x).abs_diff(LABEL_WIDTH + 2) <= 1;
                if row == Row::Puzzle && usize::from(at.x - place.x) <= LABEL_WIDTH {
                    return self.choice().map(Some);
                }
                self.adjust(if is_on_left_arrow { -1 } else { 1 });
            }
            _ => {}
        }
        None
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::from_iter(self.last_game.as_ref().map(|_| Row::Resume));
        rows.extend([Row::Start, Row::Opponent]);
        match self.settings.opponent.as_str() {
            AGENT => rows.push(Row::AgentFile),
            _ => rows.extend([
                Row::Board,
                Row::Number(0),
                Row::Number(1),
                Row::Number(2),
                Row::Rule,
                Row::RowsFrom,
                Row::Puzzle,
            ]),
        }
        rows.extend([Row::First, Row::Name(Mark::O), Row::Name(Mark::X)]);
        rows.extend(self.has_kept_games.then_some(Row::Games));
        rows
    }

    fn adjust(&mut self, step: isize) {
        let settings = &mut self.settings;
        match self.focus {
            Row::Opponent => {
                settings.opponent =
                    cycled(&opponents(), &settings.opponent.as_str(), step).to_owned()
            }
            Row::Board => {
                let games = Vec::from_iter(games_on_offer().into_iter().map(Some));
                cycled(&games, &settings.game(), step)
                    .into_iter()
                    .for_each(|it| settings.set_game(it));
            }
            Row::Rule => settings.set_rule(cycled(Rule::ALL, &settings.rule, step)),
            Row::RowsFrom => {
                settings.rows_from =
                    cycled(&[RowsFrom::Top, RowsFrom::Bottom], &settings.rows_from, step)
            }
            Row::Number(index) => {
                let mut board = settings.board();
                board[index] = board[index].saturating_add_signed(step);
                settings.set_board(board);
            }
            Row::First => settings.first = cycled(&FIRSTS, &settings.first, step),
            Row::Puzzle => {
                settings.puzzle =
                    cycled(&Vec::from_iter(1..=Puzzle::LONGEST), &settings.puzzle, step)
            }
            Row::Resume | Row::Start | Row::AgentFile | Row::Name(_) | Row::Games => {}
        }
    }

    fn choice(&mut self) -> Option<Choice> {
        match self.focus {
            Row::Resume => return self.last_game.clone().map(|(path, _)| Choice::Reopen(path)),
            Row::Games => {
                self.games = Some(GameList::open());
                return None;
            }
            Row::Puzzle => {
                self.settings.store();
                return Some(Choice::Puzzle {
                    rules: self.settings.rules()?,
                    win_in: self.settings.puzzle,
                });
            }
            _ => {}
        }
        let settings = &self.settings;
        let has_names = settings.names.iter().any(|name| !name.trim().is_empty());
        let names = has_names.then(|| ByMark::from(settings.names.clone()));
        let opponent = match (settings.opponent.as_str(), self.agent_file()) {
            (AGENT, "") => {
                self.focus = Row::AgentFile;
                self.complaint = say!("screen-name-the-agent");
                return None;
            }
            (AGENT, file) => PlayerChoice::Computer(Who::Agent(AgentFile::new(typed_path(file)))),
            (name, _) => name.parse().ok()?,
        };
        settings.store();
        Some(Choice::New { opponent, rules: settings.rules()?, first: settings.first, names })
    }
}

/// Random play is no opponent to start with, so it comes after the other levels.
fn opponents() -> Vec<&'static str> {
    let mut levels = Level::ALL.to_vec();
    levels.sort_by_key(|&level| level == Level::Random);
    [Seat::PERSON].into_iter().chain(levels.into_iter().map(Level::name)).chain([AGENT]).collect()
}

/// The item `step` places from `current`, going round at the ends, or the first if it is not there.
fn cycled<T: Copy + PartialEq>(items: &[T], current: &T, step: isize) -> T {
    let at = items.iter().position(|item| item == current);
    items[at.map_or(0, |at| (at as isize + step).rem_euclid(items.len() as isize) as usize)]
}
