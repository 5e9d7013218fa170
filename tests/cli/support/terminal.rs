//! The program at a pseudo-terminal, with the test as the person at the keyboard.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::sys::termios::LocalFlags;
use nix::sys::wait::{WaitPidFlag, waitpid};
use nix::unistd::Pid;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::{PATIENCE, PROGRAM, Sandbox};

pub(crate) const CTRL_C: &str = "\x03";
pub(crate) const CTRL_D: &str = "\x04";
pub(crate) const ESC: &str = "\x1b";
pub(crate) const UP: &str = "\x1b[A";
pub(crate) const DOWN: &str = "\x1b[B";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const LEFT: &str = "\x1b[D";

pub(crate) struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    received: Vec<u8>,
    pty: Box<dyn MasterPty + Send>,
    /// What a terminal would make of all that was received.
    emulator: vt100::Parser,
    /// How much of the text earlier calls to [`expect`](Self::expect) have passed.
    seen: usize,
}

impl Terminal {
    pub(crate) fn start(sandbox: &Sandbox, args: &[&str]) -> Self {
        Self::start_with(sandbox, args, &[])
    }

    /// Starts the program at 80x24, with `settings` added to its environment.
    pub(crate) fn start_with(sandbox: &Sandbox, args: &[&str], settings: &[(&str, &str)]) -> Self {
        Self::spawn(Self::command(sandbox, args, settings))
    }

    /// Starts the program so that the terminal sends it no signals, as under some wrappers.
    pub(crate) fn start_detached(sandbox: &Sandbox, args: &[&str]) -> Self {
        let mut command = Self::command(sandbox, args, &[]);
        command.set_controlling_tty(false);
        Self::spawn(command)
    }

    fn command(sandbox: &Sandbox, args: &[&str], settings: &[(&str, &str)]) -> CommandBuilder {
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
        command
    }

    fn spawn(command: CommandBuilder) -> Self {
        let size = PtySize { rows: 24, cols: 80, ..PtySize::default() };
        let pty = native_pty_system().openpty(size).unwrap();
        let mut screen = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut buffer) {
                if sender.send(buffer[..count].to_vec()).is_err() {
                    return;
                }
            }
        });
        // After the reader, since macOS drops what a child that has ended left unread.
        let child = pty.slave.spawn_command(command).unwrap();
        let keyboard = pty.master.take_writer().unwrap();
        let emulator = vt100::Parser::new(side(size.rows), side(size.cols), 0);
        Self { child, keyboard, output, received: Vec::new(), pty: pty.master, emulator, seen: 0 }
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

    /// Waits until `text` is on the screen, and the frame that shows it is whole.
    #[track_caller]
    pub(crate) fn shows(&mut self, text: &str) -> &mut Self {
        // Every frame ends by hiding the cursor, or by placing it.
        let is_whole = |raw: &[u8]| raw.ends_with(b"\x1b[?25l") || raw.ends_with(b"H");
        while !(self.screen().contains(text) && is_whole(&self.received)) {
            assert!(self.receive(), "it ended without showing {text:?}:\n{}", self.screen());
        }
        self
    }

    /// Presses `keys` again and again, as someone would whom it ignores, until `text` shows.
    #[track_caller]
    pub(crate) fn press_until(&mut self, keys: &str, text: &str) -> &mut Self {
        let began = Instant::now();
        while !self.screen().contains(text) {
            assert!(began.elapsed() < PATIENCE, "it never shows {text:?}:\n{}", self.screen());
            thread::sleep(Duration::from_millis(600));
            // A letter that is typed and rubbed out shows when the keys before it have been read.
            self.press(keys).press("#").shows(" #").press("\x7f");
        }
        self
    }

    /// Clicks on the first character of `text`.
    #[track_caller]
    pub(crate) fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.shows(text).screen();
        let (row, line) = (1..).zip(screen.lines()).find(|(_, line)| line.contains(text)).unwrap();
        let column = line[..line.find(text).unwrap()].chars().count() + 1;
        self.press(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"))
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(side(rows), side(cols));
        // Blank, so that only what is drawn for the new size can be waited for.
        self.emulator.process(b"\x1b[2J");
        self.pty.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Sends a signal that ends the program.
    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        self.send(signal);
        while self.receive() {}
        self
    }

    pub(crate) fn send(&mut self, signal: Signal) -> &mut Self {
        kill(Pid::from_raw(self.child.process_id().unwrap() as i32), signal).unwrap();
        self
    }

    /// A program that is told to go on before it has stopped will stop all the same.
    pub(crate) fn await_suspension(&mut self) -> &mut Self {
        let id = Pid::from_raw(self.child.process_id().unwrap() as i32);
        waitpid(id, Some(WaitPidFlag::WUNTRACED)).unwrap();
        self
    }

    /// Reads on until `holds` does.
    #[track_caller]
    pub(crate) fn until(&mut self, holds: impl Fn(&Self) -> bool) -> &mut Self {
        while !holds(self) {
            assert!(self.receive(), "it ended first:\n{}", self.screen());
        }
        self
    }

    /// What is on the screen now.
    pub(crate) fn screen(&self) -> String {
        let screen = self.emulator.screen();
        screen.rows(0, screen.size().1.get()).map(|row| format!("{}\n", row.trim_end())).collect()
    }

    /// Whether a shell could use the terminal as it is.
    pub(crate) fn is_ordinary(&self) -> bool {
        let screen = self.emulator.screen();
        let flags = self.pty.get_termios().unwrap().local_flags.bits();
        LocalFlags::from_bits_retain(flags).contains(LocalFlags::ECHO | LocalFlags::ICANON)
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.keyboard.flush().unwrap();
        self
    }

    /// Sends `text` as a terminal does when it is pasted.
    pub(crate) fn paste(&mut self, text: &str) -> &mut Self {
        match self.emulator.screen().bracketed_paste() {
            true => self.press(&format!("\x1b[200~{text}\x1b[201~")),
            false => self.press(text),
        }
    }

    /// Types a line once `prompt` is there, so that its echo can't land inside other output.
    #[track_caller]
    pub(crate) fn answer(&mut self, prompt: &str, line: &str) -> &mut Self {
        self.expect(prompt).press(&format!("{line}\r"))
    }

    /// Answers an offer as a person would, who has taken a moment to read it.
    #[track_caller]
    pub(crate) fn answer_offer(&mut self, line: &str) -> &mut Self {
        self.expect("Do you accept?");
        thread::sleep(Duration::from_millis(600));
        self.press(&format!("{line}\r"))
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

    /// Closes the terminal, and returns whether the program then ends.
    pub(crate) fn ends_when_closed(mut self) -> bool {
        // The reading thread lets go of the terminal when it has output and nowhere to send it.
        self.output = mpsc::channel().1;
        self.press("a");
        self.keyboard = Box::new(std::io::sink());
        self.pty = native_pty_system().openpty(PtySize::default()).unwrap().master;
        let closed = Instant::now();
        while self.child.try_wait().unwrap().is_none() && closed.elapsed() < PATIENCE {
            thread::sleep(Duration::from_millis(20));
        }
        self.child.try_wait().unwrap().is_some()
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
            Ok(bytes) => {
                self.emulator.process(&bytes);
                self.received.extend(bytes);
            }
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => panic!("it hangs at:\n{}", self.screen()),
        }
        true
    }
}

fn side(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap()
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // A test that failed must not leave the program waiting for a move.
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
