//! Lines that are read on a thread, for a face that must also wait for a room or a clock.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::host::{Delivery, Host};
use super::line::Editor;
use crate::input::Lines;

/// What comes from other threads.
pub(super) enum Message {
    Delivery(Delivery),
    /// Only from a [`Keyboard`], and only when it has been asked for.
    Line(anyhow::Result<Option<String>>),
}

/// Standard input, which is read only when a line is wanted.
pub(super) struct Keyboard {
    wanted: Sender<()>,
    pub(super) state: Reading,
}

pub(super) enum Reading {
    Idle,
    Asked,
    /// A line, or the end of input, that is yet to be dealt with.
    Holding(Option<String>),
}

impl Keyboard {
    pub(super) fn start(
        mut editor: Option<Editor>,
        messages: Sender<Message>,
    ) -> anyhow::Result<Self> {
        let (wanted, requests) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut lines = Lines::stdin_sparingly();
            let mut read = || editor.as_mut().map_or_else(|| lines.next(), |it| it.read(""));
            requests.iter().try_for_each(|()| messages.send(Message::Line(read())).ok())
        })?;
        Ok(Self { wanted, state: Reading::Idle })
    }

    pub(super) fn ask(&mut self) {
        if matches!(self.state, Reading::Idle) && self.wanted.send(()).is_ok() {
            self.state = Reading::Asked;
        }
    }

    /// Waits for a line or a delivery, but only until a flag is due to fall in `host`'s game.
    pub(super) fn wait(&mut self, messages: &Receiver<Message>, host: &Host) -> Message {
        self.ask();
        let message = messages.recv_timeout(host.time_to_flag().unwrap_or(Duration::MAX));
        if matches!(message, Ok(Message::Line(_))) {
            self.state = Reading::Idle;
        }
        message.unwrap_or(Message::Delivery(Delivery::Time))
    }
}
