//! From a name to a player.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use noughts_arena::{AgentFile, Who, WhoError};
use noughts_core::{Rule, Rules, Size};
use noughts_engine::Level;
use noughts_learn::{Agent, Learner};

#[test]
fn every_level_is_found_by_its_name_in_any_case() {
    for &level in Level::ALL {
        let who = Who::Level(level);
        assert_eq!(who.to_string().parse(), Ok(who.clone()));
        assert_eq!(format!(" {} ", level.name().to_uppercase()).parse(), Ok(who));
    }
}

#[test]
fn an_unknown_name_is_refused_with_the_names_that_work() {
    let message = "expert".parse::<Who>().unwrap_err().to_string();
    assert!(message.starts_with("\"expert\" is not a player"));
    assert!(Level::ALL.iter().all(|level| message.contains(level.name())));
}

#[test]
fn a_long_name_is_shortened_in_the_refusal() {
    let message = "é".repeat(5000).parse::<Who>().unwrap_err().to_string();
    assert!(message.contains("é...") && message.chars().count() < 200, "{message}");
}

#[test]
fn every_level_is_seated_on_a_large_board() {
    assert!(Level::ALL.iter().all(|&level| Who::Level(level).player(gomoku(), 0).is_ok()));
}

#[test]
fn an_engine_keeps_its_command_as_written() {
    let who: Who = r#" Engine:"My Engines/Pela" --fast "#.parse().unwrap();
    assert_eq!(who.to_string(), r#"engine:"My Engines/Pela" --fast"#);
    assert_eq!(who.to_string().parse(), Ok(who));
}

#[test]
fn an_engine_needs_a_command() {
    for text in ["engine:", "engine:  ", "engine:\"\""] {
        assert!(matches!(text.parse::<Who>(), Err(WhoError::Command(_))), "{text}");
    }
}

#[test]
fn an_engine_is_refused_by_other_rules_or_if_it_cannot_start() {
    let who: Who = r#"engine:"./no such program" --fast"#.parse().unwrap();
    let refusal = |rules| who.player(rules, 0).err().unwrap();
    assert_eq!(refusal(Rules::default()), WhoError::EngineRules(Rules::default()));
    assert!(matches!(refusal(gomoku()), WhoError::Start(name, _) if name == "./no such program"));
}

#[test]
fn an_agent_is_read_once_and_plays_only_its_own_board() {
    let path = scratch("read-once");
    fs::write(&path, untrained().to_bytes()).unwrap();
    let who: Who = format!("Agent: {}", path.display()).parse().unwrap();
    let clone = who.clone();
    assert_eq!(who.to_string().parse(), Ok(who.clone()));
    assert_eq!(who.own_rules(), Ok(Some(Rules::default())));

    fs::remove_file(&path).unwrap();
    assert!(clone.player(Rules::default(), 0).is_ok());
    assert!(clone.player(gomoku(), 0).err().unwrap().to_string().contains("not 15x15"));
}

#[test]
fn what_is_no_agent_is_refused_with_the_cause() {
    let refusal = |path: &Path| AgentFile::new(path).agent().unwrap_err().to_string();
    let path = scratch("refused");
    assert!(refusal(&path).contains("no such file"));
    assert!(refusal(path.parent().unwrap()).contains("a folder"));
    let file = File::create(&path).unwrap();
    assert!(refusal(&path).contains("not an agent file"));
    file.set_len((1 << 30) + 1).unwrap();
    let too_large = refusal(&path);
    fs::remove_file(&path).unwrap();
    assert!(too_large.contains("limit of 1 GiB"));
}

#[test]
fn agents_without_files_are_not_taken_for_each_other() {
    let held = AgentFile::holding(untrained());
    assert_eq!(held, held.clone());
    assert_ne!(held, AgentFile::holding(untrained()));
}

fn untrained() -> Agent {
    Agent::new(Rules::default(), Learner::Table, true)
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{}.agent", std::process::id()))
}

fn gomoku() -> Rules {
    Rules::new(Size::new(15, 15).unwrap(), None, Rule::Freestyle).unwrap()
}
