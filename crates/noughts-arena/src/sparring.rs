//! Many games of a learner against an opponent, stepped together.

use noughts_core::{Cell, Game, Mark, MoveError, Outcome, Rules};

/// The games, each with the learner to move unless it is over.
#[derive(Clone, Debug)]
pub struct Sparring {
    rules: Rules,
    bouts: Vec<Bout>,
}

/// One of them.
#[derive(Clone, Debug)]
pub struct Bout {
    /// The game.
    pub game: Game,
    /// The learner's side.
    pub learner: Mark,
}

/// What the opponent plays in each of these games. Every move must be legal.
type Opponent<'a, E> = &'a mut dyn FnMut(&[&Game]) -> Result<Vec<Cell>, E>;

impl Bout {
    /// 1 if the learner has won, -1 if it has lost, and otherwise 0.
    pub fn reward(&self) -> f32 {
        match self.game.outcome() {
            Some(Outcome::Won(winner)) if winner == self.learner => 1.0,
            Some(Outcome::Won(_)) => -1.0,
            _ => 0.0,
        }
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Whether the learner made the first move, or is about to.
    pub fn is_learner_first(&self) -> bool {
        self.learner == self.game.start().first_mover()
    }
}

impl Sparring {
    /// So many empty boards, with the learner to start.
    pub fn new(rules: Rules, games: usize) -> Self {
        Self {
            rules,
            bouts: vec![Bout { game: Game::new(rules, Mark::O), learner: Mark::O }; games],
        }
    }

    /// The rules of every game.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The games, in order.
    pub fn bouts(&self) -> &[Bout] {
        &self.bouts
    }

    /// Puts a game in a place, with the learner as the side to move.
    pub fn set(&mut self, index: usize, game: Game) {
        self.bouts[index] = Bout { learner: game.position().to_move(), game };
    }

    /// Starts a new game at each index, in which the learner is first if the flag says so. If the
    /// opponent fails, nothing changes.
    pub fn restart<E>(
        &mut self,
        places: &[(usize, bool)],
        opponent: Opponent<'_, E>,
    ) -> Result<(), E> {
        let empty = Game::new(self.rules, Mark::O);
        let opened = places.iter().filter(|&&(_, is_first)| !is_first).count();
        let mut openings = ask(opponent, &vec![&empty; opened])?.into_iter();
        for &(index, is_first) in places {
            let Bout { game, learner } = &mut self.bouts[index];
            // Most games began on the empty board, and going back to it needs no new memory.
            while game.undo().is_some() {}
            if *game != empty {
                game.clone_from(&empty);
            }
            *learner = if is_first { Mark::O } else { Mark::X };
            if !is_first {
                play_legal(game, openings.next());
            }
        }
        Ok(())
    }

    /// The first game that goes on and whose move can't be played, with the reason.
    pub fn first_illegal(&self, moves: &[Cell]) -> Option<(usize, MoveError)> {
        let mut open =
            self.bouts.iter().zip(moves).enumerate().filter(|(_, (bout, _))| !bout.is_over());
        open.find_map(|(index, (bout, &cell))| Some((index, bout.game.position().refusal(cell)?)))
    }

    /// In each game that goes on, plays the learner's move and then the reply. An illegal move
    /// forfeits. If the opponent fails, nothing changes.
    pub fn step<E>(&mut self, moves: &[Cell], opponent: Opponent<'_, E>) -> Result<Vec<usize>, E> {
        let moved =
            Vec::from_iter((0..self.bouts.len()).filter(|&index| !self.bouts[index].is_over()));
        for &index in &moved {
            let Bout { game, learner } = &mut self.bouts[index];
            if game.play(moves[index]).is_err() {
                game.end(noughts_core::Ending::forfeit(*learner));
            }
        }
        let open = self.bouts.iter().filter(|bout| !bout.is_over());
        let replies = ask(opponent, &Vec::from_iter(open.map(|bout| &bout.game)));
        let mut replies = replies.inspect_err(|_| self.take_back(&moved))?.into_iter();
        for bout in self.bouts.iter_mut().filter(|bout| !bout.is_over()) {
            play_legal(&mut bout.game, replies.next());
        }
        Ok(moved)
    }

    /// [`restart`](Self::restart), as the second half of the [`step`](Self::step) that returned
    /// `moved`. If the opponent fails, that step is undone too.
    pub fn restart_after<E>(
        &mut self,
        moved: &[usize],
        places: &[(usize, bool)],
        opponent: Opponent<'_, E>,
    ) -> Result<(), E> {
        self.restart(places, opponent).inspect_err(|_| self.take_back(moved))
    }

    fn take_back(&mut self, moved: &[usize]) {
        for &index in moved {
            let Bout { game, learner } = &mut self.bouts[index];
            if game.reopen().is_none() {
                while game.undo().is_some() && game.position().to_move() != *learner {}
            }
        }
    }
}

fn ask<E>(opponent: Opponent<'_, E>, games: &[&Game]) -> Result<Vec<Cell>, E> {
    if games.is_empty() { Ok(Vec::new()) } else { opponent(games) }
}

fn play_legal(game: &mut Game, cell: Option<Cell>) {
    game.play(cell.expect("the opponent has a move for each game")).expect("its moves are legal");
}
