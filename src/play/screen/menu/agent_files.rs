//! The agents in the working folder.

use std::cmp::Reverse;
use std::fs;
use std::path::PathBuf;

use noughts_arena::AgentFile;

/// More would crowd out the menu's other choices.
const MOST_OFFERED: usize = 5;
/// A huge folder must not hold the menu up.
const MOST_LOOKED_AT: usize = 5000;

/// The latest first.
pub(super) fn in_working_folder() -> Vec<PathBuf> {
    let names = fs::read_dir(".").into_iter().flatten().flatten().take(MOST_LOOKED_AT);
    // Files of other kinds are not opened, since that would fetch any that are kept in a cloud.
    let is_agent =
        |path: &PathBuf| path.extension().is_none_or(|it| it == "agent") && AgentFile::is_at(path);
    let mut agents =
        Vec::from_iter(names.map(|entry| PathBuf::from(entry.file_name())).filter(is_agent));
    agents.sort_by_cached_key(|path| {
        (Reverse(path.metadata().and_then(|it| it.modified()).ok()), path.clone())
    });
    agents.truncate(MOST_OFFERED);
    agents
}
