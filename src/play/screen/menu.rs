//! The first screen.

use noughts_arena::{AgentFile, Who};
use noughts_core::Mark;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::input::Input;
use super::page::{self, FAINT, STRONG, style_of};
use super::settings::{Choice, Settings};
use crate::play::entry::{typed_path, unquoted};
use crate::play::{self, First, Names, Seat};
use crate::text::{counted, printable, sentence};

const AGENT: &str = "agent";
const OPPONENTS: [&str; 7] = ["human", "easy", "medium", "hard", "best", "random", AGENT];
const FIRSTS: [First; 3] = [First::O, First::X, First::Random];
const BOARDS: [([usize; 3], &str); 4] = [
    ([3, 3, 3], "3x3"),
    ([4, 4, 4], "4x4"),
    ([5, 5, 4], "5x5, 4 in a row"),
    ([15, 15, 5], "Gomoku, 15x15"),
];
const LONGEST_NAME: usize = 16;
const LONGEST_PATH: usize = 1024;
const LABEL_WIDTH: usize = 12;
const WIDTH: u16 = 44;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Resume,
    Start,
    Opponent,
    AgentFile,
    Board,
    /// The rows, the columns or the length of a line, by its index in [`Settings::board`].
    Number(usize),
    First,
    Name(Mark),
}

pub(super) struct Menu {
    settings: Settings,
    /// A few words on the kept game, if it is unfinished.
    kept_game: Option<String>,
    focus: Row,
    complaint: String,
    /// Where each row was last drawn.
    places: Vec<(Row, Rect)>,
}

impl Menu {
    pub(super) fn open() -> Self {
        let mut settings = Settings::load();
        // A file never starts a program, so only what the menu offers is taken from it.
        if !OPPONENTS.contains(&settings.opponent.as_str()) {
            settings.opponent = OPPONENTS[0].to_owned();
        }
        let mut menu = Self {
            settings,
            kept_game: None,
            focus: Row::Start,
            complaint: String::new(),
            places: Vec::new(),
        };
        menu.look_for_kept_game();
        menu
    }

    pub(super) fn look_for_kept_game(&mut self) {
        let kept = play::named_or_kept_game(None).and_then(|path| play::load(&path)).ok();
        let unfinished = kept
            .as_ref()
            .map(|saved| saved.game.position())
            .filter(|position| position.outcome().is_none());
        self.kept_game = unfinished.map(|position| {
            format!("{}, after {}", position.size(), counted(position.mark_count(), "move"))
        });
        self.focus = self.rows()[0];
    }

