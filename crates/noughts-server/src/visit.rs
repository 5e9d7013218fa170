//! One page's socket, its game and the thinking for it.

use std::convert::Infallible;
use std::future::pending;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::response::Response;
use noughts_engine::Level;
use noughts_page::{Job, Thinking, Visit};
use noughts_session::{Answer, Finding, Task};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::task::JoinHandle;

use crate::Shared;
use crate::client::Client;
use crate::pool::{Failure, Lane};
use crate::socket::{self, Ending, Socket};

/// Any question about a board with no more cells than this is settled in milliseconds.
const SMALL_BOARD: usize = 9;

pub(crate) async fn open(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
    request: Request,
) -> Response {
    socket::accept(request, shared.closing.subscribe(), move |mut socket| async move {
        let Err(ending) = converse(&mut socket, &shared, client).await;
        socket.close(ending).await;
    })
}

/// A job that can't be done ends the socket, with the reason. The page then opens its game on a new
/// one, which asks again, and so it is never left waiting.
async fn converse(
    socket: &mut Socket,
    shared: &Arc<Shared>,
    client: Client,
) -> Result<Infallible, Ending> {
    let mut visit = Visit::new(rand::random(), shared.agents.clone());
    let mut job: Option<RunningJob> = None;
    loop {
        let reaction = tokio::select! {
            incoming = socket.receive() => match socket.request_in(incoming?).await? {
                Some(request) => visit.receive_json(&request),
                None => continue,
            },
            answer = next_answer(&mut job) => {
                let answer = answer.map_err(Ending::Failed)?;
                let is_partial = matches!(answer.finding, Finding::Verdict(..) | Finding::Outlook(_));
                let reaction = visit.hear(answer);
                // Each reply holds the whole view, so the next will say all that this one does.
                if is_partial && job.as_ref().is_some_and(|job| !job.answers.is_empty()) {
                    continue;
                }
                reaction
            }
        };
        match reaction.thinking {
            Thinking::Unchanged => {}
            Thinking::Stop => job = None,
            Thinking::Start(next) => job = Some(RunningJob::start(*next, shared.clone(), client)),
        }
        if let Some(reply) = reaction.reply {
            socket.send(&reply).await?;
        }
    }
}

/// A job in the pool. Dropping this stops it.
struct RunningJob {
    /// At most one for each move of a game or round of a search, and one more.
    answers: UnboundedReceiver<Result<Answer, Failure>>,
    task: JoinHandle<()>,
}

impl RunningJob {
    fn start(job: Job, shared: Arc<Shared>, client: Client) -> Self {
        let (sender, answers) = unbounded_channel();
        // Sending fails only once the job is no longer wanted.
        let task = tokio::spawn(async move {
            let (lane, found, agents) = (lane_for(&job), sender.clone(), shared.agents.clone());
            let think = move |stop| job.run(&agents, stop, |answer| drop(found.send(Ok(answer))));
            if let Err(failure) = shared.pool.run(client, lane, think).await {
                let _ = sender.send(Err(failure));
            }
        });
        Self { answers, task }
    }
}

impl Drop for RunningJob {
    fn drop(&mut self) {
        self.task.abort();
    }
}

/// Waits for ever if there is no job, or it has no more to say.
async fn next_answer(job: &mut Option<RunningJob>) -> Result<Answer, Failure> {
    if let Some(job) = job
        && let Some(answer) = job.answers.recv().await
    {
        return answer;
    }
    pending().await
}

fn lane_for(Job { question, .. }: &Job) -> Lane {
    let never_searches =
        |name| [Level::Random, Level::Easy, Level::Medium].iter().any(|it| it.name() == name);
    match &question.task {
        // A puzzle that a board doesn't have is looked for at length, however small the board.
        Task::Puzzle(_) => Lane::Review,
        _ if question.game.position().rules().size().area() <= SMALL_BOARD => Lane::Quick,
        Task::Move(name) if never_searches(name.as_str()) => Lane::Quick,
        Task::Move(_) | Task::Hint | Task::Values | Task::Defend(_) => Lane::Search,
        Task::Review | Task::Analysis => Lane::Review,
    }
}
