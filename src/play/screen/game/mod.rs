//! What keys, clicks and the computer's answers do to a game on screen.

mod typing;

use std::time::{Duration, Instant};

use noughts_core::Cell;
use noughts_session::{Answer, Command, Event, Finding, Refusal, SidelineKind, View};
use ratatui::layout::{Position, Rect};

use super::Exit;
use super::grid::Grid;
use super::input::Input;
use super::keys::Buttons;
use crate::play::entry::{self, Entry, PAUSE_AT_THE_END};
use crate::play::host::{Delivery, Host};
use crate::play::room::Room;
use crate::text::sentence;

/// The least time between two moves when no person is playing.
const WATCHING_PACE: Duration = Duration::from_millis(700);

pub(super) struct GameScreen {
    host: Host,
    /// Where Esc leads, for the list of keys.
    pub(super) back: &'static str,
    pub(super) cursor: Cell,
    pub(super) drawn: Drawn,
    pub(super) entry: String,
    /// What this face has to say, in place of the session's news.
    notice: Option<String>,
    to_copy: Vec<String>,
    /// Whether nothing has happened in this game yet.
    is_opening: bool,
    /// While the help is open, how far it is scrolled.
    pub(super) help: Option<u16>,
    pub(super) is_paused: bool,
    pub(super) is_asking_to_resign: bool,
    turn_began: Instant,
    /// When the game ended, until another key is pressed.
    just_ended: Option<Instant>,
    /// A computer's move, held back so that it can be watched.
    held_move: Option<Answer>,
}

/// Where things that can be clicked were last drawn.
#[derive(Default)]
pub(super) struct Drawn {
    pub(super) grid: Option<Grid>,
    pub(super) buttons: Buttons,
    /// Each move in the list, by its number.
    pub(super) moves: Vec<(Rect, usize)>,
}

impl GameScreen {
    pub(super) fn new(host: Host, back: &'static str) -> Self {
        Self {
            cursor: host.view().board.last.unwrap_or_else(|| entry::middle_cell(host.view())),
            host,
            back,
            drawn: Drawn::default(),
            entry: String::new(),
            notice: None,
            to_copy: Vec::new(),
            is_opening: true,
            help: None,
            is_paused: false,
            is_asking_to_resign: false,
            turn_began: Instant::now(),
            just_ended: None,
            held_move: None,
        }
    }

    pub(super) const fn view(&self) -> &View {
        self.host.view()
    }

    pub(super) const fn room(&self) -> Option<&Room> {
        self.host.room()
    }

    pub(super) fn notice(&self) -> Option<String> {
        (self.is_asking_to_resign || self.notice.is_some()).then(|| self.message())
    }

    pub(super) fn message(&self) -> String {
        if self.is_asking_to_resign {
            return "Resign this game? That means giving up. Press y or n.".to_owned();
        }
        if let Some(notice) = &self.notice {
            return notice.clone();
        }
        let view = self.view();
        // A warning comes first, in case there is no room for the rest.
        let mut parts: Vec<String> = self.host.troubles().iter().map(sentence).collect();
        parts.push(view.offer.as_ref().map_or(&view.news, |offer| &offer.words).clone());
        if self.is_opening
            && view.people() > 0
            && !view.is_over()
            && self.room().is_none_or(|_| view.open.play)
        {
            let sees_numbers = self.drawn.grid.is_none_or(|grid| grid.scale.is_ruled);
            let easiest = entry::easiest_move(view, sees_numbers);
            parts.push(format!("Use the arrow keys and Enter, click, or type {easiest}."));
        }
        parts.join(" ")
    }

    /// What is left on the ordinary screen afterwards.
    pub(super) fn parting_words(&self) -> Vec<String> {
        let (view, troubles) = (self.view(), self.host.troubles().into_iter().map(sentence));
        let result = view.is_over().then(|| [view.status.clone(), view.score.clone()]);
        let resume = self.host.how_to_resume();
        troubles
            .chain(result.into_iter().flatten())
            .chain(self.to_copy.clone())
            .chain(resume)
            .collect()
    }

    /// Returns why the screen closes, if it does.
    pub(super) fn handle(&mut self, input: Input) -> Option<Exit> {
        let had_help = self.help.is_some();
        let exit = self.dispatch(input);
        if self.help.is_some() != had_help && self.view().analysis.is_some() {
            self.send(Command::Watch(had_help));
        }
        exit
    }

