//! The score of a match, and what it says about strength.

/// How many standard errors on each side of a normal mean hold 95% of it.
const Z_95: f64 = 1.959_964;
/// The chance that is left outside each end of a 95% interval.
const TAIL: f64 = 0.025;

/// The games of a match so far, from the side of its first player.
///
/// ```
/// let mut tally = noughts_arena::Tally::default();
/// (tally.wins, tally.draws, tally.losses) = (61, 30, 9);
/// assert_eq!(tally.elo().map(f64::round), Some(200.0));
/// assert_eq!(tally.elo_interval().map(|end| end.map(f64::round)), [Some(144.0), Some(268.0)]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Games won, by forfeit or on the board.
    pub wins: usize,
    /// Games drawn.
    pub draws: usize,
    /// Games lost, by forfeit or on the board.
    pub losses: usize,
    /// How many games each player lost to an illegal move, a crash or the clock.
    pub forfeits: [usize; 2],
}

impl Tally {
    /// How many games have ended.
    pub const fn games(&self) -> usize {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, from 0 to 1, once a game has ended. A draw is half a point.
    pub fn score(&self) -> Option<f64> {
        let points = self.wins as f64 + self.draws as f64 / 2.0;
        (self.games() > 0).then(|| points / self.games() as f64)
    }

    /// The difference in Elo rating that the score stands for, if it is finite.
    pub fn elo(&self) -> Option<f64> {
        elo_of(self.score()?)
    }

    /// The lower and upper end of a 95% interval round [`elo`](Self::elo), each if it is finite.
    pub fn elo_interval(&self) -> [Option<f64>; 2] {
        let Some(score) = self.score() else { return [None; 2] };
        let margin = self.margin(score);
        [score - margin, score + margin].map(elo_of)
    }

    fn margin(&self, score: f64) -> f64 {
        let games = self.games() as f64;
        let results = [(self.wins, 1.0), (self.draws, 0.5), (self.losses, 0.0)];
        if results.iter().any(|&(count, _)| count == self.games()) {
            // Games that all end alike show no variance, which is not certainty: other results
            // may be as common as this, and still have been missed.
            let unseen = 1.0 - TAIL.powf(1.0 / games);
            return unseen * score.max(1.0 - score);
        }
        let squares = results.map(|(count, points)| count as f64 * (points - score).powi(2));
        Z_95 * squares.iter().sum::<f64>().sqrt() / games
    }
}

fn elo_of(score: f64) -> Option<f64> {
    (0.0 < score && score < 1.0).then(|| 400.0 * (score / (1.0 - score)).log10())
}
