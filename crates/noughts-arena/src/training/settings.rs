//! What a run is asked for, and how whatever is left out is chosen.

use std::num::NonZeroUsize;
use std::str::FromStr;
use std::time::Duration;

use noughts_core::Rules;
use noughts_engine::Level;
use noughts_learn::{Agent, Learner, Method, all_cores};

use super::error::TrainingError;
use crate::{Audit, Who, WhoError};

/// What to train, and how. A setting that is `None` is carried over from the agent that is resumed,
/// or else is chosen to suit the others.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The game to learn.
    pub rules: Rules,
    /// An agent to go on training, in place of a new one.
    pub resume: Option<Agent>,
    /// How many more games to learn from.
    pub episodes: Option<u64>,
    /// How long the whole run may take.
    pub time: Option<Duration>,
    /// The source of all chance.
    pub seed: u64,
    /// Whether to choose the budget and the threads so that the seed alone settles the agent.
    pub must_repeat: bool,
    /// How many threads learn. A table always uses one.
    pub threads: Option<NonZeroUsize>,
    /// How a new agent holds what it learns.
    pub learner: Option<Learner>,
    /// Who it learns against.
    pub opponent: Option<Opponent>,
    /// See [`Method::epsilon`].
    pub epsilon: Option<f32>,
    /// See [`Method::step_size`].
    pub step_size: Option<f32>,
    /// See [`Method::draw_value`].
    pub draw_value: Option<f32>,
    /// See [`Method::learns_from_exploration`].
    pub learns_from_exploration: bool,
    /// Whether a new agent learns each position apart from its rotations and reflections.
    pub ignores_symmetry: bool,
    /// Whether to play test games along the way, for a learning curve. They don't change the agent.
    pub has_curve: bool,
    /// Who those games are against.
    pub test_against: Option<Who>,
    /// Whether each point of the curve has an audit too, on a board that is small enough.
    pub counts_mistakes: bool,
    /// Whether to leave some of the time for playing each level afterwards.
    pub has_standing: bool,
}

/// Who an agent learns against. As text it is `itself`, or the name of a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// The agent plays both sides.
    Itself,
    /// The agent and this player take turns to start.
    Other(Who),
}

impl Opponent {
    /// The other player, if there is one.
    pub const fn who(&self) -> Option<&Who> {
        if let Self::Other(who) = self { Some(who) } else { None }
    }
}

impl FromStr for Opponent {
    type Err = WhoError;

    fn from_str(text: &str) -> Result<Self, WhoError> {
        match text.trim().to_lowercase().as_str() {
            "itself" | "self" => Ok(Self::Itself),
            _ => text.parse().map(Self::Other),
        }
    }
}

impl Settings {
    /// The agent to train. One that is resumed is moved out, so that its table is never copied.
    pub(super) fn take_agent(&mut self) -> Result<Agent, TrainingError> {
        let Some(agent) = self.resume.take() else {
            let learner = match self.learner {
                Some(named) => named,
                None if self.counts_on_the_older_learners() => Learner::suited_to(self.rules),
                None => Learner::strongest_for(self.rules),
            };
            return Ok(Agent::new(self.rules, learner, !self.ignores_symmetry));
        };
        agent.check_rules(self.rules)?;
        if self.learner.is_some_and(|learner| learner != agent.learner()) {
            Err(TrainingError::OtherLearner(agent.learner()))
        } else if self.ignores_symmetry && agent.uses_symmetry() {
            Err(TrainingError::HasSymmetry)
        } else {
            Ok(agent)
        }
    }

    /// Episodes and experiments mean something else to a network, so a run that has them and names
    /// no learner gets a table or patterns.
    fn counts_on_the_older_learners(&self) -> bool {
        let has_experiment = self.opponent.is_some()
            || self.epsilon.or(self.step_size).or(self.draw_value).is_some()
            || self.ignores_symmetry
            || self.learns_from_exploration;
        self.learner.is_none() && (self.episodes.is_some() || has_experiment)
    }

    /// Who `agent` learns against, unless it plays itself.
    pub(super) fn opponent_for(&self, agent: &Agent) -> Result<Option<Who>, TrainingError> {
        if let Some(named) = &self.opponent {
            return Ok(named.who().cloned());
        }
        let last = agent.stages().last().and_then(|stage| stage.opponent.as_ref());
        match last.map(|name| name.parse()).transpose()? {
            Some(Who::Engine(_)) => Err(TrainingError::LastPlayedEngine),
            who => Ok(who),
        }
    }

    /// Who every test game is against, unless they move up through the levels.
    pub(super) fn test_opponent(&self, learner: Learner, opponent: Option<&Who>) -> Option<Who> {
        // A small board has the audit to tell agents apart, and stronger levels only draw there.
        let moves_up = learner == Learner::Network
            || !Audit::covers(self.rules) && !self.counts_on_the_older_learners();
        let named = self.test_against.as_ref().or(opponent).cloned();
        named.or((!moves_up).then_some(Who::Level(Level::Easy)))
    }

    pub(super) fn threads_for(&self, learner: Learner) -> NonZeroUsize {
        match (learner, self.threads) {
            (Learner::Table, _) => NonZeroUsize::MIN,
            (Learner::Patterns, None) if self.must_repeat => NonZeroUsize::MIN,
            (_, threads) => threads.unwrap_or_else(all_cores),
        }
    }

    pub(super) fn check_for_network(&self, has_opponent: bool) -> Result<(), TrainingError> {
        if has_opponent {
            Err(TrainingError::NetworkOpponent)
        } else if self.draw_value.is_some_and(|value| value != 0.0) {
            Err(TrainingError::NetworkDrawValue)
        } else if self.learns_from_exploration {
            Err(TrainingError::NetworkExploration)
        } else {
            Ok(())
        }
    }

    pub(super) fn method_for(&self, agent: &Agent, has_opponent: bool) -> Method {
        let last = agent.stages().last();
        let mut method = last.map_or(Method::usual(agent.learner()), |stage| stage.method.clone());
        method.seed = self.seed;
        method.epsilon = self.epsilon.unwrap_or(method.epsilon);
        method.draw_value = self.draw_value.unwrap_or(method.draw_value);
        method.learns_from_exploration |= self.learns_from_exploration;
        // The last step size carries over only if it was chosen for the same kind of training.
        let suited = method.suitable_step_size(agent.learner(), has_opponent);
        let is_alike = last.is_some_and(|stage| {
            stage.method.suitable_step_size(agent.learner(), stage.opponent.is_some()) == suited
        });
        method.step_size =
            self.step_size.unwrap_or(if is_alike { method.step_size } else { suited });
        method
    }
}
