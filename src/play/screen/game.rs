//! What keys, clicks and the computer's answers do to a game on screen.

use std::path::Path;
use std::time::{Duration, Instant};

use noughts_core::{Cell, Outcome};
use noughts_engine::Solution;

use super::Exit;
use super::grid::Grid;
use super::input::Input;
use super::review::Review;
use super::worker::{Answer, Question, Reply, Worker};
use crate::play::entry::Entry;
use crate::play::session::Turn;
use crate::play::{Session, coaching, words};
use crate::text::sentence;

/// The least time between two moves when no person is playing.
const WATCHING_PACE: Duration = Duration::from_millis(700);
const LONGEST_ENTRY: usize = 1024;

pub(super) struct GameScreen {
    session: Session,
    worker: Worker,
    /// Where Esc leads, for the list of keys.
    pub(super) back: &'static str,
    pub(super) cursor: Cell,
    /// Where the board was last drawn.
    pub(super) grid: Option<Grid>,
    pub(super) entry: String,
    pub(super) message: String,
    pub(super) hinted: Option<Cell>,
    pub(super) shows_values: bool,
    pub(super) values: Option<Solution>,
    pub(super) review: Option<Review>,
    /// While the help is open, how far it is scrolled.
    pub(super) help: Option<u16>,
    pub(super) is_paused: bool,
    turn_began: Instant,
    /// A computer's move, held back so that it can be watched.
    held_move: Option<Cell>,
}

impl GameScreen {
    pub(super) fn new(session: Session, worker: Worker, back: &'static str) -> Self {
        let size = session.position().size();
        let centre = size.cell(size.rows() / 2, size.cols() / 2).expect("a board has a centre");
        let mut screen = Self {
            cursor: session.game().moves().last().copied().unwrap_or(centre),
            session,
            worker,
            back,
            grid: None,
            entry: String::new(),
            message: String::new(),
            hinted: None,
            shows_values: false,
            values: None,
            review: None,
            help: None,
            is_paused: false,
            turn_began: Instant::now(),
            held_move: None,
        };
        screen.open_game();
        screen
    }

    pub(super) const fn session(&self) -> &Session {
        &self.session
    }

    /// Returns why the screen closes, if it does.
    pub(super) fn handle(&mut self, input: Input) -> Option<Exit> {
        match (input, self.help) {
            (Input::Resize, _) | (Input::Point(_), Some(_)) => {}
            (Input::Arrow(down, _), Some(scroll)) => {
                self.help = Some(scroll.saturating_add_signed(down as i16))
            }
            (Input::Pasted(pasted), _) => return self.paste(pasted),
            (_, Some(_)) => self.help = None,
            (Input::Typed('?'), _) if self.entry.is_empty() => self.help = Some(0),
            _ if self.review.is_some() => return self.handle_in_review(input),
            _ => return self.handle_in_play(input),
        }
        None
    }

    fn handle_in_play(&mut self, input: Input) -> Option<Exit> {
        let (is_over, is_blank) = (self.session.is_over(), self.entry.is_empty());
        match input {
            Input::Escape if is_blank => return Some(Exit::Back),
            Input::Escape => self.entry.clear(),
            Input::Backspace => drop(self.entry.pop()),
            Input::Enter if !is_blank => return self.submit(),
            Input::Enter if is_over => self.rematch(),
            Input::Enter => self.press(),
            Input::Typed(' ') if is_blank => self.press(),
            Input::Typed('=') if is_blank => self.toggle_values(),
            Input::Typed(typed) => self.add_to_entry(typed),
            Input::Tab => self.hint(),
            Input::Undo => self.change(Session::undo, words::undone),
            Input::Redo => self.change(Session::redo, words::redone),
            Input::Save => self.ask_for_file(),
            Input::Arrow(down, across) => self.move_cursor(down, across),
            Input::Point(at) | Input::Click(at) => {
                self.cursor = self.grid?.cell_at(at)?;
                if matches!(input, Input::Click(_)) {
                    self.play_for_person(self.cursor);
                }
            }
            Input::Pasted(_) | Input::Resize | Input::Interrupt => {}
        }
        None
    }

