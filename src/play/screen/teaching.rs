//! An agent that learns the menu's board while one watches. It is kept in the state folder.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::anyhow;
use indicatif::HumanCount;
use noughts_arena::AgentFile;
use noughts_arena::training::{Observer, Point, Run, Settings};
use noughts_core::{Rules, StopFlag};
use noughts_learn::Learner;
use noughts_words::game;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::input::Input;
use super::keys::{Buttons, Key};
use super::page::{self, FAINT, STRONG};
use crate::files::{self, Writer};
use crate::graph;
use crate::words::say;

/// A table is perfect on a board of up to this many cells in a moment. A larger one needs a network.
const MOST_CELLS_FOR_A_TABLE: usize = 12;
/// Long enough for a network to play a sound game, and short enough to wait for.
const NETWORKS_LESSON: Duration = Duration::from_secs(30);
/// A table would be done before anyone had seen it start, or could ask to play it early.
const PAUSE_AFTER_A_TEST: Duration = Duration::from_millis(60);

/// In columns.
const ROOM_FOR_WORDS: usize = 36;

const KEYS: [Key; 2] = [(Input::Enter, "screen-do-play-it-now"), (Input::Escape, "screen-do-back")];

/// Where the agent for these rules is kept.
pub(super) fn file_for(rules: Rules) -> anyhow::Result<PathBuf> {
    files::state_file(&name_for(rules))
}

fn name_for(rules: Rules) -> String {
    format!("agents/{}-{}-{}.agent", rules.size(), rules.in_a_row(), rules.rule())
}

/// Dropping it stops the lesson, and waits until what was learned is saved.
pub(super) struct Teaching {
    rules: Rules,
    began: Instant,
    stop: StopFlag,
    thread: Option<JoinHandle<anyhow::Result<()>>>,
    new_points: Receiver<Point>,
    points: Vec<Point>,
    buttons: Buttons,
}

impl Teaching {
    /// Starts on a new agent, or goes on with the one that these rules have.
    pub(super) fn start(rules: Rules) -> anyhow::Result<Self> {
        let (stop, (sender, new_points)) = (StopFlag::default(), mpsc::channel());
        let flag = stop.clone();
        let thread = Some(thread::Builder::new().spawn(move || teach(rules, &flag, sender))?);
        let (points, buttons) = Default::default();
        Ok(Self { rules, began: Instant::now(), stop, thread, new_points, points, buttons })
    }

    pub(super) fn is_over(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Ends the lesson, and says whether the agent was saved.
    pub(super) fn finish(&mut self) -> anyhow::Result<()> {
        self.stop.raise();
        let joined = self.thread.take().map_or(Ok(Ok(())), JoinHandle::join);
        joined.unwrap_or_else(|_| Err(anyhow!("the training broke down")))
    }

    /// Returns whether to play the agent, if `input` ends the lesson.
    pub(super) fn handle(&self, input: Input) -> Option<bool> {
        match self.buttons.pressed_by(input).unwrap_or(input) {
            Input::Enter | Input::Typed(' ') => Some(true),
            Input::Escape => Some(false),
            _ => None,
        }
    }

    pub(super) fn draw(&mut self, frame: &mut Frame) {
        self.points.extend(self.new_points.try_iter());
        let Some(room) = self.buttons.draw(frame, frame.area(), &KEYS) else { return };
        let room = page::column(room);
        let mut about = say!("screen-teaching", board = game::board(self.rules));
        if learner_for(self.rules) == Learner::Network {
            let seconds = NETWORKS_LESSON.saturating_sub(self.began.elapsed()).as_secs();
            about = say!("screen-teaching-for", about, seconds);
        }
        let legend = say!("screen-teaching-key");
        let heights = [&about, &legend].map(|text| Length(page::rows_for(text, room.width) + 1));
        let [head, key, list] = Layout::vertical(heights.into_iter().chain([Fill(1)])).areas(room);
        frame.render_widget(page::wrapped(Span::styled(about, STRONG)), head);
        frame.render_widget(page::wrapped(Span::styled(legend, FAINT)), key);
        // The first test stays in view, to compare the latest with.
        let hidden = self.points.len().saturating_sub(list.height.into());
        let shown = self.points.iter().take(1).chain(self.points.iter().skip(1 + hidden));
        let lines = shown.map(|point| Line::from(row(point, room.width.into())));
        frame.render_widget(Paragraph::new(Vec::from_iter(lines)), list);
    }
}

impl Drop for Teaching {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

/// The games that it has learned from, and how its test then went.
fn row(point: &Point, room: usize) -> String {
    let games = HumanCount(point.episodes).to_string();
    let (percent, opponent) = (100.0 * point.tally.rates()[0], point.opponent.to_string());
    let result =
        say!("screen-test", percent = percent.round() as u8, opponent = game::computer(&opponent));
    // A narrow terminal has no room for the bar.
    match room.checked_sub(ROOM_FOR_WORDS).filter(|&width| width >= 10) {
        Some(width) => format!("{games:>9} {} {result}", graph::results(&point.tally, width)),
        None => format!("{games:>6} {result}"),
    }
}

fn learner_for(rules: Rules) -> Learner {
    if rules.size().area() <= MOST_CELLS_FOR_A_TABLE { Learner::Table } else { Learner::Network }
}

fn teach(rules: Rules, stop: &StopFlag, points: Sender<Point>) -> anyhow::Result<()> {
    let (began, path, learner) = (Instant::now(), file_for(rules)?, learner_for(rules));
    let resume = path.exists().then(|| AgentFile::new(path).agent()).transpose()?;
    let settings = Settings {
        rules,
        learner: resume.is_none().then_some(learner),
        resume,
        time: (learner == Learner::Network).then_some(NETWORKS_LESSON),
        seed: rand::random::<u32>().into(),
        has_curve: true,
        ..Settings::default()
    };
    let mut run = Run::new(settings, began)?;
    let trained = run.train(stop, &mut Reporter(points));
    Writer::new(false).write_state(&name_for(rules), &run.best_agent().to_bytes())?;
    Ok(trained?)
}

struct Reporter(Sender<Point>);

impl Observer for Reporter {
    fn on_progress(&self, _: f64) {}

    fn on_point(&mut self, point: &Point) {
        let _ = self.0.send(point.clone());
        thread::sleep(PAUSE_AFTER_A_TEST);
    }
}
