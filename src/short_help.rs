//! What `-h` prints: as much of a command's help as fits on one screen.

use std::ffi::OsString;

use clap::Command;

use crate::text::joined;

const WIDTH: usize = 80;

/// The short help, if it was `-h` that asked for help in `args`, and not `--help`.
pub(crate) fn asked_for(args: &[OsString], mut program: Command) -> Option<String> {
    args.iter().find(|arg| *arg == "-h" || *arg == "--help").filter(|arg| *arg == "-h")?;
    program.build();
    let named = args.get(1).and_then(|name| program.find_subcommand(name));
    let mut command = named.cloned().unwrap_or(program);
    let usage = command.render_usage();
    let commands = command.get_subcommands().map(Command::get_name).filter(|&name| name != "help");
    let flags = command.get_arguments().filter_map(|arg| Some(format!("--{}", arg.get_long()?)));
    let lists = [("Commands", joined(commands, ", ")), ("Options", joined(flags, ", "))];
    let lists = lists.iter().filter(|(_, list)| !list.is_empty()).map(|(heading, list)| {
        let options = textwrap::Options::new(WIDTH).subsequent_indent("  ");
        let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::fill(&format!("{heading}: {list}"), options)
    });
    let (about, examples) = (command.get_about()?, command.get_after_help()?);
    let (lists, name) = (joined(lists, "\n"), command.get_bin_name()?);
    Some(format!(
        "{about}\n\n{usage}\n\n{examples}\n\n{lists}\n\nFor what each one does: {name} --help\n"
    ))
}
