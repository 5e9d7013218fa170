//! The calls that travel by HTTP, since their input may be too large for a socket.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::{Body, HttpBody};
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use noughts_page::{Agents, Service};
use noughts_words::{Phrase, phrase};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, timeout_at};

use crate::Shared;
use crate::client::Client;
use crate::connection::LONGEST_STALL;
use crate::pool::{Failure, Lane};

/// Any real game fits in this. Such an input never waits behind large ones, or is refused for them.
const SMALL_INPUT: usize = 64 << 10;
/// What all large inputs may hold at once.
const MEMORY_FOR_UPLOADS: usize = 4 * Service::LARGEST_INPUT;
const LONGEST_UPLOAD: Duration = Duration::from_secs(120);

/// The body is a phrase as JSON, which the page puts into words.
#[derive(Debug)]
pub(crate) struct Refused(pub(crate) StatusCode, pub(crate) Phrase);

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let body = serde_json::to_string(&self.1).expect("a phrase is plain data");
        (self.0, [(header::CONTENT_TYPE, "application/json")], body).into_response()
    }
}

pub(crate) async fn call(
    service: Service,
    State(shared): State<Arc<Shared>>,
    Extension(client): Extension<Client>,
    body: Body,
) -> Result<Vec<u8>, Refused> {
    let input = shared.uploads.receive(body).await?;
    let lane = lane_for(service, input.bytes.len());
    let agents = shared.agents.clone();
    let output = shared.pool.run(client, lane, move |_| input.pass_to(service, &agents)).await;
    output.map_err(failed)?.map_err(|why| Refused(StatusCode::BAD_REQUEST, why))
}

const fn lane_for(service: Service, input_length: usize) -> Lane {
    match service {
        _ if input_length > SMALL_INPUT => Lane::LargeFile,
        // Each of these trains an agent, or builds an agent or a game from someone's file.
        Service::Progress | Service::Agent | Service::Load | Service::Read | Service::ReadAs => {
            Lane::Moderate
        }
        Service::Toml | Service::Sgf | Service::Svg | Service::Games => Lane::Quick,
    }
}

/// The memory that is left for inputs, a permit for each byte.
pub(crate) struct Uploads(Arc<Semaphore>);

impl Default for Uploads {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(MEMORY_FOR_UPLOADS)))
    }
}

struct Upload {
    bytes: Vec<u8>,
    memory: OwnedSemaphorePermit,
}

impl Upload {
    fn pass_to(self, service: Service, agents: &Agents) -> Result<Vec<u8>, Phrase> {
        service.call(&self.bytes, agents)
    }
}

impl Uploads {
    /// Memory is counted as it arrives, so that merely announcing a large file holds none.
    async fn receive(&self, body: Body) -> Result<Upload, Refused> {
        let too_large = || Refused(StatusCode::PAYLOAD_TOO_LARGE, phrase!("problem-large-file"));
        let too_slow = |_| Refused(StatusCode::REQUEST_TIMEOUT, phrase!("problem-slow-file"));
        let broken = |_| Refused(StatusCode::BAD_REQUEST, phrase!("problem-broken-file"));
        if body.size_hint().lower() > Service::LARGEST_INPUT as u64 {
            return Err(too_large());
        }
        let deadline = Instant::now() + LONGEST_UPLOAD;
        let next_deadline = || deadline.min(Instant::now() + LONGEST_STALL);
        let mut upload = Upload { bytes: Vec::new(), memory: self.reserve(0)? };
        let mut chunks = body.into_data_stream();
        while let Some(chunk) =
            timeout_at(next_deadline(), chunks.next()).await.map_err(too_slow)?
        {
            let chunk = chunk.map_err(broken)?;
            let length = upload.bytes.len() + chunk.len();
            if length > Service::LARGEST_INPUT {
                return Err(too_large());
            }
            if length > SMALL_INPUT {
                upload.memory.merge(self.reserve(chunk.len())?);
            }
            upload.bytes.extend_from_slice(&chunk);
        }
        Ok(upload)
    }

    fn reserve(&self, bytes: usize) -> Result<OwnedSemaphorePermit, Refused> {
        self.0.clone().try_acquire_many_owned(bytes as u32).map_err(|_| failed(Failure::Busy))
    }
}

pub(crate) fn failed(failure: Failure) -> Refused {
    let status = match failure {
        Failure::Busy => StatusCode::TOO_MANY_REQUESTS,
        Failure::Panicked => StatusCode::INTERNAL_SERVER_ERROR,
    };
    Refused(status, Phrase::message(failure.key(), Vec::new()))
}

#[cfg(test)]
mod tests {
    use std::io;

    use axum::body::Bytes;
    use futures_util::stream;

    use super::*;

    async fn refusal(uploads: &Uploads, body: Body) -> Option<StatusCode> {
        uploads.receive(body).await.err().map(|Refused(status, _)| status)
    }

    #[test]
    fn teaching_and_reading_keep_out_of_the_quick_lane() {
        assert_eq!(lane_for(Service::Games, 0), Lane::Quick);
        assert_eq!(lane_for(Service::Progress, 50), Lane::Moderate);
        assert_eq!(lane_for(Service::Read, SMALL_INPUT), Lane::Moderate);
        assert_eq!(lane_for(Service::Read, SMALL_INPUT + 1), Lane::LargeFile);
    }

    #[tokio::test]
    async fn a_body_of_no_stated_length_is_read_only_up_to_the_limit() {
        let endless = stream::repeat_with(|| io::Result::Ok(Bytes::from_static(&[0; 4096])));
        let status = refusal(&Uploads::default(), Body::from_stream(endless)).await;
        assert_eq!(status, Some(StatusCode::PAYLOAD_TOO_LARGE));
    }

    #[tokio::test(start_paused = true)]
    async fn a_body_that_stalls_or_trickles_is_given_up() {
        let stalled = Body::from_stream(stream::pending::<io::Result<Bytes>>());
        let trickle = stream::repeat(()).then(|()| tokio::time::sleep(LONGEST_STALL / 2));
        let trickling = Body::from_stream(trickle.map(|()| io::Result::Ok("x")));
        for body in [stalled, trickling] {
            assert_eq!(refusal(&Uploads::default(), body).await, Some(StatusCode::REQUEST_TIMEOUT));
        }
    }

    #[tokio::test]
    async fn large_inputs_share_their_memory_and_small_ones_need_none() {
        let uploads = Uploads(Arc::new(Semaphore::new(3 * SMALL_INPUT)));
        let large = || Body::from(vec![0; 2 * SMALL_INPUT]);
        let held = uploads.receive(large()).await.unwrap();
        assert_eq!(refusal(&uploads, large()).await, Some(StatusCode::TOO_MANY_REQUESTS));
        assert_eq!(refusal(&uploads, Body::from(vec![0; SMALL_INPUT])).await, None);
        drop(held);
        assert_eq!(refusal(&uploads, large()).await, None);
    }
}
