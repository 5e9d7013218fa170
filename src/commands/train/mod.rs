//! `noughts train`

mod budget;
mod champion;
mod curve;
mod embedded;
mod evaluation;
mod games;
mod outputs;
mod plan;
mod plot;
mod schedule;
mod standing;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::ValueHint;
use indicatif::HumanCount;
use noughts_arena::{Audit, Who};
use serde::Serialize;

pub use self::embedded::Training;
use self::evaluation::Evaluation;
use self::outputs::Outputs;
use self::plan::{Experiments, Plan};
use self::schedule::Schedule;
use crate::exit::warn;
use crate::flags::{self, BoardFlags};
use crate::output::{print_json, print_lines};
use crate::text::{as_argument, printable};
use crate::{interrupt, progress};

pub(crate) const EXAMPLES: &str = "\
Examples:
  noughts train --out my.agent                        an unbeatable agent for 3x3
  noughts train --out five.agent --size 9 --time 1m   a larger board
  noughts train --resume five.agent --time 1m         go on training it
  noughts train --out my.agent --plot curve.svg       watch it learn";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Write the agent to FILE [default: the file that is resumed]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, required_unless_present = "resume")]
    out: Option<PathBuf>,
    /// Go on training this agent, with its last settings unless flags change them
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    resume: Option<PathBuf>,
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
    test_against: Option<Who>,
    /// Draw the learning curve as SVG
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    plot: Option<PathBuf>,
    /// Write the learning curve as CSV
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    log: Option<PathBuf>,
    /// Replace files that are already there
    #[arg(long)]
    force: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    experiments: Experiments,
}

/// Takes a count as it is printed, too: `50,000`.
fn episodes(text: &str) -> Result<u64, &'static str> {
    let text = text.trim();
    let count = text.replace(',', "").parse().ok();
    count
        .filter(|&count| !text.contains(',') || HumanCount(count).to_string() == text)
        .ok_or("use a whole number, such as 50000")
}

#[derive(Serialize)]
struct Figures {
    /// In the agent's whole life.
    episodes: u64,
    new_episodes: u64,
    seconds: f64,
    /// Where the agent went, which is beside `--out` if that changed under the run.
    file: String,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let began = Instant::now();
    let mut outputs = Outputs::reserve(args)?;
    let mut plan = Plan::new(args)?;
    outputs.spare_opponent(&plan)?;
    let is_shown = !args.json || args.plot.is_some() || args.log.is_some() || progress::is_wanted();
    let evaluation = is_shown.then(|| Evaluation::new(&plan, args.log.is_some()));
    if let Some(forecast) = plan.budget.forecast().filter(|_| !args.json) {
        print_lines(&[forecast])?;
    }

    interrupt::stoppable(|stop| {
        let (before, mut points) = (plan.agent.episodes(), Vec::new());
        let kept_back = if args.json { Duration::ZERO } else { standing::time_needed(&plan) };
        let schedule =
            Schedule::new(&mut plan, began, stop, progress::percent_bar()).keeping_back(kept_back);
        let trained = schedule.run(evaluation.as_ref(), &mut points, |plan, points| {
            // Training goes on, since the trouble may be mended in time for a later save.
            outputs.save(plan, points).map_or_else(warn, drop);
        });
        // Whatever ends the training, what was learned is saved.
        let file = outputs.save(&plan, &points)?.display().to_string();
        let episodes = plan.agent.episodes();
        let seconds = began.elapsed().as_secs_f64();
        let figures = Figures { episodes, new_episodes: episodes - before, seconds, file };
        if args.json {
            print_json(&figures)?;
        } else {
            let was_cut_short = stop.is_raised() || trained.is_err();
            print_lines(&curve::as_lines(&points))?;
            if !was_cut_short {
                let status = || "playing each level".to_owned();
                print_lines(&progress::with_spinner(status, || standing::in_words(&plan, stop))?)?;
            }
            print_lines(&in_words(&plan, &figures, was_cut_short))?;
        }
        trained
    })
}

fn in_words(plan: &Plan, figures: &Figures, was_cut_short: bool) -> Vec<String> {
    let Figures { episodes, new_episodes, seconds, ref file } = *figures;
    let rules = plan.agent.rules();
    let opponent = plan.opponent.as_ref().map_or_else(|| "itself".to_owned(), Who::to_string);
    let in_all = if new_episodes < episodes {
        format!(", {} in all", HumanCount(episodes))
    } else {
        String::new()
    };
    // A name that starts with a dash would be taken for a flag.
    let name = if file.starts_with('-') { format!("./{file}") } else { file.clone() };
    let (file, agent) = (as_argument(&name), as_argument(&format!("agent:{name}")));
    let mut lines = vec![
        format!("Trained on {rules}, against {opponent}. Learner: {}.", plan.agent.learner()),
        format!("Episodes: {} in {seconds:.2} s{in_all}.", HumanCount(new_episodes)),
        String::new(),
    ];
    if let Some(kept) = plan.champion.episodes().filter(|&kept| kept < episodes) {
        let kept = HumanCount(kept);
        lines.insert(
            2,
            format!("It is saved as it was at episode {kept}, when it did best against hard."),
        );
    }
    if was_cut_short {
        lines.extend([
            "It stopped early, and what it had learned is saved.".to_owned(),
            format!("Go on training:      noughts train --resume {file}"),
        ]);
    }
    lines.extend([
        format!("See what it thinks:  noughts inspect {file}"),
        match Audit::covers(rules) {
            true => format!("Try to beat it:      noughts audit {agent}"),
            false => format!("Rate it:             noughts match {agent} medium"),
        },
        format!("Play it:             noughts --vs {agent}"),
    ]);
    lines.into_iter().map(printable).collect()
}
