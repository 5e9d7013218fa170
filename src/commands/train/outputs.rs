//! The files that a run writes.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use noughts_arena::Who;
use noughts_arena::training::Run;

use super::args::Args;
use super::{curve, plot};
use crate::exit::{bad_input, warn};
use crate::files::{self, Changed, Writer};

pub(super) struct Outputs<'a> {
    agent: &'a Path,
    log: Option<&'a Path>,
    plot: Option<&'a Path>,
    writer: Writer,
    /// The files that have stood in for changed ones, so that each is announced once.
    stand_ins: BTreeSet<PathBuf>,
}

impl<'a> Outputs<'a> {
    /// Fails now if any file could not be written later. Call this before reading the agent that
    /// is resumed, so that a change in between counts as one.
    pub(super) fn reserve(args: &'a Args) -> anyhow::Result<Self> {
        let resumed = args.resume.as_deref();
        let agent = args.out.as_deref().or(resumed).context("name a file with --out")?;
        let (log, plot) = (args.log.as_deref(), args.plot.as_deref());
        plot.map_or(Ok(()), crate::plot::check_name)?;
        let paths: Vec<&Path> = [Some(agent), plot, log].into_iter().flatten().collect();
        for (index, path) in paths.iter().enumerate() {
            if paths[..index].iter().any(|earlier| files::is_same(earlier, path)) {
                let path = path.display();
                return Err(bad_input(format!(
                    "{path} is named twice; give each output a file of its own"
                )));
            }
        }
        let writer = Writer::new(args.force);
        let mut outputs = Self { agent, log, plot, writer, stand_ins: BTreeSet::new() };
        if let Some(resumed) = resumed {
            outputs.keep_curve_off(resumed, "the agent that is resumed")?;
            if files::is_same(resumed, agent) {
                outputs.writer.adopt(agent);
            }
        }
        paths.iter().try_for_each(|path| outputs.writer.reserve(path)).map_err(bad_input)?;
        Ok(outputs)
    }

    /// The agent may replace its opponent, which is how it plays its own last version. The curve
    /// may not.
    pub(super) fn spare_opponents(&self, opponents: [Option<&Who>; 2]) -> anyhow::Result<()> {
        opponents.into_iter().try_for_each(|who| match who {
            Some(Who::Agent(file)) => self.keep_curve_off(file.path(), "the opponent"),
            _ => Ok(()),
        })
    }

    /// Even `--force` is no leave to write a curve over an agent that the run reads.
    fn keep_curve_off(&self, input: &Path, role: &str) -> anyhow::Result<()> {
        for (flag, path) in [("--log", self.log), ("--plot", self.plot)] {
            if let Some(path) = path.filter(|path| path.exists() && files::is_same(path, input)) {
                let path = path.display();
                return Err(bad_input(format!(
                    "{path} already exists as {role}; give {flag} a file of its own"
                )));
            }
        }
        Ok(())
    }

    /// Writes every file, the agent's first, and returns where the agent went.
    pub(super) fn save(&mut self, run: &Run) -> anyhow::Result<PathBuf> {
        let (agent, points) = (run.best_agent(), run.curve());
        let place = self.write(self.agent, |file| agent.write_to(file))?;
        if let Some(path) = self.log {
            self.write(path, |file| file.write_all(curve::as_csv(points).as_bytes()))?;
        }
        if let Some(path) = self.plot {
            let svg = plot::as_svg(points, agent.rules())?;
            self.write(path, |file| file.write_all(svg.as_bytes()))?;
        }
        Ok(place)
    }

    fn write(
        &mut self,
        path: &Path,
        contents: impl Fn(&mut dyn Write) -> io::Result<()>,
    ) -> anyhow::Result<PathBuf> {
        let place = self.writer.stream_or_beside(path, contents)?;
        if place != path && self.stand_ins.insert(place.clone()) {
            let changed = Changed(path.to_owned());
            warn(format!("{changed}; this run's work is in {}", place.display()));
        }
        Ok(place)
    }
}
