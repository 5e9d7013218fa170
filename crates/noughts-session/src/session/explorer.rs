//! A place in a game's tree, and the ways to move about it and change it.

use noughts_core::{Cell, Game, MoveError, NodeId, Tree};

#[derive(Clone, Debug)]
pub(super) struct Explorer {
    pub(super) tree: Tree,
    /// As far as the move on show.
    pub(super) game: Game,
    /// The moves so far, and those that stepping on would play.
    line: Vec<NodeId>,
}

impl Explorer {
    /// At the last move of `shown`, on the main line if that goes through it.
    pub(super) fn new(mut tree: Tree, shown: &Game) -> Self {
        let last = tree.add_line(shown.moves());
        let game = Game::from(shown.start().clone());
        let mut explorer = Self { tree, game, line: Vec::new() };
        explorer.jump_to(last);
        explorer
    }

    pub(super) fn line(&self) -> &[NodeId] {
        &self.line
    }

    pub(super) fn cells(&self) -> Vec<Cell> {
        self.line.iter().filter_map(|&id| self.tree[id].cell).collect()
    }

    /// The node after so many moves of the line.
    pub(super) fn after(&self, moves: usize) -> NodeId {
        moves.checked_sub(1).map_or(Tree::ROOT, |index| self.line[index])
    }

    pub(super) fn here(&self) -> NodeId {
        self.after(self.game.moves().len())
    }

    /// A move that has been tried from here before brings back the rest of its line.
    pub(super) fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let from = self.here();
        self.game.play(cell)?;
        let next = self.tree.add_move(from, cell);
        if !self.line.contains(&next) {
            self.line = self.tree.line_through(next);
        }
        Ok(())
    }

    /// Steps back or on, until so many moves of the line are played.
    pub(super) fn go_to(&mut self, moves: usize) {
        self.game.rewind(moves);
        for &cell in self.cells().iter().take(moves).skip(self.game.moves().len()) {
            self.game.play(cell).expect("a session's tree is checked when it opens");
        }
    }

    fn jump_to(&mut self, id: NodeId) {
        self.game.rewind(0);
        self.line = self.tree.line_through(id);
        self.go_to(self.tree.line_to(id).len());
    }

    /// Makes the whole line the main one, and returns its game.
    pub(super) fn promote(&mut self) -> Game {
        self.tree.promote(self.after(self.line.len()));
        let shown = self.game.moves().len();
        self.go_to(self.line.len());
        let whole = self.game.clone();
        self.go_to(shown);
        whole
    }

    pub(super) fn delete(&mut self) {
        let before = self.after(self.game.moves().len().saturating_sub(1));
        self.tree.remove(self.here());
        self.jump_to(before);
    }

    /// Goes back to how things stood `before` a deletion, but keeps all that has been added since.
    pub(super) fn restore(&mut self, before: Self) {
        let since = std::mem::replace(self, before);
        self.tree.merge(&since.tree);
    }
}
