//! Going back, and starting again. A finished game is never changed: to go back from one, or to try
//! again from any move, is to start another.

use noughts_core::{Cause, Cell, Ending, Game, Milliseconds};

use super::Session;
use crate::{Event, GameId, News, Offer, Origin, Role, Score};

/// What one undo or retry took back.
#[derive(Clone, Debug, Default)]
pub(super) struct Undone {
    /// In playing order.
    moves: Vec<Cell>,
    ending: Option<Ending>,
    foul: Option<Cell>,
    /// What the turn that it broke off had taken on the clock.
    time_spent: Milliseconds,
    /// The game that was left whole, if this started another.
    parent: Option<(GameId, Origin)>,
}

impl Session {
    /// Takes in moves that were undone earlier, unless they can't all be played. Each redo then
    /// puts back a person's move and any reply to it.
    pub(super) fn restore_undone(&mut self, moves: Vec<Cell>) {
        let mut position = self.game.position().clone();
        let mut steps: Vec<Undone> = Vec::new();
        for cell in moves {
            match steps.last_mut().filter(|_| !self.is_person(position.to_move())) {
                Some(step) => step.moves.push(cell),
                None => steps.push(Undone { moves: vec![cell], ..Undone::default() }),
            }
            if position.play(cell).is_err() {
                return;
            }
        }
        self.undone = steps.into_iter().rev().collect();
    }

    /// The moves that can be put back, in playing order.
    pub(super) fn undone_moves(&self) -> Vec<Cell> {
        self.undone.iter().rev().flat_map(|undone| undone.moves.clone()).collect()
    }

    /// Forgets the undone moves if `cell` has been played in their place, but not if it is their first.
    pub(super) fn drop_replaced_moves(&mut self, cell: Cell) {
        self.undone.retain(|undone| !undone.moves.is_empty());
        match self.undone.last_mut() {
            Some(next) if next.moves[0] == cell => _ = next.moves.remove(0),
            _ => self.undone.clear(),
        }
        self.undone.pop_if(|next| next.moves.is_empty());
    }

    /// How many moves an undo by `role` would leave, if there is anything of theirs to take back.
    pub(super) fn moves_left_by_undo(&self, role: Role) -> Option<usize> {
        let moves = self.game.moves();
        let was_chosen = self.game.ending().is_some_and(|ending| ending.cause != Cause::Forfeit);
        if was_chosen || self.game.foul().is_some() {
            return Some(moves.len());
        }
        moves.iter().rposition(|&cell| match (role, self.game.position().mark_at(cell)) {
            (Role::Side(side), mark) => mark == Some(side),
            (_, mark) => mark.is_some_and(|mark| self.is_person(mark)),
        })
    }

    pub(super) fn undo(&mut self, role: Role) {
        let Some(left) = self.moves_left_by_undo(role) else { return };
        self.rewind(left, self.game.outcome().map(|_| Origin::Undo(self.id)));
    }

    pub(super) fn retry(&mut self, index: usize) {
        self.rewind(index, Some(Origin::Retry));
        self.news = Some(News::Retrying);
    }

    /// Goes back to the first `left` moves, in a new game if it has a `branch`.
    pub(super) fn rewind(&mut self, left: usize, branch: Option<Origin>) {
        let foul = self.game.foul().map(|(cell, _)| cell);
        let time_spent = self.rewind_clock(left);
        let ending = self.game.reopen();
        let mut cells: Vec<Cell> =
            (left..self.game.moves().len()).filter_map(|_| self.game.undo()).collect();
        let news = match self.offer {
            Some((by, Offer::Undo)) => News::AgreedToUndo(by.other(), cells.clone()),
            _ => News::TookBack(cells.clone()),
        };
        self.begin_turn();
        self.tell(news);
        cells.reverse();
        let parent = branch.map(|origin| self.start_another_game(origin));
        self.events.extend(parent.map(|_| Event::Branched));
        self.undone.push(Undone { moves: cells, ending, foul, time_spent, parent });
        if branch.is_some() { self.save_unless_empty() } else { self.save() }
    }

    pub(super) fn redo(&mut self) {
        let Some(Undone { moves, ending, foul, time_spent, parent }) = self.undone.pop() else {
            return;
        };
        for &cell in &moves {
            self.game.play(cell).expect("these moves were legal from here before");
        }
        if let Some(cell) = foul {
            self.game.replay(cell, true).expect("this move was a foul here before");
        }
        if let Some(ending) = ending {
            self.game.end(ending);
        }
        self.set_time_spent(time_spent);
        let branch = self.id;
        (self.id, self.origin) = parent.unwrap_or((self.id, self.origin));
        self.save();
        if self.id != branch {
            self.events.push(Event::Discard(branch));
        }
        self.begin_turn();
        self.tell(News::PutBack(moves));
    }

    pub(super) fn rematch(&mut self) {
        let position = self.game.position();
        let game = Game::new(position.rules(), position.first_mover().other());
        self.start_round(game, self.earlier_games.with(&self.game));
    }

    pub(super) fn start_round(&mut self, game: Game, earlier_games: Score) {
        (self.game, self.earlier_games) = (game, earlier_games);
        self.round += 1;
        (self.study, self.deletions) = (None, Vec::new());
        self.reset_clock();
        self.undone.clear();
        self.start_another_game(Origin::NextRound);
        self.begin_turn();
        self.tell(News::Started);
    }

    /// Returns the id and the origin of the game that is left.
    pub(super) fn start_another_game(&mut self, origin: Origin) -> (GameId, Origin) {
        let left = (self.id, self.origin);
        self.latest_id.0 += 1;
        (self.id, self.origin) = (self.latest_id, origin);
        left
    }
}
