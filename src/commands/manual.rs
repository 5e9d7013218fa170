//! `noughts manual`, with which a release's archive is made.

use std::path::PathBuf;

use anyhow::Context;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An existing folder for the pages, one for each command
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub(crate) fn run(Args { folder }: &Args, program: clap::Command) -> anyhow::Result<()> {
    clap_mangen::generate_to(program, folder)
        .with_context(|| format!("the manual can't be written in {}", folder.display()))
}
