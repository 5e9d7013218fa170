//! The state of a game in progress. Each command is first [checked](permission), then carried out,
//! and then the session [asks](Session::ask_what_is_needed) for whatever thinking that calls for.

mod analysis;
mod coach;
mod display;
mod follow;
mod history;
mod news;
mod offers;
mod permission;
mod puzzle;
mod review;
mod thinking;

use noughts_core::{
    ByMark, Cell, Ending, Game, Mark, MoveError, MoveList, Notation, NumberingError, RowsFrom,
    SavedGame,
};

use self::analysis::AnalysisBoard;
use self::coach::Coaching;
pub use self::follow::Lead;
use self::history::Undone;
pub use self::puzzle::Puzzling;
use self::review::OpenReview;
use crate::text::printable;
use crate::{
    Command, Event, GameId, GameSetup, Giver, Limit, Offer, Origin, Record, Refusal, Score, Seat,
    Task, Turn, words,
};

/// A game in progress, and the rematches after it.
#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    id: GameId,
    origin: Origin,
    latest_id: GameId,
    seats: ByMark<Seat>,
    names: Option<ByMark<String>>,
    notation: Notation,
    shows_numbers: bool,
    /// Without the present game, whose result can still be taken back.
    earlier_games: Score,
    round: u32,
    /// What each undo took back, until something else happens.
    undone: Vec<Undone>,
    offer: Option<(Mark, Offer)>,
    news: String,
    /// Whether the ending has been told with its reason, which a saved game doesn't hold.
    is_ending_told: bool,
    coaching: Coaching,
    analysis: Option<AnalysisBoard>,
    coach_limit: Limit,
    puzzling: Option<Puzzling>,
    /// What the latest question asks, while its answer is still wanted.
    awaited: Option<Task>,
    latest_question: u64,
    /// What the host is yet to be told.
    events: Vec<Event>,
}

impl Session {
    /// Starts a session. Its first events ask for a move if a computer is to make one.
    pub fn open(setup: GameSetup) -> Result<(Self, Vec<Event>), NumberingError> {
        let GameSetup {
            game,
            undone,
            seats,
            names,
            numbering,
            rows_from,
            shows_numbers,
            score,
            coach_limit,
            puzzle,
        } = setup;
        let puzzle = puzzle.filter(|puzzle| puzzle.suits(&game));
        let mut session = Self {
            notation: Notation::new(game.position().size(), numbering)?.counting(rows_from),
            shows_numbers: shows_numbers && words::has_numbers(game.position().size()),
            undone: Undone::restored(&game, undone),
            game,
            id: GameId::default(),
            origin: Origin::Setup,
            latest_id: GameId::default(),
            seats: if puzzle.is_some() { Puzzling::seats(coach_limit) } else { seats },
            names,
            earlier_games: score,
            round: 0,
            offer: None,
            news: String::new(),
            is_ending_told: false,
            coaching: Coaching::default(),
            analysis: None,
            coach_limit,
            puzzling: puzzle,
            awaited: None,
            latest_question: 0,
            events: Vec::new(),
        };
        session.begin_turn(session.opening_words());
        let events = session.conclude();
        Ok((session, events))
    }

    /// Carries out a command. A refused one changes nothing.
    pub fn obey(&mut self, giver: Giver, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(giver, command)?;
        if self.obey_in_analysis(command)? {
            return Ok(self.conclude());
        }
        match (giver, command) {
            (Giver::Side(by), Command::Undo) => self.propose(by, Offer::Undo),
            (Giver::Side(by), Command::Draw) => self.propose(by, Offer::Draw),
            (Giver::Side(by), Command::Rematch) => self.propose(by, Offer::Rematch),
            (_, Command::Accept) => self.accept(),
            (_, Command::Decline) => self.decline(giver),
            (_, Command::Play(cell)) => {
                self.check_puzzle_move(cell)?;
                self.play(cell).map_err(Refusal::because)?;
            }
            (_, Command::Undo) => self.undo(giver),
            (_, Command::Redo) => self.redo(),
            (_, Command::Resign) => self.end(Ending::resignation(self.resigner(giver))),
            (_, Command::Draw) => self.end(Ending::AGREED_DRAW),
            (_, Command::Rematch) if self.puzzling.is_some() => self.seek_puzzle(),
            (_, Command::Rematch) => self.rematch(),
            (_, Command::Retry(number)) => self.retry(self.index_of_move(number)?),
            (_, Command::Hint) => self.ask_for_hint(),
            (_, Command::Values(are_shown)) => self.show_values(are_shown),
            (_, Command::Threats) => self.tell_threats(),
            (_, Command::Review) => self.coaching.open_review(&self.game),
            (_, Command::Show(number)) => {
                let index = self.index_of_move(number)?;
                self.coaching.open_review(&self.game);
                self.coaching.in_review(|review| review.show(Some(index)));
            }
            (_, Command::Step(moves)) => self.coaching.in_review(|review| review.step(moves)),
            (_, Command::Follow(kind)) => self.coaching.in_review(|review| review.follow(kind)),
            (_, Command::NextFault) => self.coaching.in_review(OpenReview::show_next_fault),
            (_, Command::PreviousFault) => self.coaching.in_review(OpenReview::show_previous_fault),
            (_, Command::LeaveReview) => self.leave_review(),
            (_, Command::Analyse) => self.open_analysis(),
            (_, Command::Watch(is_watched)) => self.watch_analysis(is_watched),
            (_, Command::LeaveAnalysis) => self.analysis = None,
        }
        Ok(self.conclude())
    }