    pub(super) fn complain(&mut self, why: &anyhow::Error) {
        // The cause may start with a file's name, which a capital letter would change.
        self.complaint = sentence(format!("the game can't start: {why:#}"));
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
            (Input::Enter, _) | (Input::Typed(' '), Row::Start | Row::Resume) => {
                return self.choice().map(Some);
            }
            (Input::Arrow(0, across), _) => self.adjust(across),
            (Input::Typed(' '), _) => self.adjust(1),
            (Input::Arrow(down, _), _) => self.focus = cycled(&self.rows(), &self.focus, down),
            (Input::Tab, _) => self.focus = cycled(&self.rows(), &self.focus, 1),
            (Input::Click(at), _) => {
                let &(row, place) = self.places.iter().find(|(_, place)| place.contains(at))?;
                self.focus = row;
                if matches!(row, Row::Start | Row::Resume) {
                    return self.choice().map(Some);
                }
                let is_on_left_arrow = usize::from(at.x - place.x).abs_diff(LABEL_WIDTH + 2) <= 1;
                self.adjust(if is_on_left_arrow { -1 } else { 1 });
            }
            _ => {}
        }
        None
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::from_iter(self.kept_game.as_ref().map(|_| Row::Resume));
        rows.extend([Row::Start, Row::Opponent]);
        match self.settings.opponent.as_str() {
            AGENT => rows.push(Row::AgentFile),
            _ => rows.extend([Row::Board, Row::Number(0), Row::Number(1), Row::Number(2)]),
        }
        rows.extend([Row::First, Row::Name(Mark::O), Row::Name(Mark::X)]);
        rows
    }

    fn adjust(&mut self, step: isize) {
        let settings = &mut self.settings;
        match self.focus {
            Row::Opponent => {
                settings.opponent = cycled(&OPPONENTS, &settings.opponent.as_str(), step).to_owned()
            }
            Row::Board => {
                settings.set_board(cycled(&BOARDS.map(|board| board.0), &settings.board(), step))
            }
            Row::Number(index) => {
                let mut board = settings.board();
                board[index] = board[index].saturating_add_signed(step);
                settings.set_board(board);
            }
            Row::First => settings.first = cycled(&FIRSTS, &settings.first, step),
            Row::Resume | Row::Start | Row::AgentFile | Row::Name(_) => {}
        }
    }

    fn choice(&mut self) -> Option<Choice> {
        if self.focus == Row::Resume {
            return Some(Choice::Resume);
        }
        let settings = &self.settings;
        let has_names = settings.names.iter().any(|name| !name.trim().is_empty());
        let names = has_names.then(|| Names::from(settings.names.clone()));
        let (opponent, rules) = match (settings.opponent.as_str(), self.agent_file()) {
            (AGENT, "") => {
                self.focus = Row::AgentFile;
                self.complaint =
                    "Type the agent's file. To make one: noughts train --out my.agent".to_owned();
                return None;
            }
            (AGENT, file) => (Seat::Computer(Who::Agent(AgentFile::new(typed_path(file)))), None),
            (name, _) => (name.parse().ok()?, settings.rules()),
        };
        settings.store();
        Some(Choice::New { opponent, rules, first: settings.first, names })
    }

    pub(super) fn draw(&mut self, frame: &mut Frame) {
        self.places.clear();
        let start = if self.focus == Row::Resume { "resume" } else { "start" };
        let change = if self.field().is_some() { ("Type", "a name") } else { ("←→", "change") };
        let Some(room) = page::frame_with_keys(
            frame,
            &[("Enter", start), ("↑↓", "choose"), change, ("Esc", "quit")],
        ) else {
            return;
        };
        let rows = self.rows();
        let [_, room, _] = Layout::horizontal([Fill(1), Length(WIDTH), Fill(1)]).areas(room);
        let height = rows.len() as u16;
        let spare = room.height.saturating_sub(height);
        let [_, title, list, complaint] = Layout::vertical([
            Length(spare.saturating_sub(2) / 3),
            Length(spare.min(2)),
            Length(height),
            Fill(1),
        ])
        .areas(room);
        let name = vec![
            "  ".into(),
            Span::styled("noughts", style_of(Mark::O)),
            " and ".into(),
            Span::styled("crosses", style_of(Mark::X)),
        ];
        frame.render_widget(Line::from(name), title);
        for (row, place) in rows.into_iter().zip(list.rows()) {
            frame.render_widget(Paragraph::new(self.line(row)), place);
            self.places.push((row, place));
        }
        frame.render_widget(page::wrapped(format!("\n{}", self.complaint)), complaint);
    }

    fn line(&self, row: Row) -> Line<'static> {
        let settings = &self.settings;
        let choice = |text: &str| Span::raw(format!("‹ {text} ›"));
        let field = |text: &str| {
            // The end of a long text is what is being typed.
            let text = printable(text) + if row == self.focus { "_" } else { "" };
            let hidden = text.chars().count().saturating_sub(usize::from(WIDTH) - LABEL_WIDTH - 2);
            Span::raw(text.chars().skip(hidden).collect::<String>())
        };
        let (label, value) = match row {
            Row::Resume => {
                ("Resume", Span::styled(self.kept_game.clone().unwrap_or_default(), FAINT))
            }
            Row::Start => ("New game", Span::default()),
            Row::Opponent if settings.opponent == OPPONENTS[0] => ("Against", choice("a friend")),
            Row::Opponent if settings.opponent == AGENT => ("Against", choice("a trained agent")),
            Row::AgentFile => ("  Its file", field(&settings.agent_file)),
            Row::Opponent => ("Against", choice(&format!("computer: {}", settings.opponent))),
            Row::Board => (
                "Board",
                choice(
                    BOARDS
                        .iter()
                        .find(|board| board.0 == settings.board())
                        .map_or("your own", |board| board.1),
                ),
            ),
            Row::Number(index) => (
                ["  Rows", "  Columns", "  In a row"][index],
                choice(&settings.board()[index].to_string()),
            ),
            Row::First => {
                ("First move", choice(["O", "X", "toss a coin"][settings.first as usize]))
            }
            Row::Name(mark) => {
                (["O's name", "X's name"][mark.index()], field(&settings.names[mark.index()]))
            }
        };
        let label = format!("{} {label:LABEL_WIDTH$}", if row == self.focus { '▶' } else { ' ' });
        let line = Line::from(vec![label.into(), value]);
        if row == self.focus { line.style(STRONG) } else { line }
    }
}

/// The item `step` places from `current`, going round at the ends, or the first if it is not there.
fn cycled<T: Copy + PartialEq>(items: &[T], current: &T, step: isize) -> T {
    let at = items.iter().position(|item| item == current);
    items[at.map_or(0, |at| (at as isize + step).rem_euclid(items.len() as isize) as usize)]
}
