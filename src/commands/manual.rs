//! `noughts manual`

use std::fs;
use std::path::PathBuf;

use anyhow::Context;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  noughts manual ~/.local/share/man/man1   then try: man noughts")]
pub(crate) struct Args {
    /// Where to put a page for each command, in place of any earlier one
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub(crate) fn run(Args { folder }: &Args, program: clap::Command) -> anyhow::Result<()> {
    fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(program, folder))
        .with_context(|| format!("the manual can't be written in {}", folder.display()))
}
