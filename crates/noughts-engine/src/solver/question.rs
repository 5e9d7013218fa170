//! The yes-or-no question that the solver asks of a position: does the mover reach its goal?

/// The attacker's goal is to win. The defender's is any other end to the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Attacker,
    Defender,
}

impl Role {
    pub(super) const fn other(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}

/// What is known of whether the mover reaches its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    /// It does by this move, or if there is none, by any move.
    Succeeds(Option<usize>),
    Fails,
    /// Not known yet.
    Open,
}

impl Status {
    /// The attacker can't win, provided that a defender on the move plays `cell`.
    pub(super) fn defender_holds(mover: Role, cell: Option<usize>) -> Self {
        if mover == Role::Defender { Self::Succeeds(cell) } else { Self::Fails }
    }
}
