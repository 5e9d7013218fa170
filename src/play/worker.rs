//! Does a session's thinking, on a thread of its own unless the face would only wait for that.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use noughts_core::StopFlag;
use noughts_session::{Answer, Question, Thinker};

/// Thinks about one question at a time.
pub(super) struct Worker {
    shared: Arc<Shared>,
    /// What has been asked, and not yet begun.
    question: Option<Question>,
    stop: StopFlag,
    /// Started when it is first needed, since that is a tenth of what a short game takes.
    thread: Option<Thread>,
}

type Thread = (Sender<(Question, StopFlag)>, JoinHandle<()>);

/// What both threads use.
struct Shared {
    thinker: Mutex<Thinker>,
    deliver: Box<dyn Fn(anyhow::Result<Answer>) + Send + Sync>,
}

impl Shared {
    fn answer(&self, question: &Question, stop: StopFlag) {
        let mut thinker = self.thinker.lock().unwrap_or_else(PoisonError::into_inner);
        let think = || thinker.answer(question, stop, |answer| (self.deliver)(Ok(answer)));
        if panic::catch_unwind(AssertUnwindSafe(think)).is_err() {
            (self.deliver)(Err(anyhow::anyhow!("the computer broke down")));
        }
    }
}

impl Worker {
    pub(super) fn new(
        thinker: Thinker,
        deliver: impl Fn(anyhow::Result<Answer>) + Send + Sync + 'static,
    ) -> Self {
        let shared = Arc::new(Shared { thinker: thinker.into(), deliver: Box::new(deliver) });
        Self { shared, question: None, stop: StopFlag::default(), thread: None }
    }

    /// Stops work on any earlier question. This one waits for one of the next two calls.
    pub(super) fn ask(&mut self, question: Question) {
        self.stop();
        (self.question, self.stop) = (Some(question), StopFlag::default());
    }

    /// Returns once any answer has been delivered.
    pub(super) fn think_here(&mut self) {
        self.question.take().inspect(|question| self.shared.answer(question, self.stop.clone()));
    }

    pub(super) fn think_aside(&mut self) -> io::Result<()> {
        let Some(question) = self.question.take() else { return Ok(()) };
        let thread = self.thread.take().map_or_else(|| start_thread(self.shared.clone()), Ok)?;
        let (questions, _) = self.thread.insert(thread);
        questions.send((question, self.stop.clone())).map_err(io::Error::other)
    }

    pub(super) fn stop(&mut self) {
        self.question = None;
        self.stop.raise();
    }
}

fn start_thread(shared: Arc<Shared>) -> io::Result<Thread> {
    let (questions, queue) = mpsc::channel::<(Question, StopFlag)>();
    let thread = thread::Builder::new().spawn(move || {
        for (question, stop) in queue.iter().filter(|(_, stop)| !stop.is_raised()) {
            shared.answer(&question, stop);
        }
    })?;
    Ok((questions, thread))
}

impl Drop for Worker {
    /// Waits for the thread, so that any engine it runs has ended too.
    fn drop(&mut self) {
        self.stop();
        if let Some((questions, thread)) = self.thread.take() {
            drop(questions);
            let _ = thread.join();
        }
    }
}
