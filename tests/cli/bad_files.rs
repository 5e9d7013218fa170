//! Saved games that were edited or damaged, and saves that fail.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};

use crate::support::{QUICK_WIN, Run, Sandbox, data, run, wait_until};

/// Resumes a file, and checks that looking at it didn't change it.
fn resume(contents: impl AsRef<[u8]>) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("game.toml", &contents);
    let game = sandbox.run(&["--resume", "game.toml"], "quit\n");
    assert_eq!(fs::read(sandbox.path("game.toml")).unwrap(), contents.as_ref());
    game
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let text = data("saved-v1.toml").replace("Ann", "Zoë");
    let marked = format!("\u{feff}{text}");
    let edited: [Vec<u8>; 6] = [
        text.replace('\n', "\r\n").into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.chars().map(|latin_1| u8::try_from(latin_1).unwrap()).collect(),
        text.to_uppercase().replace("ZOË", "Zoë").replace("BEN", "Ben").into(),
        format!("# Sunday's game\n\n{}", text.replace(" = ", "=").trim_end()).into(),
    ];
    // O's name shows only on O's turn.
    let undo_and_show = |contents: &[u8]| {
        let sandbox = Sandbox::new();
        sandbox.write("game.toml", contents);
        let game = sandbox.run(&["--resume", "game.toml"], "undo\nquit\n");
        game.succeeds().says("Zoë").stdout.clone()
    };
    let plain = undo_and_show(text.as_bytes());
    for contents in edited {
        assert_eq!(undo_and_show(&contents), plain);
    }
}

#[test]
fn a_file_cut_off_before_its_last_move_is_refused() {
    let text = data("saved-v1.toml");
    for length in 0..=text.find(']').unwrap() {
        resume(&text[..length]).is_refused("game.toml");
    }
}

#[test]
fn a_bad_edit_is_named() {
    let edits = [
        ("version = 1", "version = 4\nclock = 60", "version 4"),
        ("c3", "a1", "taken"),
        ("c3", "d4", "off the board"),
        ("3x3", "30x3", "size"),
        ("in_a_row = 3", "in_a_row = 9", "in_a_row"),
        ("names", "nmaes", "nmaes"),
        ("x = \"human\"", "x = \"genius\"", "genius"),
        ("magic", r"\u001b[2J", r"\u{1b}[2J"),
    ];
    for (old, new, cause) in edits {
        resume(data("saved-v1.toml").replace(old, new)).is_refused(cause);
    }
}

#[test]
fn what_is_not_a_saved_game_is_refused() {
    resume(Vec::from_iter(0..=u8::MAX)).is_refused("game.toml");
    run(&["--resume", "missing.toml"], "").is_refused("missing.toml");
    run(&["--resume", "."], "").is_refused("can't be read");
    run(&["--resume"], "").is_refused("no game");
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let sandbox = Sandbox::new();
    File::create(sandbox.path("huge.toml")).unwrap().set_len((16 << 20) + 1).unwrap();
    sandbox.run(&["--resume", "huge.toml"], "").is_refused("16 MiB");
}

#[test]
fn a_folder_that_cannot_be_written_warns_once_and_fails_a_piped_game_at_its_end() {
    // Permissions don't stop root, but a file in the folder's place stops everyone.
    let sandbox = Sandbox::new();
    sandbox.write("file", "");
    for path in ["file/game.toml", "missing/game.toml"] {
        let game = sandbox.run(&["--save", path], QUICK_WIN);
        game.exits(1).complains(path).ends_with("O wins in 5 moves.");
        assert_eq!(game.stderr.matches("warning").count(), 1);
        sandbox.run(&["--save", path], "b2\nquit\n").exits(1);

        let game = sandbox.run(&[], format!("save {path}\n{QUICK_WIN}"));
        game.exits(0).complains(path).never_says("Saved").ends_with("O wins in 5 moves.");
    }
}

#[test]
fn a_piped_game_fails_if_another_program_takes_its_file() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.spawn(&["--save", "game.toml"]);
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"a1\n").unwrap();
    let has_the_move = |text: String| text.contains("a1");
    wait_until("a save", || fs::read_to_string(sandbox.path("game.toml")).is_ok_and(has_the_move));
    sandbox.write("game.toml", "theirs");
    input.write_all(b"b2\nquit\n").unwrap();
    Run::from(child.wait_with_output().unwrap()).exits(1).complains("game-2.toml");
    assert_eq!(sandbox.saved_moves("game-2.toml"), ["a1", "b2"]);
}

#[test]
fn force_does_not_replace_a_folder() {
    run(&["--save", ".", "--force"], QUICK_WIN).is_refused("folder");
}

#[test]
fn a_kill_while_saving_loses_no_move_that_was_announced() {
    for moves_seen in [1, 3, 10, 30] {
        // No one gets 26 in a row, and the unread output stops the game long before a draw.
        let args = "--size 26 -k 26 --o random --x random --seed 1 --save game.toml";
        let sandbox = Sandbox::new();
        let mut child = sandbox.spawn(&Vec::from_iter(args.split(' ')));
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let lines = (&mut output).lines().map(Result::unwrap);
        let cells = lines.filter_map(|line| Some(line.split_once(" plays ")?.1.to_owned()));
        let announced: Vec<_> = cells.take(moves_seen).collect();
        child.kill().unwrap();
        assert!(!child.wait().unwrap().success());

        assert_eq!(sandbox.saved_moves("game.toml")[..moves_seen], announced);
        let args = ["--resume", "game.toml", "--o", "human", "--x", "human"];
        sandbox.run(&args, "quit\n").succeeds();
    }
}

/// Makes a move under a limit on file size, which strikes part-way through the write.
#[cfg(unix)]
fn outgrow_the_limit(shell_setup: &str) -> (Sandbox, Run) {
    let sandbox = Sandbox::new();
    let before = data("saved-v1.toml").replace("Ann", &"A".repeat(4096));
    sandbox.write("game.toml", &before);
    let script = format!(r#"{shell_setup}; ulimit -f 1; exec "$0" --resume game.toml"#);
    let game = sandbox.run_script(&script, "b1\nquit\n");
    assert_eq!(sandbox.read("game.toml"), before);
    (sandbox, game)
}

#[cfg(unix)]
#[test]
fn a_kill_in_the_middle_of_a_write_leaves_the_old_file_whole() {
    let (_, game) = outgrow_the_limit("ulimit -c 0");
    assert_eq!(game.status, None, "a signal should have ended it");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_part_way_leaves_the_old_file_and_no_litter() {
    let (sandbox, game) = outgrow_the_limit("trap '' XFSZ");
    game.exits(1).complains("not saved").has_line("X plays b1");
    assert_eq!(sandbox.listing(), ["game.toml"]);
}
