//! The analysis board: a copy of the game, on which either side can move while the engine watches.

use noughts_core::{Cell, Game, Mark, MoveError, Outcome};

use super::Session;
use crate::coaching::move_number;
use crate::{AnalysisView, Appraisal, CandidateView, Command, RatedMove, Refusal, words};

#[derive(Clone, Debug)]
pub(super) struct AnalysisBoard {
    pub(super) game: Game,
    /// Every line that has been tried, from the game's start. Stepping on follows the last.
    lines: Vec<Vec<Cell>>,
    appraisal: Option<Appraisal>,
    is_appraised: bool,
    is_watched: bool,
}

impl AnalysisBoard {
    /// At `shown`, which has the same start as `game`.
    fn new(game: &Game, shown: &Game) -> Self {
        let mut board = Self {
            game: Game::from(game.start().clone()),
            lines: vec![game.moves().to_vec()],
            appraisal: None,
            is_appraised: false,
            is_watched: true,
        };
        shown.moves().iter().for_each(|&cell| board.play(cell).expect("a game is legal"));
        board
    }

    /// The moves so far, and those that stepping on would play.
    pub(super) fn line(&self) -> &[Cell] {
        self.lines.last().expect("the game itself is a line")
    }

    pub(super) fn needs_thought(&self) -> bool {
        self.is_watched && !self.is_appraised && self.game.outcome().is_none()
    }

    pub(super) fn learn(&mut self, appraisal: Appraisal, is_final: bool) {
        // After a rest the search starts again, and for a while knows less than is on show.
        let is_behind = |known: &Appraisal| appraisal.depth < known.depth;
        if is_final || !self.appraisal.as_ref().is_some_and(is_behind) {
            (self.appraisal, self.is_appraised) = (Some(appraisal), is_final);
        }
    }

    /// A move that has been tried from here before brings back the rest of its line.
    fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.game.play(cell)?;
        let moves = self.game.moves();
        let line = match self.lines.iter().rposition(|line| line.starts_with(moves)) {
            Some(known) => self.lines.remove(known),
            None => moves.to_vec(),
        };
        self.lines.retain(|other| !line.starts_with(other));
        self.lines.push(line);
        Ok(())
    }

    fn go_to(&mut self, length: usize) {
        while self.game.moves().len() > length {
            self.game.undo();
        }
        let ahead = self.line()[self.game.moves().len()..length.min(self.line().len())].to_vec();
        for cell in ahead {
            self.game.play(cell).expect("a line is legal");
        }
    }

    /// How many moves `command` would leave played, if it steps along the line.
    fn length_after(&self, command: Command) -> Option<usize> {
        let length = self.game.moves().len();
        match command {
            Command::Undo => Some(length.saturating_sub(1)),
            Command::Redo => Some(length + 1),
            Command::Step(moves) => Some(length.saturating_add_signed(moves)),
            Command::Show(number) => Some(number.saturating_sub(self.game.start().mark_count())),
            _ => None,
        }
    }

    /// Whether `command` would be obeyed, unless it is not for this board at all.
    pub(super) fn check(&self, command: Command) -> Option<Result<(), Refusal>> {
        let length = self.game.moves().len();
        let objection = match (command, self.length_after(command)) {
            (Command::Play(_), _) => self.game.outcome().map(|_| "this line is over; step back"),
            // These would be taken to mean the line on show, and not the game behind it.
            (Command::Hint | Command::Values(_) | Command::Retry(_), _)
            | (Command::Resign | Command::Draw | Command::Threats, _) => {
                Some("leave the analysis first")
            }
            (Command::Show(_), Some(wanted)) => {
                (wanted > self.line().len()).then_some("this line has no such move")
            }
            (_, Some(0)) if length == 0 => Some("there is no earlier move"),
            (_, Some(wanted)) => (wanted > length && length == self.line().len())
                .then_some("there is no later move in this line"),
            (_, None) => return None,
        };
        Some(objection.map_or(Ok(()), |clause| Err(Refusal::because(clause))))
    }

    /// The first moves of the lines that go on from here, if they part here.
    fn branches(&self) -> Vec<Cell> {
        let onward = self.lines.iter().filter_map(|line| line.strip_prefix(self.game.moves()));
        let mut cells: Vec<Cell> = onward.filter_map(|rest| rest.first().copied()).collect();
        cells.sort_unstable();
        cells.dedup();
        if cells.len() > 1 { cells } else { Vec::new() }
    }
}

impl Session {
    /// Opens the analysis board at the position on show.
    pub(super) fn open_analysis(&mut self) {
        if self.analysis.is_none() {
            let shown = self.coaching.review().map(|review| review.game_on_show(&self.game));
            self.leave_review();
            self.analysis =
                Some(AnalysisBoard::new(&self.game, shown.as_ref().unwrap_or(&self.game)));
        }
    }

    pub(super) fn watch_analysis(&mut self, is_watched: bool) {
        self.analysis.iter_mut().for_each(|board| board.is_watched = is_watched);
    }

    /// Carries out `command` on any analysis board, and says whether it was for that. One that is
    /// for the game itself closes the board.
    pub(super) fn obey_in_analysis(&mut self, command: Command) -> Result<bool, Refusal> {
        let (rows_from, size) = (self.rows_from(), self.game.start().size());
        let Some(board) = &mut self.analysis else { return Ok(false) };
        match (command, board.length_after(command)) {
            (Command::Play(cell), _) => {
                board.play(cell).map_err(|why| Refusal::because(why.counting(rows_from, size)))?;
            }
            (_, Some(length)) => board.go_to(length),
            (Command::Analyse | Command::Watch(_), _) => return Ok(false),
            _ => {
                self.analysis = None;
                return Ok(false);
            }
        }
        (board.appraisal, board.is_appraised) = (None, false);
        self.stop_thinking();
        Ok(true)
    }

    pub(super) fn analysis_view(&self, board: &AnalysisBoard) -> AnalysisView {
        let (position, played) = (board.game.position(), board.game.moves().len());
        let (mover, number) = (position.to_move(), move_number(&board.game, played));
        let (chance_of_o, standing) = match (position.outcome(), &board.appraisal) {
            (Some(Outcome::Draw), _) => (Some(50), words::result(&board.game)),
            (Some(Outcome::Won(winner)), _) => {
                (Some(if winner == Mark::O { 100 } else { 0 }), words::result(&board.game))
            }
            (None, Some(appraisal)) => appraisal.standing(mover),
            (None, None) => (None, "Thinking.".to_owned()),
        };
        let candidate = |rated: &RatedMove| CandidateView {
            cell: rated.cell,
            worth: rated.worth,
            percent: rated.percent,
            rating: rated.rating(),
            words: rated.words(position, self.rows_from()),
        };
        let mover = position.outcome().is_none().then_some(mover);
        AnalysisView {
            number: number - 1,
            mover,
            status: match mover {
                Some(mover) => format!("Analysis: move {number}, {mover} to play"),
                None => "Analysis: the end of the line".to_owned(),
            },
            chance_of_o,
            standing,
            depth: board.appraisal.as_ref().map_or(0, |appraisal| appraisal.depth),
            candidates: board.appraisal.iter().flat_map(|it| &it.moves).map(candidate).collect(),
            branches: board.branches(),
        }
    }
}
