//! The program at a pseudo-terminal, with the test as the person at the keyboard.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

use super::{PATIENCE, PROGRAM, Sandbox};

pub(crate) const CTRL_C: &str = "\x03";
pub(crate) const CTRL_D: &str = "\x04";

pub(crate) struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    received: Vec<u8>,
    /// How much of the text earlier calls to [`expect`](Self::expect) have passed.
    seen: usize,
}

impl Terminal {
    pub(crate) fn start(sandbox: &Sandbox, args: &[&str]) -> Self {
        Self::start_with(sandbox, args, &[])
    }

    /// Starts the program at 80x24, with `settings` added to its environment.
    pub(crate) fn start_with(sandbox: &Sandbox, args: &[&str], settings: &[(&str, &str)]) -> Self {
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(args);
        command.cwd(sandbox.path(""));
        for (name, value) in sandbox.command(&[]).get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            }
        }
        command.env("TERM", "xterm");
        settings.iter().for_each(|(name, value)| command.env(name, value));

        let size = PtySize { rows: 24, cols: 80, ..PtySize::default() };
        let pty = native_pty_system().openpty(size).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let mut screen = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self { child, keyboard, output, received: Vec::new(), seen: 0 }
    }

    /// Waits for `text` to appear after whatever was last expected.
    #[track_caller]
    pub(crate) fn expect(&mut self, text: &str) -> &mut Self {
        loop {
            if let Some(at) = self.text()[self.seen..].find(text) {
                self.seen += at + text.len();
                return self;
            }
            assert!(self.receive(), "it ended without saying {text:?}:\n{}", self.text());
        }
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.keyboard.flush().unwrap();
        self
    }

    /// Types a line once `prompt` is there, so that its echo can't land inside other output.
    #[track_caller]
    pub(crate) fn answer(&mut self, prompt: &str, line: &str) -> &mut Self {
        self.expect(prompt).press(&format!("{line}\r"))
    }

    /// Types each word at a turn's prompt.
    #[track_caller]
    pub(crate) fn play(&mut self, entries: &str) -> &mut Self {
        for entry in entries.split_whitespace() {
            self.answer("to play> ", entry);
        }
        self
    }

    #[track_caller]
    pub(crate) fn exits(&mut self, status: u32) -> &mut Self {
        while self.receive() {}
        assert_eq!(self.child.wait().unwrap().exit_code(), status, "{}", self.text());
        self
    }

    /// Ends the program as a closed window does, with a hang-up signal.
    pub(crate) fn hang_up(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    /// Everything received so far, as it was sent.
    pub(crate) fn raw(&self) -> String {
        String::from_utf8_lossy(&self.received).into_owned()
    }

    /// Everything received so far, without colour or carriage returns.
    pub(crate) fn text(&self) -> String {
        anstream::adapter::strip_str(&self.raw()).to_string().replace('\r', "")
    }

    /// Returns whether there was more output.
    #[track_caller]
    fn receive(&mut self) -> bool {
        match self.output.recv_timeout(PATIENCE) {
            Ok(bytes) => self.received.extend(bytes),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => panic!("it hangs after:\n{}", self.text()),
        }
        true
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // A test that failed must not leave the program waiting for a move.
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
