//! All that a game at a terminal starts from. The flags make a plan, and so does the menu.

use std::num::NonZeroUsize;

use noughts_arena::Who;
use noughts_client::Entered;
use noughts_core::{ByMark, Limits, Mark, Player, RowsFrom, SavedGame};
use noughts_engine::Coach;
use noughts_page::{RoomView, Update};
use noughts_session::{Event, GameSetup, Score, Seat, Session, Thinker, usual_limits};
use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{PlayerChoice, Saves, room};
use crate::exit::bad_input;
use crate::flags;

/// What a [`Plan::guest`] is called.
const GUEST: &str = "python";

pub(crate) struct Plan {
    /// Its seats and the coach's limits are filled in last, from the players and the pace.
    pub(crate) setup: GameSetup,
    pub(crate) players: ByMark<PlayerChoice>,
    pub(crate) pace: Pace,
    /// Plays X, for a program that has embedded this one.
    pub(crate) guest: Option<Box<dyn Player>>,
}

/// How long computers may think.
pub(crate) struct Pace {
    pub(crate) limits: Limits,
    /// For another program, whose nodes can't be counted.
    pub(crate) clock: Limits,
    /// One for each core, unless it is given.
    pub(crate) threads: Option<NonZeroUsize>,
}

impl Pace {
    pub(crate) fn limits_for(&self, who: &Who) -> Limits {
        if matches!(who, Who::Engine(_)) { &self.clock } else { &self.limits }.clone()
    }
}

/// A plan with its players in their seats. Nothing that is left to do can be refused.
pub(crate) struct Seated {
    pub(super) session: Session,
    pub(super) first_events: Vec<Event>,
    pub(super) thinker: Thinker,
    pub(super) saves: Saves,
    pub(super) arrival: Option<Arrival>,
}

/// A room that has just been entered.
pub(super) struct Arrival {
    pub(super) entered: Entered,
    pub(super) view: RoomView,
    /// What to be called there from now on.
    pub(super) name: Option<String>,
}

impl Seated {
    /// The game in a room, as its first `update` has it.
    pub(crate) fn in_room(
        entered: Entered,
        update: Update,
        name: Option<String>,
        rows_from: RowsFrom,
    ) -> anyhow::Result<Self> {
        let (lead, view) = room::lead_in(update)?;
        let people = ByMark::from_fn(|_| Some(PlayerChoice::Person));
        let mut plan = Plan::resuming(lead.saved.clone(), lead.score, &people)?;
        plan.setup.rows_from = rows_from;
        let mut seated = plan.seat(Saves::new(false), flags::rng(None)?)?;
        room::follow(&mut seated.session, lead)?;
        Ok(Self { arrival: Some(Arrival { entered, view, name }), ..seated })
    }
}

impl Plan {
    pub(crate) fn new(setup: GameSetup, players: ByMark<PlayerChoice>) -> Self {
        let pace = Pace { limits: usual_limits(), clock: usual_limits(), threads: None };
        Self { setup, players, pace, guest: None }
    }

    /// Goes on with `saved`. A player who is `chosen` takes the place of the one that it names.
    pub(crate) fn resuming(
        saved: SavedGame,
        score: Score,
        chosen: &ByMark<Option<PlayerChoice>>,
    ) -> anyhow::Result<Self> {
        let player = |mark| chosen[mark].clone().map_or_else(|| saved_player(&saved, mark), Ok);
        let players = ByMark { o: player(Mark::O)?, x: player(Mark::X)? };
        let (names, numbering) =
            (saved.names.map(ByMark::from), saved.numbering.unwrap_or_default());
        Ok(Self::new(
            GameSetup { names, numbering, score, ..GameSetup::for_two(saved.game) },
            players,
        ))
    }

    /// Reads any agents, and starts any engines.
    pub(crate) fn seat(self, saves: Saves, mut rng: Xoshiro256PlusPlus) -> anyhow::Result<Seated> {
        let Self { setup, players, pace, guest } = self;
        let rules = setup.game.position().rules();
        let mut seats = players.as_ref().map(|player| match player.computer() {
            Some(who) => Seat::Computer { name: who.to_string(), limits: pace.limits_for(who) },
            None => Seat::Person,
        });
        if guest.is_some() {
            seats.x = Seat::Computer { name: GUEST.to_owned(), limits: pace.limits.clone() };
        }
        let setup = GameSetup { seats, coach_limits: pace.limits, ..setup };
        let (session, first_events) = Session::open(setup).map_err(bad_input)?;

        let mut player = |mark: Mark| -> anyhow::Result<Option<Box<dyn Player>>> {
            let who = players[mark].computer();
            who.map(|who| who.player(rules, rng.next_u64())).transpose().map_err(bad_input)
        };
        let players = ByMark { o: player(Mark::O)?, x: guest.or(player(Mark::X)?) };
        // On 3x3, to count the cores would take longer than to think.
        let threads = pace.threads.or_else(|| (rules.size().area() > 9).then(flags::all_cores));
        let thinker = Thinker::new(players, Coach::new(rng.next_u64()), rng)
            .with_threads(threads.unwrap_or(NonZeroUsize::MIN));
        Ok(Seated { session, first_events, thinker, saves, arrival: None })
    }
}

/// A finished game is opened to be looked at, so a player who can't be had gives way to a person.
fn saved_player(saved: &SavedGame, mark: Mark) -> anyhow::Result<PlayerChoice> {
    let Some(name) = &saved.players[mark.index()] else { return Ok(PlayerChoice::Person) };
    let player = player_in_file(name, mark);
    if saved.game.outcome().is_some() {
        let can_play = |it: &PlayerChoice| it.computer().is_none_or(|who| who.own_rules().is_ok());
        return Ok(player.ok().filter(can_play).unwrap_or(PlayerChoice::Person));
    }
    player
        .map_err(|why| bad_input(format!("in the saved game's `players.{}`, {why}", mark.letter())))
}

/// A file may have come from anyone, so it never gets to start a program.
fn player_in_file(name: &str, mark: Mark) -> Result<PlayerChoice, String> {
    // No file can hold it, so a person takes its seat.
    if name == GUEST {
        return Ok(PlayerChoice::Person);
    }
    match name.parse()? {
        PlayerChoice::Computer(Who::Engine(_)) => Err(format!(
            "there is an engine, and a file never starts a program; name the player again, \
             as in --{} engine:COMMAND",
            mark.letter()
        )),
        player => Ok(player),
    }
}
