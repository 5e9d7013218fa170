//! One page's socket, its game and the thinking for it.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::response::Response;
use noughts_page::{Reaction, Visit};

use crate::Shared;
use crate::client::Client;
use crate::jobs::Jobs;
use crate::socket::{self, Ending, Socket};

/// A game is resumed by one message, with all its variations and comments.
const LARGEST_MESSAGE: usize = 512 << 10;

pub(crate) async fn open(
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
    request: Request,
) -> Response {
    socket::accept(
        request,
        LARGEST_MESSAGE,
        shared.closing.subscribe(),
        move |mut socket| async move {
            let Err(ending) = converse(&mut socket, &shared, client).await;
            socket.close(ending).await;
        },
    )
}

/// A job that can't be done ends the socket, with the reason. The page then opens its game on a new
/// one, which asks again, and so it is never left waiting.
async fn converse(
    socket: &mut Socket,
    shared: &Arc<Shared>,
    client: Client,
) -> Result<Infallible, Ending> {
    let mut visit = Visit::new(rand::random(), shared.agents.clone());
    let mut jobs = Jobs::new(shared.clone(), client);
    loop {
        let reaction = tokio::select! {
            incoming = socket.receive() => match socket.request_in(incoming?).await? {
                Some(request) => visit.receive_json(&request),
                None => continue,
            },
            answer = jobs.next_answer() => {
                let (answer, is_worth_a_reply) = answer.map_err(Ending::Failed)?;
                let reaction = visit.receive_answer(answer);
                Reaction { reply: reaction.reply.filter(|_| is_worth_a_reply), ..reaction }
            }
        };
        jobs.change(reaction.thinking);
        if let Some(reply) = reaction.reply {
            socket.send(&reply).await?;
        }
    }
}
