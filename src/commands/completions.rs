//! `noughts completions`

use std::io::{self, Write};

use clap_complete::Shell;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(noughts completions bash)
  noughts completions fish > ~/.config/fish/completions/noughts.fish")]
pub(crate) struct Args {
    /// The shell that will run the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(crate) fn run(args: &Args, mut program: clap::Command) -> anyhow::Result<()> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "noughts", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
