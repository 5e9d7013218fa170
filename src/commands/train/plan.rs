//! From the flags, and any agent that is resumed, to what will be trained and how.

use std::num::NonZeroUsize;
use std::time::Duration;

use noughts_arena::{AgentFile, Audit, Who};
use noughts_core::Limits;
use noughts_engine::Level;
use noughts_learn::{Agent, Learner, Method, Trainer};
use rand::Rng;

use super::Args;
use super::budget::Budget;
use super::champion::Champion;
use crate::exit::bad_input;
use crate::flags;

#[derive(clap::Args)]
#[command(next_help_heading = "Experiments")]
pub(super) struct Experiments {
    /// table, patterns or network [default: a table for up to 16 cells, and a network for more; but patterns with --episodes or another flag of these]
    #[arg(long, value_name = "NAME", value_parser = learner)]
    learner: Option<Learner>,
    /// Who to learn against [default: itself]
    #[arg(long, value_name = "WHO", value_parser = opponent)]
    opponent: Option<Opponent>,
    /// The chance that a move explores [default: 0.9 for a table, 0.15 for patterns, 0.03 for a network]
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    epsilon: Option<f32>,
    /// How far each lesson moves a value, from 0 to 1 [default: chosen for the other settings; 0.01 for a network]
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    step_size: Option<f32>,
    /// What a draw is worth, where a loss is -1 and a win is 1 [default: 0]
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    draw_value: Option<f32>,
    /// Learn each position apart from its rotations and reflections
    #[arg(long)]
    no_symmetry: bool,
    /// Learn from the move that was played, even if it explored
    #[arg(long)]
    learn_from_exploration: bool,
}

/// `None` is the agent itself.
#[derive(Clone)]
struct Opponent(Option<Who>);

fn learner(text: &str) -> Result<Learner, &'static str> {
    let is_named = |learner: &Learner| learner.to_string().eq_ignore_ascii_case(text.trim());
    let learners = [Learner::Table, Learner::Patterns, Learner::Network];
    learners.into_iter().find(is_named).ok_or("use table, patterns or network")
}

fn opponent(text: &str) -> Result<Opponent, String> {
    match text.trim().to_lowercase().as_str() {
        "itself" | "self" => Ok(Opponent(None)),
        _ => flags::computer(text).map(Some).map(Opponent),
    }
}

pub(super) struct Plan {
    /// As training has left it. What is tested and saved is the [`best_agent`](Self::best_agent).
    pub(super) agent: Agent,
    pub(super) champion: Champion,
    pub(super) trainer: Trainer,
    pub(super) opponent: Option<Who>,
    pub(super) budget: Budget,
    pub(super) threads: NonZeroUsize,
    /// Who every test game is against, unless they move up through the levels.
    pub(super) test_opponent: Option<Who>,
    /// For the test games.
    pub(super) evaluation_seed: u64,
}

impl Plan {
    pub(super) fn best_agent(&self) -> Agent {
        self.champion.or(&self.agent)
    }

    pub(super) fn new(args: &Args) -> anyhow::Result<Self> {
        let experiments = &args.experiments;
        let resumed = args.resume.as_ref().map(|path| AgentFile::new(path).agent());
        let resumed = resumed.transpose().map_err(bad_input)?;
        let opponent = experiments.opponent(resumed.as_ref())?;
        let agent = match resumed {
            Some(agent) => {
                args.board.check_against(agent.rules(), "the agent")?;
                experiments.check_against(&agent)?;
                agent
            }
            None => {
                let rules = args.board.suiting(&opponent)?.rules()?;
                let learner = match experiments.learner {
                    Some(named) => named,
                    None if args.counts_on_the_older_learners() => Learner::suited_to(rules),
                    None => Learner::strongest_for(rules),
                };
                Agent::new(rules, learner, !experiments.no_symmetry)
            }
        };
        if agent.learner() == Learner::Network {
            experiments.check_for_network(opponent.is_some())?;
        }
        let mut rng = flags::rng(args.seed)?;
        let mut method = experiments.method(&agent, opponent.is_some());
        // Short enough to type again, and for any reader of JSON to hold exactly.
        method.seed = args.seed.unwrap_or_else(|| rng.next_u32().into());

        let threads = match (agent.learner(), args.threads, args.seed) {
            (Learner::Table, ..) | (Learner::Patterns, None, Some(_)) => NonZeroUsize::MIN,
            (_, threads, _) => threads.unwrap_or_else(flags::all_cores),
        };
        let mut trainer = Trainer::new(method, threads).map_err(bad_input)?;
        if let Some(who) = &opponent {
            let seat = || who.player(agent.rules(), 0).map_err(bad_input);
            trainer = trainer.against(who.to_string(), &limits_for(who), seat)?;
        }
        if let Some(who) = &args.test_against {
            who.player(agent.rules(), 0).map_err(bad_input)?;
        }
        // A small board has the audit to tell agents apart, and stronger levels only draw there.
        let moves_up = agent.learner() == Learner::Network
            || !Audit::covers(agent.rules()) && !args.counts_on_the_older_learners();
        let test_opponent = (args.test_against.clone().or(opponent.clone()))
            .or((!moves_up).then_some(Who::Level(Level::Easy)));
        let budget = Budget::new(args, &agent, opponent.is_some(), threads);
        let evaluation_seed = rng.next_u64();
        let champion = Champion::default();
        Ok(Self {
            agent,
            champion,
            trainer,
            opponent,
            budget,
            threads,
            test_opponent,
            evaluation_seed,
        })
    }
}

