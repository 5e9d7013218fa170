//! One room's game and seats. It has no input or output, and knows nothing of connections.

use noughts_core::{ByMark, Mark};
use noughts_page::{Token, checked_names, refusal, setup_at};
use noughts_session::{Command, GameSetup, Offer, Role, Seat, Session};
use noughts_words::{Phrase, phrase};
use sha2::{Digest, Sha256};

/// What is kept of a seat's secret, so that a copy of the database takes nobody's seat.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct SeatLock(String);

impl SeatLock {
    fn for_secret(secret: Token) -> Self {
        Self(data_encoding::HEXLOWER.encode(&Sha256::digest(secret.to_string())))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Room {
    pub(super) session: Session,
    pub(super) seats: ByMark<Option<SeatLock>>,
    /// Goes up whenever the game changes.
    pub(super) version: u64,
    /// Goes up whenever an offer is made or ends. Offers are not stored, so it starts anywhere.
    pub(super) offers: u64,
    /// From this version on, the only changes have been moves.
    only_moves_since: u64,
}

impl Room {
    /// A room with the game that `query` sets up, and nobody in it.
    pub(super) fn from_query(query: &str) -> Result<Self, Phrase> {
        Self::new(setup_at(query, &Default::default(), &mut rand::rng())?, ByMark::default(), 0)
    }

    pub(super) fn new(
        setup: GameSetup,
        seats: ByMark<Option<SeatLock>>,
        version: u64,
    ) -> Result<Self, Phrase> {
        let setup = GameSetup { seats: ByMark::from_fn(|_| Seat::Person), puzzle: None, ..setup };
        let (session, _) = Session::open(setup).map_err(Phrase::text)?;
        Ok(Self {
            session,
            seats,
            version,
            offers: rand::random::<u32>().into(),
            only_moves_since: version,
        })
    }

    /// The seat that `secret` holds, or else a free one, which it holds from now on.
    pub(super) fn seat(&mut self, secret: Token) -> Option<Mark> {
        let lock = Some(SeatLock::for_secret(secret));
        let find = |wanted| Mark::BOTH.into_iter().find(|&mark| self.seats[mark] == wanted);
        let mark = find(lock.clone()).or_else(|| find(None))?;
        self.seats[mark] = lock;
        Some(mark)
    }

    /// Carries out a command that was meant for the room as it was at `version` and `offers`. One
    /// that has been overtaken, most often by its own first copy, quietly changes nothing.
    pub(super) fn execute(
        &mut self,
        role: Role,
        command: Command,
        version: u64,
        offers: u64,
    ) -> Result<(), Phrase> {
        let open_offer = self.session.offer();
        let is_mutual =
            |offer| open_offer.is_some_and(|(by, it)| it == offer && role != Role::Side(by));
        let is_overtaken = match command {
            Command::Resign => !(self.only_moves_since..=self.version).contains(&version),
            _ if version != self.version => true,
            Command::Play(_) => false,
            Command::Rematch if is_mutual(Offer::Rematch) => false,
            _ => offers != self.offers,
        };
        if is_overtaken {
            return Ok(());
        }
        let before = self.session.game().clone();
        self.session.execute(role, command).map_err(|why| refusal(&self.session, &why))?;
        self.offers += u64::from(self.session.offer() != open_offer);
        if *self.session.game() != before {
            self.version += 1;
            if !matches!(command, Command::Play(_)) || self.session.game().outcome().is_some() {
                self.only_moves_since = self.version;
            }
        }
        Ok(())
    }

    pub(super) fn rename(&mut self, role: Role, name: String) -> Result<(), Phrase> {
        let Role::Side(mark) = role else {
            return Err(phrase!("room-watchers-have-no-name"));
        };
        let mut names = ByMark::from(self.session.record().saved.names.unwrap_or_default());
        names[mark] = name;
        self.session.rename(checked_names(names)?);
        Ok(())
    }
}
