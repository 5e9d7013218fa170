//! `noughts train`

mod args;
mod curve;
mod outputs;
mod plot;
mod report;

use std::time::Instant;

use indicatif::ProgressBar;
use noughts_arena::training::{Observer, Point, Run};

pub(crate) use self::args::Args;
use self::outputs::Outputs;
use self::report::Figures;
use crate::exit::{bad_input, warn};
use crate::output::{print_json, print_lines};
use crate::{interrupt, progress};

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let began = Instant::now();
    let mut outputs = Outputs::reserve(args)?;
    let mut run = Run::new(args.settings()?, began).map_err(bad_input)?;
    outputs.spare_opponents([run.opponent(), args.test_against.as_ref()])?;
    if let Some(forecast) = run.forecast().filter(|_| !args.json) {
        print_lines(&[report::forecast(forecast)])?;
    }

    interrupt::stoppable(|stop| {
        let trained =
            run.train(stop, &mut Monitor { bar: progress::percent_bar(), outputs: &mut outputs });
        // Whatever ends the training, what was learned is saved.
        let saved = progress::with_spinner(|| "saving".to_owned(), || outputs.save(&run));
        let file = saved?.display().to_string();
        let (episodes, new_episodes) = (run.best_agent().episodes(), run.new_episodes());
        let figures =
            Figures { episodes, new_episodes, seconds: began.elapsed().as_secs_f64(), file };
        if args.json {
            print_json(&figures)?;
            return Ok(trained?);
        }
        let was_cut_short = stop.is_raised() || trained.is_err();
        let mut below = Vec::new();
        if !was_cut_short {
            let status = || "playing each level".to_owned();
            let standing = progress::with_spinner(status, || run.standing(stop))?;
            if !stop.is_raised() {
                below = report::standing(&standing);
            }
        }
        below.extend(report::summary(&run, &figures, was_cut_short));
        print_lines(&[curve::as_lines(run.curve(), &below), below].concat())?;
        Ok(trained?)
    })
}

/// Shows how the run is going, and saves its checkpoints.
struct Monitor<'a, 'b> {
    bar: ProgressBar,
    outputs: &'a mut Outputs<'b>,
}

impl Observer for Monitor<'_, '_> {
    fn on_progress(&self, share: f64) {
        self.bar.set_position((100.0 * share) as u64);
    }

    fn on_point(&mut self, point: &Point) {
        self.bar.set_message(curve::in_brief(point));
    }

    fn on_checkpoint(&mut self, run: &Run) {
        // Training goes on after a failure, since that may be mended in time for a later save.
        self.bar.suspend(|| self.outputs.save(run).map_or_else(warn, drop));
    }
}
