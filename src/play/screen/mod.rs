//! The game on the whole screen.
//!
//! One loop sleeps until a message comes, from the keyboard or from the thread that thinks, hands
//! it to the menu or the game, and draws. So keys always work, and an idle screen costs nothing.

mod board;
mod game;
mod grid;
mod help;
mod input;
mod menu;
mod page;
mod review;
mod settings;
mod view;
mod worker;

use std::io::{self, IsTerminal, Stdout};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail};
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event;
use ratatui::style::Color;
use ratatui::{Frame, Terminal};

use self::game::GameScreen;
use self::input::Input;
use self::menu::Menu;
pub(crate) use self::settings::Choice;
use self::worker::{Reply, Worker};
use super::session::Turn;
use super::{Computers, Session, words};
use crate::exit::Interrupted;
use crate::terminal::{self, Takeover};
use crate::text::sentence;
use crate::{interrupt, output};

/// What wakes the loop.
enum Message {
    Input(Input),
    Reply(Reply),
    Failure(anyhow::Error),
}

/// Why a screen closed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Back,
    Quit,
}

/// Plays one game and its rematches.
pub(crate) fn run_game(session: Session, computers: Computers) -> anyhow::Result<()> {
    with_screen(|screen| screen.play(session, computers, "quit").map(drop))
}

/// Shows the menu, and plays each game that `set_up` makes of a choice.
pub(crate) fn run_menu(
    set_up: impl Fn(Choice) -> anyhow::Result<(Session, Computers)>,
) -> anyhow::Result<()> {
    with_screen(|screen| {
        let mut menu = Menu::open();
        while let Some(choice) = screen.choose(&mut menu)? {
            match set_up(choice) {
                Ok((session, computers)) => {
                    if screen.play(session, computers, "menu")? == Exit::Quit {
                        break;
                    }
                    menu.look_for_kept_game();
                }
                Err(why) => menu.complain(&why),
            }
        }
        Ok(())
    })
}

fn with_screen(work: impl FnOnce(&mut Screen) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let takeover =
        Takeover::begin().context("the terminal can't show the full screen; use --plain")?;
    let mut screen = Screen::new()?;
    let result = work(&mut screen);
    let parting_words = std::mem::take(&mut screen.parting_words);
    drop((screen, takeover));
    if !parting_words.is_empty() {
        output::print_lines(&parting_words)?;
    }
    result
}

struct Screen {
    terminal: Terminal<CrosstermBackend<io::BufWriter<Stdout>>>,
    has_colour: bool,
    sender: Sender<Message>,
    messages: Receiver<Message>,
    /// What is left on the ordinary screen afterwards.
    parting_words: Vec<String>,
}

impl Screen {
    fn new() -> anyhow::Result<Self> {
        let (sender, messages) = mpsc::channel();
        let (keyboard, watcher) = (sender.clone(), sender.clone());
        thread::Builder::new().spawn(move || read_input(&keyboard))?;
        thread::Builder::new().spawn(move || watch_for_closing(&watcher))?;
        // One write for a whole frame, so that none is seen half drawn.
        let output = io::BufWriter::with_capacity(1 << 16, io::stdout());
        let terminal = Terminal::new(CrosstermBackend::new(output))?;
        Ok(Self {
            terminal,
            has_colour: terminal::wants_colour(),
            sender,
            messages,
            parting_words: Vec::new(),
        })
    }

    fn choose(&mut self, menu: &mut Menu) -> anyhow::Result<Option<Choice>> {
        loop {
            if let Some(Message::Input(input)) =
                self.next_message(None, |frame| menu.draw(frame))?
                && let Some(choice) = menu.handle(input)
            {
                return Ok(choice);
            }
        }
    }

    /// `back` says where Esc leads.
    fn play(
        &mut self,
        session: Session,
        computers: Computers,
        back: &'static str,
    ) -> anyhow::Result<Exit> {
        let mut game =
            GameScreen::new(session, Worker::start(computers, self.sender.clone())?, back);
        let exit = self.run(&mut game);
        self.parting_words = parting_words(game.session());
        exit
    }

    fn run(&mut self, game: &mut GameScreen) -> anyhow::Result<Exit> {
        loop {
            match self.next_message(game.next_wake(), |frame| view::draw(game, frame))? {
                Some(Message::Input(input)) => {
                    if let Some(exit) = game.handle(input) {
                        return Ok(exit);
                    }
                }
                Some(Message::Reply(reply)) => game.receive(reply),
                _ => game.wake(),
            }
        }
    }

    /// Waits for a message, or returns `None` at `deadline`. The screen is drawn only before a
    /// wait, so a burst of keys or of mouse movement is one frame.
    fn next_message(
        &mut self,
        deadline: Option<Instant>,
        draw: impl FnOnce(&mut Frame),
    ) -> anyhow::Result<Option<Message>> {
        let mut message = self.messages.try_recv().ok();
        if message.is_none() {
            self.draw(draw)?;
            message = match deadline {
                Some(deadline) => self
                    .messages
                    .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                    .ok(),
                None => self.messages.recv().ok(),
            };
        }
        match message {
            Some(Message::Input(Input::Interrupt)) => bail!(Interrupted),
            // Nothing is played or chosen unseen, so the input only has the screen drawn again.
            Some(Message::Input(input)) if input != Input::Escape && self.is_too_small() => {
                Ok(Some(Message::Input(Input::Resize)))
            }
            Some(Message::Failure(why)) => Err(why),
            message => Ok(message),
        }
    }

    fn is_too_small(&self) -> bool {
        self.terminal.size().is_ok_and(page::is_too_small)
    }

    fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> anyhow::Result<()> {
        let draw = |frame: &mut Frame| {
            draw(frame);
            if !self.has_colour {
                frame.buffer_mut().content.iter_mut().for_each(|cell| cell.fg = Color::Reset);
            }
        };
        // A signal that restored the terminal in mid-frame would leave the rest on the shell's screen.
        interrupt::held_off(|| self.terminal.draw(draw).map(drop))
            .context("the screen can't be drawn")
    }
}

fn read_input(sender: &Sender<Message>) {
    loop {
        let event = match event::read().context("the keyboard can't be read") {
            Ok(event) => event,
            Err(why) => return drop(sender.send(Message::Failure(why))),
        };
        if Input::all_from(&event).any(|input| sender.send(Message::Input(input)).is_err()) {
            return;
        }
    }
}

/// A closed terminal doesn't always send a hang-up signal, and crossterm then reads it for ever,
/// at full speed, without reporting an error.
fn watch_for_closing(sender: &Sender<Message>) {
    while io::stdin().is_terminal() {
        thread::sleep(Duration::from_secs(1));
    }
    let _ = sender.send(Message::Failure(anyhow!("the terminal has closed")));
}

fn parting_words(session: &Session) -> Vec<String> {
    let ending = match session.turn() {
        Turn::Over(outcome) => {
            vec![words::result(outcome, session.position().mark_count()), words::score(session)]
        }
        _ if session.is_kept() => vec![words::KEPT.to_owned()],
        _ => Vec::new(),
    };
    session.troubles().iter().map(sentence).chain(ending).collect()
}