    /// Plays a list of moves as a person wrote it, or none of them if one is illegal.
    pub fn play_list(&mut self, giver: Giver, list: &MoveList) -> Result<Vec<Event>, Refusal> {
        if self.analysis.is_some() {
            return Err(Refusal::because("the analysis board takes one move at a time"));
        }
        if giver != Giver::Everyone || !Mark::BOTH.iter().all(|&mark| self.is_person(mark)) {
            return Err(Refusal::because(
                "a list of moves is only for two people at one device; give one move",
            ));
        }
        let mut game = self.game.clone();
        list.play_counting(self.rows_from(), &mut game)
            .map_err(|why| Refusal::because(format!("no move is played, because of {why}")))?;
        self.catch_up_with(&game);
        // Each move has asked for a save, and the last one holds them all.
        self.events.retain(|event| !matches!(event, Event::Save(_)));
        self.save();
        Ok(self.conclude())
    }

    /// The edge at which row 1 is, in all that it says.
    pub const fn rows_from(&self) -> RowsFrom {
        self.notation.rows_from()
    }

    /// Counts rows from another edge. What has been said in the old names is dropped.
    pub fn count_rows(&mut self, rows_from: RowsFrom) -> Vec<Event> {
        self.notation = self.notation.counting(rows_from);
        let analysis = self.analysis.take();
        self.begin_turn(format!("Row 1 is at the {rows_from}."));
        self.analysis = analysis;
        self.conclude()
    }

    /// Gives the sides new names, and goes on with the same game.
    pub fn rename(&mut self, names: Option<ByMark<String>>) -> Vec<Event> {
        self.names = names;
        self.save_unless_empty();
        self.conclude()
    }

    /// The present game, as it would be saved.
    pub fn record(&self) -> Record {
        let mut saved = SavedGame::new(self.game.clone());
        saved.numbering = Some(self.notation.numbering());
        saved.names = self.names.clone().map(Into::into);
        saved.players = self.seats.as_ref().map(|seat| Some(seat.name().to_owned())).into();
        Record { id: self.id, origin: self.origin, saved, score: self.earlier_games }
    }

    /// The offer that waits for an answer, and who made it.
    pub const fn offer(&self) -> Option<(Mark, Offer)> {
        self.offer
    }

    /// The present game.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The analysis board's, while that is open.
    fn game_on_show(&self) -> &Game {
        self.analysis.as_ref().map_or(&self.game, |board| &board.game)
    }

    fn turn(&self) -> Turn {
        let mover = self.game.position().to_move();
        match self.game.outcome() {
            _ if self.is_seeking_a_puzzle() => Turn::Computer(Mark::X),
            Some(outcome) => Turn::Over(outcome),
            None if self.is_person(mover) => Turn::Person(mover),
            None => Turn::Computer(mover),
        }
    }

    fn is_person(&self, mark: Mark) -> bool {
        self.seats[mark] == Seat::Person
    }

    fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let mark = self.game.position().to_move();
        let (rows_from, size) = (self.notation.rows_from(), self.game.start().size());
        self.game.play(cell).map_err(|why| why.counting(rows_from, size))?;
        self.undone.clear();
        self.events.push(Event::Played { mark, cell });
        self.save();
        self.begin_turn(format!("{mark} plays {}.", self.notation.name(cell)));
        Ok(())
    }

    fn resigner(&self, giver: Giver) -> Mark {
        let mover = self.game.position().to_move();
        match giver {
            Giver::Side(mark) => mark,
            _ if self.is_person(mover) => mover,
            _ => mover.other(),
        }
    }

    fn end(&mut self, ending: Ending) {
        self.game.end(ending);
        self.undone.clear();
        self.save();
        self.begin_turn(String::new());
    }

    fn forfeit(&mut self, why: impl std::fmt::Display) {
        let loser = self.game.position().to_move();
        self.end(Ending::forfeit(loser));
        self.is_ending_told = true;
        self.tell(format!("{loser} forfeits: {}.", printable(why)), None);
    }

    /// Forgets what belonged to the position before.
    fn begin_turn(&mut self, news: String) {
        (self.offer, self.analysis, self.is_ending_told) = (None, None, false);
        self.coaching.forget_position();
        self.stop_thinking();
        self.set_news(news);
    }

    fn save(&mut self) {
        self.events.push(Event::Save(Box::new(self.record())));
    }

    /// A game in which nothing has happened is not worth a place among the kept ones.
    fn save_unless_empty(&mut self) {
        if !self.game.moves().is_empty() || self.game.ending().is_some() {
            self.save();
        }
    }

    fn conclude(&mut self) -> Vec<Event> {
        self.ask_what_is_needed();
        std::mem::take(&mut self.events)
    }
}
