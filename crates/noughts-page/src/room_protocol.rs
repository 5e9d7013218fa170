//! The messages of a room's socket, `api/room?room=ID`. The page and `noughts join` both speak it.
//!
//! A client makes up its own secret, and a new room's id too. So a request whose reply is lost can
//! simply be sent again, and a proxy can pick a room's server before the room exists. Every change
//! goes to every client as a whole [`Update`](crate::Update), so none can be left half informed.

use noughts_core::{ByMark, Mark};
use noughts_session::{Command, View};
use noughts_words::{Narrator, Phrase, phrase};
use serde::{Deserialize, Serialize};

use crate::{RoomId, Token};

/// A message to a room. Each gets exactly one [`Reply`](crate::Reply).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomRequest {
    /// Its reply repeats this.
    pub id: u64,
    /// What is wanted.
    pub ask: RoomAsk,
}

/// What can be asked of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum RoomAsk {
    /// The first message on each connection. The client has any seat that `secret` holds, and takes
    /// the first one in a room that it makes.
    Enter {
        /// What the client will hold its seat by.
        secret: Token,
        /// A query such as `size=15&first=x`, to make the room from if it isn't there.
        create: Option<String>,
        /// What else it wants.
        #[serde(default)]
        wish: Wish,
    },
    /// Gives the room's session a command, unless the room has moved on since the client saw it.
    /// That is what makes a command that is sent twice count once. A review, an analysis and the
    /// threats are the client's own, and last as long as its connection. A move takes a free seat.
    Command {
        /// What is wanted.
        command: Command,
        /// The [`RoomView::version`] that the client saw.
        version: u64,
        /// The [`RoomView::offers`] that the client saw.
        #[serde(default)]
        offers: u64,
    },
    /// Changes what the client's own side is called.
    Rename(String),
    /// Does something about a seat.
    Seat(SeatAsk),
}

/// What a client enters a room for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Wish {
    /// To take any free seat.
    #[default]
    Join,
    /// To be there. Chat programs and mail scanners open links too, so this takes no free seat.
    Visit,
    /// To be told once how things stand, unseen by the others.
    Glance,
}

/// What can be done about a room's seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum SeatAsk {
    /// Takes the free one.
    Join,
    /// Frees the guest's, for the host, until the guest has played.
    Free,
    /// Ends the game with no result, once the other side has been away for a minute.
    CallOff,
    /// Wins it, once they have left their move unplayed for a day.
    Claim,
}

/// How long the other side has been away from an unfinished game, and what may be done about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Absence {
    /// In seconds.
    pub length: u64,
    /// Whether [`SeatAsk::CallOff`] would be carried out.
    pub can_call_off: bool,
    /// The same for [`SeatAsk::Claim`].
    pub can_claim: bool,
}

/// What one client knows of its room, besides the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomView {
    /// What to ask for it by from now on.
    pub id: RoomId,
    /// The seat that the client could take, if it has none.
    pub free_seat: Option<Mark>,
    /// Whether [`SeatAsk::Free`] would be carried out.
    pub can_free: bool,
    /// The other side's, for someone with a seat.
    pub absence: Option<Absence>,
    /// The client's side, unless it is watching.
    pub seat: Option<Mark>,
    /// Whether each side is there.
    pub presence: ByMark<Presence>,
    /// The same for this client, as a sentence or two: `You are O. X is away.`
    pub company: Phrase,
    /// Goes up whenever the game changes, and survives a restart.
    pub version: u64,
    /// Changes whenever an offer is made or ends.
    pub offers: u64,
    /// The address to share. It holds no right to a seat.
    pub link: String,
    /// Why no other device can open the link, if none can.
    pub link_warning: Option<Phrase>,
}

impl RoomView {
    /// What someone in `seat` is told of who is there.
    pub fn company(
        seat: Option<Mark>,
        presence: ByMark<Presence>,
        absence: Option<Absence>,
        view: &View,
    ) -> Phrase {
        let narrator = Narrator::of(view);
        let about = |mark: Mark| {
            let (player, presence) = (narrator.player(mark), Phrase::choice(presence[mark]));
            phrase!("room-presence", player, presence)
        };
        let free = Mark::BOTH.into_iter().find(|&mark| presence[mark] == Presence::Vacant);
        let away_for = |mark: Mark| {
            let (player, minutes) = (narrator.player(mark), absence?.length / 60);
            let (count, unit) = match minutes {
                0 => return None,
                1..120 => (minutes, "minutes"),
                120..2880 => (minutes / 60, "hours"),
                _ => (minutes / 1440, "days"),
            };
            Some(phrase!("room-away-for", player, count, unit))
        };
        Phrase::sentences(match (seat, free) {
            (Some(mark), _) => {
                vec![
                    phrase!("room-seated", mark),
                    away_for(mark.other()).unwrap_or_else(|| about(mark.other())),
                ]
            }
            (None, Some(mark)) => vec![phrase!("room-seat-is-free", mark), about(mark.other())],
            (None, None) => vec![phrase!("room-watching"), about(Mark::O), about(Mark::X)],
        })
    }
}

/// Whether a side is at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Presence {
    /// Nobody has taken the seat yet.
    Vacant,
    /// Its holder has no connection.
    Away,
    /// Its holder has a connection.
    Here,
}
