//! Runs a session at a terminal: it saves what the session says to, has its questions answered, and
//! keeps it in step with any room.

use std::path::Path;

use anyhow::Context;
use noughts_client::News;
use noughts_core::MoveList;
use noughts_session::{Answer, Command, Event, Giver, Refusal, Session, View};

use super::Saves;
use super::plan::{Arrival, Seated};
use super::room::Room;
use super::worker::Worker;

pub(super) struct Host {
    session: Session,
    view: View,
    saves: Saves,
    worker: Worker,
    room: Option<Room>,
}

/// What comes to a face from another thread, for its host.
pub(super) enum Delivery {
    Answer(Answer),
    Room(News),
    Failure(anyhow::Error),
}

impl Host {
    /// `deliver` is called on other threads, with what the face is to [`hear`](Self::hear).
    pub(super) fn start(
        seated: Seated,
        deliver: impl Fn(Delivery) + Clone + Send + Sync + 'static,
    ) -> anyhow::Result<Self> {
        let Seated { session, first_events, thinker, saves, arrival } = seated;
        let deliver_news = deliver.clone();
        let listen = |Arrival { entered, view, name }| -> anyhow::Result<Room> {
            let mut room =
                Room::new(entered.listen(move |it| deliver_news(Delivery::Room(it)))?, view);
            name.into_iter().for_each(|name| room.rename(name));
            Ok(room)
        };
        let room = arrival.map(listen).transpose()?;
        let worker = Worker::new(thinker, move |answer| {
            deliver(answer.map_or_else(Delivery::Failure, Delivery::Answer));
        });
        let mut host = Self { view: session.view(Giver::Everyone), session, saves, worker, room };
        host.carry_out(first_events);
        Ok(host)
    }

    pub(super) const fn view(&self) -> &View {
        &self.view
    }

    pub(super) const fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// Returns the events that are news. In a room, most of that is [heard](Self::hear) later.
    pub(super) fn send(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        // Each person in a room reviews and analyses its finished game alone.
        let is_own = command.only_looks(self.view.analysis.is_some()) && self.view.is_over()
            // Threats are on the board for all to see, and someone who can't see it needs them told.
            || matches!(command, Command::LeaveReview | Command::Threats);
        let events = match &mut self.room {
            Some(room) if !is_own => room.send(command, &self.session).map(|()| Vec::new())?,
            _ => self.session.obey(Giver::Everyone, command)?,
        };
        Ok(self.carry_out(events))
    }

    /// Returns the events that are news.
    pub(super) fn play_list(&mut self, list: &MoveList) -> Result<Vec<Event>, Refusal> {
        let events = self.session.play_list(self.giver(), list)?;
        Ok(self.carry_out(events))
    }

    fn giver(&self) -> Giver {
        self.room().map_or(Giver::Everyone, Room::giver)
    }

    /// Returns the events that are news.
    pub(super) fn hear(&mut self, delivery: Delivery) -> anyhow::Result<Vec<Event>> {
        let events = match (delivery, &mut self.room) {
            (Delivery::Answer(answer), _) => self.session.hear(answer),
            (Delivery::Room(news), Some(room)) => room.hear(news, &mut self.session)?,
            (Delivery::Room(_), None) => Vec::new(),
            (Delivery::Failure(why), _) => return Err(why),
        };
        Ok(self.carry_out(events))
    }

    /// Begins on any question, while the face goes on. A face calls this or the next before it waits.
    pub(super) fn think_aside(&mut self) -> anyhow::Result<()> {
        self.worker.think_aside().context("the computer can't start to think")
    }

    /// Returns once any question's answer has been delivered.
    pub(super) fn think_here(&mut self) {
        self.worker.think_here();
    }

    /// Returns what to say.
    pub(super) fn save_as(&mut self, path: &Path) -> anyhow::Result<String> {
        let saved = self.saves.save_as(path, &self.session.record().saved)?;
        Ok(match self.view.analysis {
            Some(_) => format!("{saved} It holds the game, and not the lines tried here."),
            None => saved,
        })
    }

    /// What is wrong with the saves or the connection just now. None of it ends the game.
    pub(super) fn troubles(&self) -> Vec<String> {
        let outage = self.room().and_then(Room::outage).map(str::to_owned);
        outage.into_iter().chain(self.saves.troubles().to_vec()).collect()
    }

    /// What to tell someone who leaves a game that they can go on with.
    pub(super) fn how_to_resume(&self) -> Option<String> {
        match &self.room {
            _ if self.view.is_over() => None,
            Some(room) if room.is_awaiting_an_answer() && room.outage().is_some() => Some(format!(
                "The last thing that you did may not have reached the server. To see: noughts join \"{}\"",
                room.link()
            )),
            Some(room) => room
                .seat()
                .map(|_| format!("Your seat is kept. To go on: noughts join \"{}\"", room.link())),
            None => (self.saves.is_kept() && !self.view.moves.is_empty())
                .then(|| "Your game is kept. To go on with it: noughts --resume".to_owned()),
        }
    }

    fn carry_out(&mut self, events: Vec<Event>) -> Vec<Event> {
        let giver = self.giver();
        let mut news = Vec::new();
        for event in events {
            match event {
                Event::Save(_) if giver == Giver::Watcher => {}
                Event::Save(record) => self.saves.update(&record),
                Event::Discard(id) => self.saves.discard(id),
                Event::Branched => {
                    let note = self.saves.note_on_branch(&self.session.record());
                    news.extend(note.map(|words| Event::Told { words, cell: None }));
                }
                Event::Think(question) => self.worker.ask(*question),
                Event::StopThinking => self.worker.stop(),
                Event::Rematched | Event::Played { .. } | Event::Told { .. } => news.push(event),
            }
        }
        self.view = self.session.view(giver);
        news
    }
}
