//! The flags of `noughts train`, and the settings that they stand for.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::ValueHint;
use indicatif::HumanCount;
use noughts_arena::training::{Opponent, Settings};
use noughts_arena::{AgentFile, Who};
use noughts_learn::Learner;
use rand::Rng;

use crate::exit::bad_input;
use crate::flags::{self, BoardFlags};
use crate::progress;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  noughts train --out my.agent                        unbeatable on 3x3
  noughts train --out five.agent --size 9 --time 1m   a larger board
  noughts train --resume five.agent --time 1m         go on training it
  noughts train --out my.agent --plot curve.svg       watch it learn")]
pub(crate) struct Args {
    /// Write the agent to FILE [default: the file that is resumed]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, required_unless_present = "resume")]
    pub(super) out: Option<PathBuf>,
    /// Go on training this agent, with its last settings unless flags change them
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) resume: Option<PathBuf>,
    /// How many more games to learn from [default: enough for the board]
    #[arg(long, value_name = "N", value_parser = episodes, allow_negative_numbers = true)]
    episodes: Option<u64>,
    /// How long the whole run may take, such as 30s or 5m
    #[arg(long, value_name = "D", value_parser = flags::duration, allow_hyphen_values = true)]
    time: Option<Duration>,
    /// Make the run repeat exactly
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How many threads learn; a table uses one [default: one for each core, but one for patterns with --seed]
    #[arg(long, value_name = "N", value_parser = flags::threads, allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,
    /// Who the curve's test games are against [default: the opponent, or a level that suits the agent]
    #[arg(long, value_name = "WHO", value_parser = flags::computer)]
    pub(super) test_against: Option<Who>,
    /// Draw the learning curve as SVG
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) plot: Option<PathBuf>,
    /// Write the learning curve as CSV
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) log: Option<PathBuf>,
    /// Replace files that are already there
    #[arg(long)]
    pub(super) force: bool,
    /// Print one JSON object
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    experiments: Experiments,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Experiments")]
struct Experiments {
    /// table, patterns or network [default: a table for up to 16 cells, and a network for more; but patterns with --episodes or another flag of these]
    #[arg(long, value_name = "NAME")]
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

/// Takes a count as it is printed, too: `50,000`.
fn episodes(text: &str) -> Result<u64, &'static str> {
    let text = text.trim();
    let count = text.replace(',', "").parse().ok();
    count
        .filter(|&count| !text.contains(',') || HumanCount(count).to_string() == text)
        .ok_or("use a whole number, such as 50000")
}

fn opponent(text: &str) -> Result<Opponent, String> {
    // If it names no computer, `flags::computer` says best why not.
    text.parse().or_else(|_| flags::computer(text).map(Opponent::Other))
}

impl Args {
    /// Reads any agent that is resumed.
    pub(super) fn settings(&self) -> anyhow::Result<Settings> {
        let experiments = &self.experiments;
        let resume = self.resume.as_ref().map(|path| AgentFile::new(path).agent());
        let resume = resume.transpose().map_err(bad_input)?;
        let board = match &resume {
            Some(agent) => self.board.suiting_rules(Some(agent.rules())),
            None => self.board.suiting(experiments.opponent.as_ref().and_then(Opponent::who))?,
        };
        Ok(Settings {
            rules: board.rules()?,
            resume,
            episodes: self.episodes,
            time: self.time,
            // A seed of 32 bits is short enough to type again, and any reader of JSON holds it.
            seed: self.seed.unwrap_or(flags::rng(self.seed)?.next_u32().into()),
            must_repeat: self.seed.is_some(),
            threads: self.threads,
            learner: experiments.learner,
            opponent: experiments.opponent.clone(),
            epsilon: experiments.epsilon,
            step_size: experiments.step_size,
            draw_value: experiments.draw_value,
            learns_from_exploration: experiments.learn_from_exploration,
            ignores_symmetry: experiments.no_symmetry,
            has_curve: !self.json
                || self.plot.is_some()
                || self.log.is_some()
                || progress::is_wanted(),
            test_against: self.test_against.clone(),
            counts_mistakes: self.log.is_some(),
            has_standing: !self.json,
        })
    }
}
