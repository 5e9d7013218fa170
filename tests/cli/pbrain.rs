//! `pbrain-noughts` as a process. What it answers is tested in the arena.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::support::{PATIENCE, Run, run};

const PBRAIN: &str = env!("CARGO_BIN_EXE_pbrain-noughts");

fn script(commands: &str) -> Run {
    let mut command = assert_cmd::Command::new(PBRAIN);
    command.args(["--seed", "1"]).write_stdin(commands).timeout(PATIENCE).output().unwrap().into()
}

#[test]
fn it_says_nothing_unasked_and_ends_with_its_input() {
    assert_eq!(script("").succeeds().stdout, "");
    assert_eq!(script("START 15").succeeds().stdout, "OK\n");
}

#[test]
fn a_script_gets_its_move_although_end_follows_at_once() {
    let run = script("INFO timeout_turn 3600000\r\nSTART 15\r\nTURN 7,7\r\nEND\r\n");
    assert!(run.succeeds().last_line().contains(','));
}

#[test]
fn end_stops_an_hours_thought_while_the_pipe_stays_open() {
    let mut brain =
        Command::new(PBRAIN).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut commands = brain.stdin.take().unwrap();
    let mut replies = BufReader::new(brain.stdout.take().unwrap());
    writeln!(commands, "INFO timeout_turn 3600000\nSTART 20").unwrap();
    let mut said = String::new();
    replies.read_line(&mut said).unwrap();
    assert_eq!(said, "OK\n");
    writeln!(commands, "BOARD\n9,9,2\n10,10,1\n9,11,2\n8,10,1\n12,12,2\nDONE").unwrap();
    thread::sleep(Duration::from_millis(200));
    writeln!(commands, "END").unwrap();
    replies.read_to_string(&mut said).unwrap();
    assert!(brain.wait().unwrap().success());
}

#[test]
fn a_line_past_the_limit_is_refused() {
    script(&"x".repeat(64 * 1024 + 1)).is_refused("64 KiB");
}

#[test]
fn our_two_ends_of_the_protocol_play_each_other() {
    let engine = format!("engine:\"{PBRAIN}\" --seed 1");
    let mut args = vec!["match", &engine, &engine];
    args.extend("--size 5x7 --games 2 --time 10ms --json".split(' '));
    assert_eq!(run(&args, "").succeeds().json()["forfeits"], json!([0, 0]));
}
