//! The one job that a connection may have in the pool.

use std::future::pending;
use std::sync::Arc;

use noughts_page::{Cost, Job, Thinking};
use noughts_session::Answer;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::task::JoinHandle;

use crate::Shared;
use crate::client::Client;
use crate::pool::{Failure, Lane};

pub(crate) struct Jobs {
    shared: Arc<Shared>,
    client: Client,
    running: Option<RunningJob>,
}

/// Dropping this stops it.
struct RunningJob {
    /// At most one for each move of a game or round of a search, and one more.
    answers: UnboundedReceiver<Result<Answer, Failure>>,
    task: JoinHandle<()>,
}

impl Jobs {
    pub(crate) const fn new(shared: Arc<Shared>, client: Client) -> Self {
        Self { shared, client, running: None }
    }

    pub(crate) fn change(&mut self, thinking: Thinking) {
        match thinking {
            Thinking::Unchanged => {}
            Thinking::Stop => self.running = None,
            Thinking::Start(job) => self.running = Some(self.start(*job)),
        }
    }

    fn start(&self, job: Job) -> RunningJob {
        let (shared, client) = (self.shared.clone(), self.client);
        let (sender, answers) = unbounded_channel();
        // Sending fails only once the job is no longer wanted.
        let task = tokio::spawn(async move {
            let found = sender.clone();
            let reply = move |answer| drop(found.send(Ok(answer)));
            if let Err(failure) = run(job, &shared, client, reply).await {
                let _ = sender.send(Err(failure));
            }
        });
        RunningJob { answers, task }
    }

    /// The next answer, and whether it is worth a reply. Each reply holds the whole view, so part
    /// of an answer is not if more is waiting. With no job or no more to say, this waits for ever.
    pub(crate) async fn next_answer(&mut self) -> Result<(Answer, bool), Failure> {
        if let Some(job) = &mut self.running
            && let Some(answer) = job.answers.recv().await.transpose()?
        {
            let is_worth_a_reply = !answer.finding.is_partial() || job.answers.is_empty();
            return Ok((answer, is_worth_a_reply));
        }
        pending().await
    }
}

impl Drop for RunningJob {
    fn drop(&mut self) {
        self.task.abort();
    }
}

/// Runs `job` in the way that suits its cost.
async fn run(
    mut job: Job,
    Shared { pool, agents, .. }: &Shared,
    client: Client,
    reply: impl FnMut(Answer) + Send + 'static,
) -> Result<(), Failure> {
    let agents = agents.clone();
    let lane = match job.cost(&agents) {
        Cost::Slight => Lane::Quick,
        Cost::Moderate => Lane::Moderate,
        Cost::Timed(wanted) => {
            let search = move |time, stop| {
                job.question.set_time_to_search(time);
                job.run(&agents, stop, reply);
            };
            return pool.run_timed(client, wanted, search).await;
        }
        Cost::Unpredictable => {
            // The answers are held back, since those of a trial that was cut short don't count.
            let think = move |stop| {
                let mut answers = Vec::new();
                job.run(&agents, stop, |answer| answers.push(answer));
                answers
            };
            pool.run_unpredictable(client, think).await?.into_iter().for_each(reply);
            return Ok(());
        }
    };
    pool.run(client, lane, move |stop| job.run(&agents, stop, reply)).await
}