impl Args {
    /// Episodes and experiments mean something else to a network, so a command that has them and
    /// names no learner gets a table or patterns.
    fn counts_on_the_older_learners(&self) -> bool {
        let it = &self.experiments;
        let has_experiment = it.opponent.is_some()
            || it.epsilon.or(it.step_size).or(it.draw_value).is_some()
            || it.no_symmetry
            || it.learn_from_exploration;
        it.learner.is_none() && (self.episodes.is_some() || has_experiment)
    }
}

pub(super) const TEST_NODES: u64 = 2000;

/// `--time` is for the whole run, so an opponent's limit is fixed, and short.
pub(super) fn limits_for(who: &Who) -> Limits {
    match who {
        Who::Engine(_) => Limits::default().with_time(Duration::from_millis(50)),
        _ => Limits::default().with_nodes(TEST_NODES),
    }
}

impl Experiments {
    fn opponent(&self, resumed: Option<&Agent>) -> anyhow::Result<Option<Who>> {
        if let Some(Opponent(named)) = &self.opponent {
            return Ok(named.clone());
        }
        let last = resumed.and_then(|agent| agent.stages().last()?.opponent.as_ref());
        match last.map(|name| name.parse()).transpose().map_err(bad_input)? {
            Some(Who::Engine(_)) => Err(bad_input(
                "the agent last played an engine, and a file never starts a program; \
                 name an --opponent, such as engine:COMMAND or itself",
            )),
            who => Ok(who),
        }
    }

    fn check_against(&self, agent: &Agent) -> anyhow::Result<()> {
        let (fact, flag) = if self.learner.is_some_and(|learner| learner != agent.learner()) {
            (format!("has the {} learner", agent.learner()), "--learner")
        } else if self.no_symmetry && agent.uses_symmetry() {
            ("was trained with symmetry".to_owned(), "--no-symmetry")
        } else {
            return Ok(());
        };
        Err(bad_input(format!("the agent {fact}, which can't change; leave out {flag}")))
    }

    fn check_for_network(&self, has_opponent: bool) -> anyhow::Result<()> {
        let (fact, flag) = if has_opponent {
            ("learns only against itself", "--opponent, or use --test-against")
        } else if self.draw_value.is_some_and(|value| value != 0.0) {
            ("always counts a draw as 0", "--draw-value")
        } else if self.learn_from_exploration {
            ("learns from its search, whatever move it then plays", "--learn-from-exploration")
        } else {
            return Ok(());
        };
        Err(bad_input(format!("a network {fact}; leave out {flag}")))
    }

    fn method(&self, agent: &Agent, has_opponent: bool) -> Method {
        let last = agent.stages().last();
        let mut method = last.map_or(Method::usual(agent.learner()), |stage| stage.method.clone());
        method.epsilon = self.epsilon.unwrap_or(method.epsilon);
        method.draw_value = self.draw_value.unwrap_or(method.draw_value);
        method.learns_from_exploration |= self.learn_from_exploration;
        // The last step size carries over only if it was chosen for the same kind of lesson.
        let suited = method.suitable_step_size(agent.learner(), has_opponent);
        let is_alike = last.is_some_and(|stage| {
            stage.method.suitable_step_size(agent.learner(), stage.opponent.is_some()) == suited
        });
        method.step_size =
            self.step_size.unwrap_or(if is_alike { method.step_size } else { suited });
        method
    }
}
