//! From a session to its [`View`].

use noughts_core::{ByMark, Cell, Mark, MoveList};

use super::Session;
use crate::coaching::move_number;
use crate::text::{printable, sentence};
use crate::{
    BoardView, Command, Giver, MoveView, OfferView, OpenCommands, Seat, SideView, ValuesView, View,
    Worth, words,
};

impl Session {
    /// What `viewer` sees.
    pub fn view(&self, viewer: Giver) -> View {
        let rules = self.game.position().rules();
        let size = rules.size();
        let score = self.earlier_games.with(self.game.outcome());
        let numbers = size.cells().filter_map(|cell| self.notation.number(cell));
        let has_values = self.coaching.shows_values && self.analysis.is_none();
        let values = self.coaching.values.as_ref().filter(|_| has_values);
        let (review, marks) = self.coaching.review().map(|it| self.review_view(it)).unzip();
        let marks = marks.or_else(|| self.analysis.is_none().then(|| self.coaching.marks.clone()));
        View {
            board: self.board(),
            marked: marks.unwrap_or_default(),
            puzzle: self.puzzle_title(),
            numbering: self.notation.numbering(),
            numbers: self.shows_numbers.then(|| numbers.collect()),
            title: format!("{size}, {} in a row{}", rules.in_a_row(), words::rule_suffix(rules)),
            goal: words::goal(rules),
            proviso: words::proviso(self.game.position()),
            sides: ByMark::from_fn(|mark| SideView {
                label: self.label(mark),
                name: self.name(mark),
                computer: self.computer(mark),
                wins: score.wins[mark],
            }),
            draws: score.draws,
            score: words::score(score, &ByMark::from_fn(|mark| self.label(mark))),
            turn: self.turn(),
            status: self.status(),
            news: self.news.clone(),
            remark: self.remark(),
            moves: self.moves(),
            move_list: MoveList::of(self.game_on_show(), self.rows_from()).to_string(),
            position: self.game_on_show().position().to_string(),
            hint: self.coaching.hint.filter(|_| self.analysis.is_none()),
            shows_values: self.coaching.shows_values,
            values: values
                .map(|it| ValuesView { cells: it.clone(), words: self.values_in_words(it) }),
            review,
            analysis: self.analysis.as_ref().map(|board| self.analysis_view(board)),
            offer: self.offer.map(|(by, offer)| OfferView {
                by,
                offer,
                words: words::offer(&self.label(by), offer),
            }),
            is_thinking: self.awaited.is_some(),
            open: self.open_commands(viewer),
        }
    }

    pub(super) fn label(&self, mark: Mark) -> String {
        match self.name(mark).or_else(|| self.computer(mark)) {
            Some(name) => format!("{name} ({mark})"),
            None => mark.to_string(),
        }
    }

    pub(super) fn opening_words(&self) -> String {
        let position = self.game.position();
        if self.game.outcome().is_some() || self.is_seeking_a_puzzle() {
            return String::new();
        }
        let start =
            (position.mark_count() == 0).then(|| format!("{} goes first.", position.to_move()));
        let parts =
            [Some(sentence(words::goal(position.rules()))), words::proviso(position), start];
        Vec::from_iter(parts.into_iter().flatten()).join(" ")
    }

    fn values_in_words(&self, worths: &[(Cell, Worth)]) -> Vec<String> {
        words::values(&Vec::from_iter(
            worths.iter().map(|&(cell, worth)| (self.notation.name(cell), worth)),
        ))
    }

    fn name(&self, mark: Mark) -> Option<String> {
        Some(self.names.as_ref()?[mark].trim()).filter(|name| !name.is_empty()).map(printable)
    }

    fn computer(&self, mark: Mark) -> Option<String> {
        match &self.seats[mark] {
            Seat::Person => None,
            Seat::Computer { name, .. } => Some(printable(name)),
        }
    }

    fn status(&self) -> String {
        let number = self.game.position().mark_count() + 1;
        match self.turn().mover() {
            _ if self.is_seeking_a_puzzle() => "Looking for a puzzle.".to_owned(),
            Some(mover) => format!("Move {number}, {} to play", self.label(mover)),
            None => words::result(&self.game),
        }
    }

    fn board(&self) -> BoardView {
        let reviewed = self.coaching.review().map(|review| review.game_on_show(&self.game));
        let game = reviewed.as_ref().unwrap_or_else(|| self.game_on_show());
        BoardView::new(game.position(), game.moves().last().copied(), self.rows_from())
    }

    fn moves(&self) -> Vec<MoveView> {
        let first = self.game.start().to_move();
        let marks = [first, first.other()].into_iter().cycle();
        let listed = |(index, (&cell, mark))| MoveView {
            number: move_number(&self.game, index),
            mark,
            cell,
            fault: self.coaching.review().and_then(|review| review.fault(index)),
        };
        let cells = self.analysis.as_ref().map_or(self.game.moves(), |board| board.line());
        cells.iter().zip(marks).enumerate().map(listed).collect()
    }

    fn open_commands(&self, viewer: Giver) -> OpenCommands {
        let is_open = |command| self.check(viewer, command).is_ok();
        let any_move = self.game_on_show().position().legal_moves().next();
        OpenCommands {
            play: any_move.is_some_and(|cell| is_open(Command::Play(cell))),
            undo: is_open(Command::Undo),
            redo: is_open(Command::Redo),
            resign: is_open(Command::Resign),
            draw: is_open(Command::Draw),
            rematch: is_open(Command::Rematch),
            accept: is_open(Command::Accept),
            hint: is_open(Command::Hint),
            values: is_open(Command::Values(true)),
            threats: is_open(Command::Threats),
            review: is_open(Command::Review),
            retry: is_open(Command::Retry(move_number(&self.game, 0))),
            analyse: is_open(Command::Analyse),
        }
    }
}
