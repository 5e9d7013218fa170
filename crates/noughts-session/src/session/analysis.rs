//! The analysis board: a copy of the game, on which either side can move while the engine watches.

use noughts_core::{Cell, Game, MoveError};

use super::{Mode, Session};
use crate::{AnalysisView, Appraisal, Command, Refusal, Standing};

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

    /// Whether `command` would be carried out, unless it is not for this board at all.
    pub(super) fn check(&self, command: Command) -> Option<Result<(), Refusal>> {
        let length = self.game.moves().len();
        let objection = match (command, self.length_after(command)) {
            (Command::Play(_), _) => self.game.outcome().map(|_| Refusal::LineIsOver),
            // These would be taken to mean the line on show, and not the game behind it.
            (Command::Hint | Command::Values(_) | Command::Retry(_), _)
            | (Command::Resign | Command::Draw | Command::Threats, _) => {
                Some(Refusal::AnalysisIsOpen)
            }
            (Command::Show(_), Some(wanted)) => {
                (wanted > self.line().len()).then_some(Refusal::NoSuchMoveInLine)
            }
            (_, Some(0)) if length == 0 => Some(Refusal::NoEarlierMove),
            (_, Some(wanted)) => {
                (wanted > length && length == self.line().len()).then_some(Refusal::NoLaterMove)
            }
            (_, None) => return None,
        };
        Some(objection.map_or(Ok(()), Err))
    }

    /// The first moves of the lines that go on from here, if they part here.
    fn branches(&self) -> Vec<Cell> {
        let onward = self.lines.iter().filter_map(|line| line.strip_prefix(self.game.moves()));
        let mut cells: Vec<Cell> = onward.filter_map(|rest| rest.first().copied()).collect();
        cells.sort_unstable();
        cells.dedup();
        if cells.len() > 1 { cells } else { Vec::new() }
    }

    /// Carries out `command` if it moves along a line, and says whether it did.
    pub(super) fn execute(&mut self, command: Command) -> Result<bool, MoveError> {
        match (command, self.length_after(command)) {
            (Command::Play(cell), _) => self.play(cell)?,
            (_, Some(length)) => self.go_to(length),
            _ => return Ok(false),
        }
        (self.appraisal, self.is_appraised) = (None, false);
        Ok(true)
    }

    pub(super) fn view(&self) -> AnalysisView {
        let position = self.game.position();
        let standing = match (position.outcome(), &self.appraisal) {
            (Some(outcome), _) => Standing::Over(outcome),
            (None, Some(appraisal)) => appraisal.standing(position.to_move()),
            (None, None) => Standing::Thinking,
        };
        AnalysisView {
            number: position.mark_count(),
            mover: position.outcome().is_none().then_some(position.to_move()),
            standing,
            chance_of_o: standing.chance_of_o(),
            depth: self.appraisal.as_ref().map_or(0, |appraisal| appraisal.depth),
            candidates: self.appraisal.iter().flat_map(|it| it.moves.clone()).collect(),
            branches: self.branches(),
        }
    }
}

impl Session {
    /// Opens the analysis board at the position on show.
    pub(super) fn open_analysis(&mut self) {
        if !matches!(self.mode, Mode::Analysing(_)) {
            self.mode = Mode::Analysing(AnalysisBoard::new(&self.game, &self.game_on_show()));
        }
    }

    pub(super) const fn watch_analysis(&mut self, is_watched: bool) {
        if let Mode::Analysing(board) = &mut self.mode {
            board.is_watched = is_watched;
        }
    }
}