    fn handle_in_review(&mut self, input: Input) -> Option<Exit> {
        let (review, is_blank) = (self.review.as_mut()?, self.entry.is_empty());
        match input {
            Input::Arrow(0, across) => review.step(across),
            Input::Arrow(down, _) => review.jump(down),
            Input::Typed('t' | 'T') if is_blank => {
                let index = review.index;
                self.retry(index);
            }
            Input::Typed(' ' | '=') if is_blank => {}
            Input::Typed(_) | Input::Backspace => return self.handle_in_play(input),
            Input::Escape if !is_blank => self.entry.clear(),
            Input::Enter if is_blank && self.session.is_over() => self.rematch(),
            Input::Enter if is_blank => self.begin_turn(String::new()),
            Input::Escape | Input::Tab => self.begin_turn(String::new()),
            // These act on the game itself, so it comes back into view.
            Input::Enter | Input::Save | Input::Undo | Input::Redo => {
                self.begin_turn(String::new());
                return self.handle_in_play(input);
            }
            Input::Point(_) | Input::Click(_) => {}
            Input::Pasted(_) | Input::Resize | Input::Interrupt => {}
        }
        None
    }

    /// Each pasted line is an entry, as in the line face. Blank ones are skipped.
    fn paste(&mut self, pasted: char) -> Option<Exit> {
        self.help = None;
        match pasted {
            _ if pasted.is_whitespace() && self.entry.is_empty() => {}
            '\r' | '\n' => return self.handle(Input::Enter),
            _ => self.add_to_entry(pasted),
        }
        None
    }

    fn add_to_entry(&mut self, character: char) {
        if self.entry.len() < LONGEST_ENTRY {
            self.entry.push(character);
        }
    }

    /// Acts on the typed line, as the line face would.
    fn submit(&mut self) -> Option<Exit> {
        let line = std::mem::take(&mut self.entry);
        match Entry::parse(&line) {
            Entry::Quit => return Some(Exit::Quit),
            Entry::Undo => self.change(Session::undo, words::undone),
            Entry::Redo => self.change(Session::redo, words::redone),
            Entry::Hint => self.hint(),
            Entry::Values => self.toggle_values(),
            Entry::Review => self.start_review(),
            Entry::Show(number) => self.at_move(number, Self::show),
            Entry::Retry(number) => self.at_move(number, Self::retry),
            Entry::Save(Some(path)) => self.save(&path),
            Entry::Save(None) => self.ask_for_file(),
            Entry::Help => self.help = Some(0),
            Entry::Board | Entry::Row(_) | Entry::Column(_) | Entry::Around(_) => {
                self.message = "To have the board in words, start with --screen-reader.".to_owned();
            }
            Entry::Other(text) => match self.session.parse_move(text) {
                Ok(cell) => self.play_for_person(cell),
                Err(why) => self.message = sentence(why),
            },
        }
        None
    }

    pub(super) fn receive(&mut self, reply: Reply) {
        match (reply.if_still_wanted(), &mut self.review) {
            (Some(Answer::Move(Ok(cell))), _) if self.session.people() == 0 => {
                self.held_move = Some(cell)
            }
            (Some(Answer::Move(Ok(cell))), _) => {
                // The board scrolls with the cursor, and no move may go unseen.
                if self.grid.is_some_and(|grid| grid.place_of(cell).is_none()) {
                    self.cursor = cell;
                }
                self.play(cell);
            }
            (Some(Answer::Move(Err(why))), _) => {
                let news = words::forfeit(self.session.position().to_move(), why);
                self.session.forfeit();
                self.begin_turn(news);
            }
            (Some(Answer::Hint(Some(hint))), _) => {
                (self.cursor, self.hinted) = (hint.cell, Some(hint.cell));
                self.message = coaching::hint(&self.session, hint);
                self.think();
            }
            (Some(Answer::Values(values)), _) => self.values = Some(values),
            (Some(Answer::Verdict(index, verdict)), Some(review)) => review.learn(index, verdict),
            (Some(Answer::Review(verdicts)), Some(review)) => {
                review.finish(self.session.game(), verdicts)
            }
            _ => {}
        }
    }

    /// When [`wake`](Self::wake) next has something to do.
    pub(super) fn next_wake(&self) -> Option<Instant> {
        let is_watched = !self.is_paused && self.help.is_none();
        self.held_move.filter(|_| is_watched).map(|_| self.turn_began + WATCHING_PACE)
    }

    pub(super) fn wake(&mut self) {
        if let Some(cell) = self.held_move {
            self.cursor = cell;
            self.play(cell);
        }
    }

    fn open_game(&mut self) {
        let position = self.session.position();
        let mut news = format!("{} in a row wins.", position.rules().in_a_row());
        if position.mark_count() == 0 {
            news += &format!(" {} goes first.", position.to_move());
        }
        if self.session.people() > 0 && !self.session.is_over() {
            news += &format!(
                " Use the arrow keys and Enter, click, or type a cell like {}.",
                self.session.notation().example()
            );
        }
        self.begin_turn(news);
    }

