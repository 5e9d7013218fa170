//! Many games between two players.

use std::collections::HashMap;
use std::iter;
use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError, mpsc};

use noughts_core::{Ending, Game, Limits, Mark, Outcome, Player, StopFlag};
use noughts_formats::Openings;
use noughts_learn::thread_pool;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rayon::ThreadPool;

use crate::{Sprt, Tally, Who, WhoError};

/// A match to be played. O begins every game, and the players take turns to be O, so that each
/// opening is played once from each side.
///
/// ```
/// use noughts_arena::Match;
/// use noughts_core::{Rules, StopFlag};
///
/// let mut contest = Match::new(["best".parse()?, "random".parse()?], Rules::default());
/// contest.games = 10;
/// let tally = contest.play(&StopFlag::default(), |_, _| {})?;
/// assert_eq!((tally.games(), tally.losses), (10, 0));
/// # Ok::<(), noughts_arena::WhoError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    /// Who plays. Figures are from the side of the first, which is O in the first game.
    pub players: [Who; 2],
    /// How long each player may think about a move. Unless changed, there is no limit.
    pub limits: [Limits; 2],
    /// Where the games begin, and so by which rules.
    pub openings: Openings,
    /// How many games to play: 100, unless changed.
    pub games: usize,
    /// How many games to play at once: 1, unless changed. The games don't depend on it, and
    /// fewer are played at once if the system has no room for so many threads.
    pub threads: NonZeroUsize,
    /// The source of all chance: 0, unless changed.
    pub seed: u64,
    /// A test that ends the match early, once it has an answer.
    pub sprt: Option<Sprt>,
}

/// A game of a match that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchGame {
    /// Its place in the match, from 1.
    pub number: usize,
    /// The mark of each of [`Match::players`].
    pub marks: [Mark; 2],
    /// The moves, with those of the opening, and the ending of a game that was forfeited.
    pub game: Game,
    /// The result, by forfeit or on the board.
    pub outcome: Outcome,
    /// Why the side to move lost, if it did so without a line against it.
    pub forfeit: Option<String>,
}

/// What decides a game, whichever thread plays it.
struct Fixture {
    index: usize,
    seeds: [u64; 2],
}

type Pair = [Box<dyn Player>; 2];

impl Match {
    /// A match from some [`Openings`], or from the empty board of some
    /// [`Rules`](noughts_core::Rules).
    pub fn new(players: [Who; 2], openings: impl Into<Openings>) -> Self {
        let (limits, openings) = (Default::default(), openings.into());
        Self {
            players,
            limits,
            openings,
            games: 100,
            threads: NonZeroUsize::MIN,
            seed: 0,
            sprt: None,
        }
    }

    /// Plays the games, and hands each to `on_game` as it ends, with the score so far. Once `stop`
    /// is raised, games in progress are given up and not counted.
    ///
    /// It fails, before any game, if a player can't be seated.
    pub fn play(
        &self,
        stop: &StopFlag,
        mut on_game: impl FnMut(&MatchGame, &Tally),
    ) -> Result<Tally, WhoError> {
        let pool = thread_pool(self.threads.get().min(self.games));
        let threads = pool.as_ref().map_or(self.games.min(1), ThreadPool::current_num_threads);
        let pairs = iter::repeat_with(|| self.seat_pair()).take(threads);
        let pairs = pairs.collect::<Result<Vec<_>, _>>()?;

        let fixtures = Mutex::new(self.fixtures());
        let decided = StopFlag::default();
        let next_fixture = || {
            let next = fixtures.lock().unwrap_or_else(PoisonError::into_inner).next();
            next.filter(|_| !decided.is_raised())
        };
        let games_of = |mut pair| {
            iter::from_fn(next_fixture)
                .map_while(move |fixture| self.play_game(&mut pair, &fixture, stop))
        };
        let mut tally = Tally::default();
        let mut half_pairs = HashMap::new();
        let record = |game: MatchGame| {
            // Games that end after the answer could take the tally back from it.
            if decided.is_raised() {
                return;
            }
            game.add_to(&mut tally, &mut half_pairs);
            on_game(&game, &tally);
            if self.sprt.is_some_and(|test| test.passes(&tally).is_some()) {
                decided.raise();
            }
        };
        match pool {
            None => pairs.into_iter().flat_map(games_of).for_each(record),
            Some(pool) => pool.in_place_scope(|scope| {
                // Bounded, so that quick games can't pile up behind a slow `on_game`.
                let (sender, ended) = mpsc::sync_channel(threads);
                for (pair, sender) in iter::zip(pairs, iter::repeat(sender)) {
                    let mut games = games_of(pair);
                    scope.spawn(move |_| _ = games.all(|game| sender.send(game).is_ok()));
                }
                ended.into_iter().for_each(record);
            }),
        }
        Ok(tally)
    }

    fn seat_pair(&self) -> Result<Pair, WhoError> {
        let rules = self.openings.game(0).position().rules();
        Ok([self.players[0].player(rules, 0)?, self.players[1].player(rules, 0)?])
    }

    fn fixtures(&self) -> impl Iterator<Item = Fixture> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        (0..self.games).map(move |index| Fixture { index, seeds: [rng.next_u64(), rng.next_u64()] })
    }

    /// Returns `None` if it was stopped.
    fn play_game(&self, pair: &mut Pair, fixture: &Fixture, stop: &StopFlag) -> Option<MatchGame> {
        let Fixture { index, seeds } = *fixture;
        let marks = if index % 2 == 0 { [Mark::O, Mark::X] } else { [Mark::X, Mark::O] };
        let limits = self.limits.clone().map(|limits| limits.with_stop(stop.clone()));
        iter::zip(&mut *pair, seeds).for_each(|(player, seed)| player.reset(seed));
        let mut game = self.openings.game(index / 2);
        let mut forfeit = None;
        let outcome = loop {
            if let Some(outcome) = game.outcome() {
                break outcome;
            }
            let mover = game.position().to_move();
            let seat = usize::from(mover != marks[0]);
            let choice = pair[seat].choose(&game, &limits[seat]);
            // A player that was cut short is blamed neither for a poor move nor for none.
            if stop.is_raised() {
                return None;
            }
            let why = match choice.map(|cell| game.play(cell)) {
                Ok(Ok(())) => continue,
                Ok(Err(illegal)) => format!("it made an illegal move: {illegal}"),
                Err(failure) => failure.to_string(),
            };
            game.end(Ending::forfeit(mover));
            forfeit = Some(why);
        };
        Some(MatchGame { number: index + 1, marks, game, outcome, forfeit })
    }
}

impl MatchGame {
    /// `half_pairs` has the half points of each pair that is waiting for its other game.
    fn add_to(&self, tally: &mut Tally, half_pairs: &mut HashMap<usize, usize>) {
        let (count, half_points) = match self.outcome {
            Outcome::Won(winner) if winner == self.marks[0] => (&mut tally.wins, 2),
            Outcome::Won(_) => (&mut tally.losses, 0),
            Outcome::Draw => (&mut tally.draws, 1),
        };
        *count += 1;
        let pair = self.number.div_ceil(2);
        match half_pairs.remove(&pair) {
            Some(other) => tally.pairs[other + half_points] += 1,
            None => drop(half_pairs.insert(pair, half_points)),
        }
        if self.forfeit.is_some() {
            tally.forfeits[usize::from(self.game.position().to_move() != self.marks[0])] += 1;
        }
    }
}
