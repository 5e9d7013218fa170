//! A game in progress, for every face: the line, the full screen and the page.
//!
//! A face sends a [`Session`] a [`Command`] and draws its [`View`]. The session decides everything
//! and waits for nothing. What takes time or needs the outside world comes out as an [`Event`],
//! which its host carries out: saving a game, or having a [`Thinker`] answer a [`Question`].
//!
//! This crate is part of the program's insides, and may change in any release.
//!
//! ```
//! use noughts_core::{Game, Mark, Rules};
//! use noughts_session::{Command, GameSetup, Giver, Session};
//!
//! let setup = GameSetup::for_two(Game::new(Rules::default(), Mark::O));
//! let (mut session, _) = Session::open(setup)?;
//! session.obey(Giver::Everyone, Command::Play("b2".parse()?))?;
//! assert_eq!(session.view(Giver::Everyone).status, "Move 2, X to play");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod appraisal;
mod coaching;
mod command;
mod event;
mod question;
mod ready_made;
mod session;
mod setup;
pub mod text;
mod thinker;
mod view;
pub mod words;

pub use appraisal::{Appraisal, RatedMove};
pub use coaching::{Fault, GraphPoint, Review, Sideline, SidelineKind, Verdict};
pub use command::{Command, Giver, Offer, Refusal};
pub use event::{Event, GameId, Origin, Record};
pub use question::{Answer, Finding, Question, Task, Worth};
pub use ready_made::ReadyMade;
pub use session::{Lead, Puzzling, Session};
pub use setup::{GameSetup, Limit, Score, Seat};
pub use thinker::Thinker;
pub use view::{
    AnalysisView, BoardView, CandidateView, MoveView, OfferView, OpenCommands, ReviewView,
    SideView, Turn, ValuesView, View,
};