    /// Forgets what belonged to the position before, and starts any thinking that this one needs.
    fn begin_turn(&mut self, news: String) {
        (self.hinted, self.values, self.held_move, self.review) = (None, None, None, None);
        self.turn_began = Instant::now();
        let position = self.session.position();
        let remark = match position.outcome() {
            Some(Outcome::Won(winner)) => words::praise(&self.session, winner),
            None if position.is_dead_draw() => words::DEAD_DRAW.to_owned(),
            _ => String::new(),
        };
        // A warning comes first, in case there is no room for the rest.
        let warnings = self.session.troubles().iter().map(sentence);
        let parts: Vec<String> =
            warnings.chain([news, remark]).filter(|part| !part.is_empty()).collect();
        self.message = parts.join(" ");
        self.think();
    }

    fn think(&mut self) {
        match self.session.turn() {
            Turn::Computer => self.worker.ask(Question::Move, self.session.game()),
            Turn::Person if self.shows_values && self.values.is_none() => {
                self.worker.ask(Question::Values, self.session.game());
            }
            _ => self.worker.cancel(),
        }
    }

    fn press(&mut self) {
        match self.session.people() {
            0 => self.is_paused = !self.is_paused,
            _ => self.play_for_person(self.cursor),
        }
    }

    fn play_for_person(&mut self, cell: Cell) {
        match self.session.turn() {
            Turn::Person => {
                self.cursor = cell;
                self.play(cell);
            }
            Turn::Computer => self.ask_for_patience(),
            Turn::Over(_) => {}
        }
    }

    fn play(&mut self, cell: Cell) {
        let mark = self.session.position().to_move();
        match self.session.play(cell) {
            Ok(()) => self.begin_turn(format!("{mark} plays {cell}.")),
            Err(why) => self.message = sentence(why),
        }
    }

    /// Takes moves back or puts them back.
    fn change(&mut self, act: fn(&mut Session) -> Vec<Cell>, tell: fn(&[Cell]) -> String) {
        let cells = act(&mut self.session);
        match cells.last() {
            Some(&cell) => {
                self.cursor = cell;
                self.begin_turn(tell(&cells));
            }
            None => self.message = tell(&cells),
        }
    }

    fn rematch(&mut self) {
        self.session.rematch();
        self.worker.cancel();
        self.worker.rematch();
        self.is_paused = false;
        self.open_game();
    }

    fn hint(&mut self) {
        match self.session.turn() {
            Turn::Person => {
                self.message = "Thinking about a hint.".to_owned();
                self.worker.ask(Question::Hint, self.session.game());
            }
            Turn::Computer => self.ask_for_patience(),
            Turn::Over(_) => self.start_review(),
        }
    }

    fn toggle_values(&mut self) {
        self.shows_values = !self.shows_values;
        self.message = if self.shows_values {
            format!("For the side to move: {}", coaching::VALUES_KEY)
        } else {
            String::new()
        };
        if self.session.turn() == Turn::Person {
            self.think();
        }
    }

    fn start_review(&mut self) {
        self.review = Review::of(self.session.game());
        match self.review {
            Some(_) => {
                self.held_move = None;
                self.worker.ask(Question::Review, self.session.game());
            }
            None => self.message = "There is no move to review yet.".to_owned(),
        }
    }

    fn at_move(&mut self, number: &str, act: fn(&mut Self, usize)) {
        match coaching::move_index(self.session.game(), number) {
            Ok(index) => act(self, index),
            Err(why) => self.message = sentence(why),
        }
    }

    fn show(&mut self, index: usize) {
        self.start_review();
        self.review.iter_mut().for_each(|review| review.go_to(index));
    }

    fn retry(&mut self, index: usize) {
        self.cursor = self.session.game().moves()[index];
        self.session.rewind(index);
        self.begin_turn("Try again from here.".to_owned());
    }

    fn ask_for_patience(&mut self) {
        self.message =
            format!("It is {}'s turn.", self.session.label(self.session.position().to_move()));
    }

    fn ask_for_file(&mut self) {
        self.entry = "save ".to_owned();
        self.message = "Type a file name, like game.toml, and press Enter.".to_owned();
    }

    fn save(&mut self, path: &Path) {
        self.message = match self.session.save_as(path) {
            Ok(()) => words::saved(path),
            Err(why) => sentence(format!("the game is not saved: {why}")),
        };
    }

    fn move_cursor(&mut self, down: isize, across: isize) {
        let (row, col) = (
            self.cursor.row().saturating_add_signed(down),
            self.cursor.col().saturating_add_signed(across),
        );
        self.cursor = self.session.position().size().cell(row, col).unwrap_or(self.cursor);
    }
}