    fn dispatch(&mut self, input: Input) -> Option<Exit> {
        let key = self.drawn.buttons.pressed_by(input).unwrap_or(input);
        if matches!(input, Input::Arrow(..) | Input::Click(_)) && key != Input::Enter {
            self.entry.clear();
        }
        if self.comes_too_soon(key) {
            return None;
        }
        match (key, self.help) {
            (Input::Resize, _) | (Input::Point(_), Some(_)) => {}
            (Input::Arrow(down, _), Some(scroll)) => {
                self.help = Some(scroll.saturating_add_signed(down as i16))
            }
            (Input::Point(_), _) if self.is_asking_to_resign => {}
            _ if std::mem::take(&mut self.is_asking_to_resign) => {
                if matches!(key, Input::Typed('y' | 'Y')) {
                    self.send(Command::Resign);
                }
            }
            (Input::Pasted(pasted), _) => return self.paste(pasted),
            (_, Some(_)) => self.help = None,
            (Input::Typed('?'), _) if self.entry.is_empty() => self.help = Some(0),
            (Input::Click(at), _) if self.move_at(at).is_some() => {
                self.send(Command::Show(self.move_at(at)?));
            }
            (Input::Analyse, _) if self.view().analysis.is_none() => self.send(Command::Analyse),
            _ if self.view().analysis.is_some() => return self.handle_in_analysis(key),
            _ if self.view().review.is_some() => return self.handle_in_review(key),
            _ => return self.handle_in_play(key),
        }
        None
    }

    /// Whether `key` was meant for a game that has just ended, and would start another.
    fn comes_too_soon(&mut self, key: Input) -> bool {
        match key {
            Input::Enter if self.entry.is_empty() => {
                return self.just_ended.is_some_and(|ended| ended.elapsed() < PAUSE_AT_THE_END);
            }
            Input::Tab | Input::Undo | Input::Save | Input::Analyse | Input::Enter => {
                self.just_ended = None;
            }
            _ => {}
        }
        false
    }

    fn move_at(&self, at: Position) -> Option<usize> {
        self.drawn.moves.iter().find(|(place, _)| place.contains(at)).map(|&(_, number)| number)
    }

    fn handle_in_play(&mut self, input: Input) -> Option<Exit> {
        let (is_over, is_blank) = (self.view().is_over(), self.entry.is_empty());
        match input {
            Input::Escape if is_blank => return Some(Exit::Back),
            Input::Escape => self.entry.clear(),
            Input::Backspace => drop(self.entry.pop()),
            Input::Enter if !is_blank => return self.submit(),
            Input::Enter if is_over => self.send(Command::Rematch),
            Input::Enter => self.press(),
            Input::Typed(' ') if is_blank => self.press(),
            Input::Typed('+') if is_blank && self.view().offer.is_some() => {
                self.send(Command::Accept)
            }
            Input::Typed('-') if is_blank && self.view().offer.is_some() => {
                self.send(Command::Decline)
            }
            Input::Typed('=') if is_blank && self.room().is_some() => self.send(Command::Draw),
            Input::Typed('=') if is_blank => self.toggle_values(),
            Input::Typed(typed) => self.add_to_entry(typed),
            Input::Tab => self.hint(),
            Input::Undo => self.send(Command::Undo),
            Input::Redo => self.send(Command::Redo),
            Input::Threats => self.send(Command::Threats),
            Input::NextPuzzle => self.next_puzzle(),
            Input::Resign => self.is_asking_to_resign = self.view().open.resign,
            Input::Save => self.ask_for_file(),
            Input::Arrow(down, across) => self.move_cursor(down, across),
            Input::Point(at) | Input::Click(at) => {
                self.cursor = self.drawn.grid?.cell_at(at)?;
                if matches!(input, Input::Click(_)) {
                    self.play(self.cursor);
                }
            }
            Input::Analyse | Input::Pasted(_) | Input::Resize | Input::Interrupt => {}
        }
        None
    }

    fn handle_in_analysis(&mut self, input: Input) -> Option<Exit> {
        let is_blank = self.entry.is_empty();
        match input {
            Input::Escape | Input::Analyse if is_blank => self.send(Command::LeaveAnalysis),
            Input::Enter | Input::Typed(' ') if is_blank => self.play(self.cursor),
            Input::Tab => self.play(self.view().analysis.as_ref()?.candidates.first()?.cell),
            Input::Typed('=') if is_blank => {}
            _ => return self.handle_in_play(input),
        }
        None
    }

    fn handle_in_review(&mut self, input: Input) -> Option<Exit> {
        let (review, is_blank) = (self.view().review.as_ref()?, self.entry.is_empty());
        let (shown, is_in_a_line) = (review.number, review.following.is_some());
        // Elsewhere these letters start a cell's name or a word.
        let has_lines = is_blank && !review.sidelines.is_empty();
        match input {
            Input::Typed('w' | 'W') if has_lines => {
                self.send(Command::Follow(SidelineKind::Punishment))
            }
            Input::Typed('b' | 'B') if has_lines => {
                self.send(Command::Follow(SidelineKind::Better))
            }
            Input::Escape if is_blank && is_in_a_line => self.send(Command::Show(shown)),
            Input::Arrow(0, across) => self.send(Command::Step(across)),
            Input::Arrow(1.., _) => self.send(Command::NextFault),
            Input::Arrow(..) => self.send(Command::PreviousFault),
            Input::Typed('t' | 'T') if is_blank => self.send(Command::Retry(shown)),
            Input::Typed(' ' | '=') if is_blank => {}
            Input::Typed(_) | Input::Backspace => return self.handle_in_play(input),
            Input::Escape if !is_blank => self.entry.clear(),
            Input::Enter if is_blank && self.view().is_over() => self.send(Command::Rematch),
            Input::Enter if is_blank => self.send(Command::LeaveReview),
            Input::Escape | Input::Tab => self.send(Command::LeaveReview),
            Input::Enter
                if matches!(
                    Entry::parse(&self.entry),
                    Entry::Follow(..) | Entry::Next | Entry::Back
                ) =>
            {
                return self.submit();
            }
            // These act on the game itself, so it comes back into view.
            Input::Enter
            | Input::Save
            | Input::Undo
            | Input::Redo
            | Input::Resign
            | Input::Threats
            | Input::NextPuzzle => {
                self.send(Command::LeaveReview);
                return self.handle_in_play(input);
            }
            Input::Point(_) | Input::Click(_) => {}
            Input::Analyse | Input::Pasted(_) | Input::Resize | Input::Interrupt => {}
        }
        None
    }

