//! Staying in a room, over as many connections as that takes.

use std::io;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use noughts_page::{RoomAsk, Update, Wish};
use noughts_words::Phrase;
use tokio::runtime::{self, Runtime};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;
use tokio::time::sleep;

use crate::connection::Connection;
use crate::{Ticket, Trouble};

const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(3);
/// How long someone who leaves waits for their last move to arrive.
const TIME_TO_LEAVE: Duration = Duration::from_secs(2);

/// What a room has to tell.
#[derive(Debug)]
pub enum News {
    /// How things now stand. After a lost connection, this also means that it is back.
    Update(Box<Update>),
    /// The oldest request has been dealt with, and any update that it caused has been told.
    Answered(Option<Phrase>),
    /// The connection is lost. It is tried again, unless the server has refused.
    Lost(Trouble),
}

/// A room that has been entered, and is not yet being listened to.
pub struct Entered {
    runtime: Runtime,
    connection: Connection,
    ticket: Ticket,
}

/// The way to a room. Dropping it leaves.
pub struct Link {
    requests: Option<(UnboundedSender<RoomAsk>, oneshot::Sender<()>)>,
    thread: Option<JoinHandle<()>>,
}

impl Ticket {
    /// Tries once, and returns how things stand in the room.
    pub fn enter(self) -> Result<(Entered, Box<Update>), Trouble> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|why| Trouble::Broken(Phrase::text(why)))?;
        let (connection, update) = runtime.block_on(Connection::enter(&self))?;
        // A room that has been removed must not come back as an empty one, nor a freed seat be retaken.
        let room = update.room.as_ref().map_or(self.room, |it| it.id);
        let ticket = Self { room, create: None, wish: Wish::Visit, ..self };
        Ok((Entered { runtime, connection, ticket }, update))
    }
}

impl Entered {
    /// The link that carries this seat to another device.
    pub fn private_link(&self, page: &str) -> String {
        self.ticket.room.private_link(page, self.ticket.secret)
    }

    /// `tell` is called on a new thread.
    pub fn listen(self, tell: impl Fn(News) + Send + 'static) -> io::Result<Link> {
        let Self { runtime, connection, ticket } = self;
        let ((sender, requests), (leaving, left)) = (unbounded_channel(), oneshot::channel());
        let mut stay = Stay { ticket, requests, unanswered: None, tell: Box::new(tell) };
        let thread = thread::Builder::new().spawn(move || {
            runtime.block_on(async {
                let give_up = async {
                    let _ = left.await;
                    sleep(TIME_TO_LEAVE).await;
                };
                tokio::select! {
                    () = stay.keep_up(connection) => {}
                    () = give_up => {}
                }
            });
            // A search for the server's address may still be under way.
            runtime.shutdown_background();
        })?;
        Ok(Link { requests: Some((sender, leaving)), thread: Some(thread) })
    }
}

impl Link {
    /// Each request gets one [`News::Answered`], in order.
    pub fn ask(&self, ask: RoomAsk) {
        // If the thread has ended, why has been told already.
        let _ = self.requests.as_ref().map(|(requests, _)| requests.send(ask));
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.requests = None;
        self.thread.take().map(JoinHandle::join);
    }
}

struct Stay {
    ticket: Ticket,
    requests: UnboundedReceiver<RoomAsk>,
    /// Requests go one at a time, and this one goes again on each new connection.
    unanswered: Option<RoomAsk>,
    tell: Box<dyn Fn(News) + Send>,
}

impl Stay {
    async fn keep_up(&mut self, mut connection: Connection) {
        while let Err(trouble) = self.converse(&mut connection).await {
            let is_final = matches!(trouble, Trouble::Refused(_));
            (self.tell)(News::Lost(trouble));
            if is_final {
                return;
            }
            match self.reconnect().await {
                Some(next) => connection = next,
                None => return,
            }
        }
    }

    /// Returns once the link is dropped and all its requests are answered.
    async fn converse(&mut self, connection: &mut Connection) -> Result<(), Trouble> {
        let mut awaited = None;
        loop {
            if let (None, Some(ask)) = (awaited, &self.unanswered) {
                awaited = Some(connection.send(ask.clone()).await?);
            }
            tokio::select! {
                ask = self.requests.recv(), if awaited.is_none() => match ask {
                    Some(ask) => self.unanswered = Some(ask),
                    None => return Ok(()),
                },
                reply = connection.receive() => match reply? {
                    None => connection.ping().await?,
                    Some(reply) => {
                        reply.update.into_iter().for_each(|it| (self.tell)(News::Update(it)));
                        if awaited.take_if(|id| reply.to == Some(*id)).is_some() {
                            self.unanswered = None;
                            (self.tell)(News::Answered(reply.refusal));
                        }
                    }
                },
            }
        }
    }

    async fn reconnect(&self) -> Option<Connection> {
        let mut pause = FIRST_RETRY;
        while !self.requests.is_closed() || self.unanswered.is_some() {
            sleep(pause).await;
            pause = SLOWEST_RETRY.min(pause * 2);
            match Connection::enter(&self.ticket).await {
                Ok((connection, update)) => {
                    (self.tell)(News::Update(update));
                    return Some(connection);
                }
                Err(Trouble::Broken(_)) => {}
                Err(refused) => {
                    (self.tell)(News::Lost(refused));
                    break;
                }
            }
        }
        None
    }
}
