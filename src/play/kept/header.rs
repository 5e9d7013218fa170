//! What a kept game holds beyond a saved game. It is in two comments, so that the file stays one
//! that every release reads. The game doesn't depend on them, so a damaged one is as good as none.

use std::path::Path;

use noughts_session::Score;

const FILE: &str = "#: file = ";
const SCORE: &str = "#: score = ";

/// The name of the game's own file.
pub(super) fn file_name_in(text: &str) -> Option<String> {
    serde_json::from_str(value_of(FILE, text)?).ok()
}

/// The score before this game.
pub(in crate::play) fn score_in(text: &str) -> Score {
    let counts = value_of(SCORE, text).and_then(|value| serde_json::from_str(value).ok());
    let [o, x, draws]: [u32; 3] = counts.unwrap_or_default();
    Score { wins: [o, x].into(), draws }
}

fn value_of<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    text.lines().find_map(|line| line.strip_prefix(key))
}

/// `text` with a header for the file at `path`, in place of any that it has.
pub(super) fn headed(text: &str, path: &Path, Score { wins, draws }: Score) -> String {
    let name = serde_json::json!(path.file_name().unwrap_or_default().to_string_lossy());
    let header = format!("{FILE}{name}\n{SCORE}[{}, {}, {draws}]\n", wins.o, wins.x);
    let is_kept = |line: &&str| !line.starts_with(FILE) && !line.starts_with(SCORE);
    header + &String::from_iter(text.split_inclusive('\n').filter(is_kept))
}