    pub(super) fn send(&mut self, command: Command) {
        let was_over = self.view().is_over();
        let reply = self.host.send(command);
        self.take_reply(reply, was_over);
    }

    fn take_reply(&mut self, reply: Result<Vec<Event>, Refusal>, was_over: bool) {
        match reply {
            Ok(news) => {
                (self.notice, self.is_opening) = (None, false);
                self.follow(news, was_over);
            }
            Err(refusal) => self.notify(refusal),
        }
    }

    pub(super) fn receive(&mut self, delivery: Delivery) -> anyhow::Result<()> {
        match delivery {
            Delivery::Answer(answer @ Answer { finding: Finding::Move(_), .. })
                if self.view().people() == 0 =>
            {
                self.held_move = Some(answer);
                Ok(())
            }
            delivery => self.hear(delivery),
        }
    }

    pub(super) fn think(&mut self) -> anyhow::Result<()> {
        self.host.think_aside()
    }

    /// When [`wake`](Self::wake) next has something to do.
    pub(super) fn next_wake(&self) -> Option<Instant> {
        let is_watched = !self.is_paused && self.help.is_none();
        self.held_move.as_ref().filter(|_| is_watched).map(|_| self.turn_began + WATCHING_PACE)
    }

    pub(super) fn wake(&mut self) -> anyhow::Result<()> {
        self.held_move.take().map_or(Ok(()), |answer| self.hear(Delivery::Answer(answer)))
    }

    fn hear(&mut self, delivery: Delivery) -> anyhow::Result<()> {
        let (was_over, troubles) = (self.view().is_over(), self.host.troubles());
        let news = self.host.hear(delivery)?;
        if !news.is_empty() || self.view().is_over() != was_over || self.host.troubles() != troubles
        {
            (self.notice, self.is_opening) = (None, false);
        }
        self.follow(news, was_over);
        Ok(())
    }

    /// Keeps the cursor and the clocks in step with the game.
    fn follow(&mut self, news: Vec<Event>, was_over: bool) {
        for event in news {
            self.turn_began = Instant::now();
            match event {
                // The board scrolls with the cursor, and no move may go unseen.
                Event::Played { cell, .. } if self.view().people() == 0 || self.is_hidden(cell) => {
                    self.cursor = cell;
                }
                Event::Told { cell: Some(cell), .. } => self.cursor = cell,
                Event::Rematched => (self.is_paused, self.is_opening) = (false, true),
                _ => {}
            }
        }
        if self.view().is_over() != was_over {
            self.just_ended = (!was_over).then(Instant::now);
            self.is_asking_to_resign = false;
        }
    }

    fn is_hidden(&self, cell: Cell) -> bool {
        self.drawn.grid.is_some_and(|grid| grid.place_of(cell).is_none())
    }

    fn press(&mut self) {
        match self.view().people() {
            0 => self.is_paused = !self.is_paused,
            _ => self.play(self.cursor),
        }
    }

    fn play(&mut self, cell: Cell) {
        if self.view().open.play {
            self.cursor = cell;
        }
        // A stray click on a finished game must not wipe its news away.
        if !self.view().is_over() || self.view().analysis.is_some() {
            self.send(Command::Play(cell));
        }
    }

    fn hint(&mut self) {
        self.send(if self.view().is_over() { Command::Review } else { Command::Hint });
    }

    fn next_puzzle(&mut self) {
        if self.view().puzzle.is_some() {
            self.send(Command::Rematch);
        }
    }

    fn toggle_values(&mut self) {
        self.send(Command::Values(!self.view().shows_values));
    }

    fn notify(&mut self, words: impl ToString) {
        self.notice = Some(words.to_string());
    }

    fn move_cursor(&mut self, down: isize, across: isize) {
        let (row, col) = (
            self.cursor.row().saturating_add_signed(down),
            self.cursor.col().saturating_add_signed(across),
        );
        self.cursor = self.view().board.size.cell(row, col).unwrap_or(self.cursor);
    }
}
