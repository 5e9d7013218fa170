//! Agents as bytes.

use std::num::NonZeroUsize;

use noughts_core::{Limits, Mark, Position, Rule, Rules, Setup};
use noughts_learn::{Agent, AgentFileError, Trainer};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// These never change, so that every later release is seen to open version 1.
const TABLE: &[u8] = include_bytes!("data/table-v1.agent");
const PATTERNS: &[u8] = include_bytes!("data/patterns-v1.agent");
/// The same for version 3.
const NETWORK: &[u8] = include_bytes!("data/network-v3.agent");

/// Changes a file, and gives it the checksum that goes with the change.
fn resealed(file: &[u8], change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = file[..file.len() - 4].to_vec();
    change(&mut bytes);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

fn replace(bytes: &mut Vec<u8>, old: &str, new: &str) {
    let at = bytes.windows(old.len()).position(|part| part == old.as_bytes()).unwrap();
    bytes.splice(at..at + old.len(), new.bytes());
}

#[test]
fn version_1_opens_whole_and_plays_as_it_did() {
    let samples = [
        (TABLE, 2000, "xo./.x./... o", -0.970_299),
        (PATTERNS, 20_000, "xoo./.x../..../.... x", 0.997_108),
    ];
    let choice = "c3".parse().unwrap();
    for (file, episodes, position, rating) in samples {
        let agent = Agent::from_bytes(file).unwrap();
        assert_eq!((agent.episodes(), agent.to_bytes().as_slice()), (episodes, file));
        let setup: Setup = position.parse().unwrap();
        let rules = Rules::new(setup.size(), Some(3), Rule::Freestyle).unwrap();
        let position = setup.position(rules).unwrap();
        assert_eq!(agent.best_moves(&position, &Default::default()).unwrap(), [choice]);
        let rated = agent.ratings(&position).unwrap().into_iter().find(|each| each.0 == choice);
        assert!((rated.unwrap().1 - rating).abs() < 1e-5, "{rated:?}");
    }
}

#[test]
fn version_2_opens_whole_with_its_rule() {
    let file = include_bytes!("data/misere-v2.agent");
    let agent = Agent::from_bytes(file).unwrap();
    assert_eq!((agent.rules().rule(), agent.to_bytes().as_slice()), (Rule::Misere, &file[..]));
    let start = Position::new(agent.rules(), Mark::O);
    assert_eq!(agent.best_moves(&start, &Default::default()).unwrap(), ["b2".parse().unwrap()]);
}

#[test]
fn version_3_opens_whole_with_what_its_network_learned() {
    let agent = Agent::from_bytes(NETWORK).unwrap();
    assert_eq!(agent.to_bytes(), NETWORK);
    let position = "o../.../... x".parse::<Setup>().unwrap().position(Rules::default()).unwrap();
    let thoughts = agent.thoughts(&position, &Limits::default().with_nodes(0)).unwrap().unwrap();
    assert_eq!(thoughts[0].cell.to_string(), "b2");
    assert!((thoughts[0].instinct - 0.646_738).abs() < 1e-4, "{:?}", thoughts[0]);
}

#[test]
fn a_network_of_version_3_goes_on_training() {
    let mut agent = Agent::from_bytes(NETWORK).unwrap();
    let episodes = agent.episodes();
    let mut trainer = Trainer::new(agent.stages()[0].method.clone(), NonZeroUsize::MIN).unwrap();
    trainer.train(&mut agent, 64, &|_| true).unwrap();
    let position = "o../.../... x".parse::<Setup>().unwrap().position(Rules::default()).unwrap();
    let thoughts = agent.thoughts(&position, &Limits::default().with_nodes(0)).unwrap().unwrap();
    assert_eq!((agent.episodes(), thoughts[0].cell.to_string()), (episodes + 64, "b2".into()));
    assert!((thoughts[0].instinct - 0.646_738).abs() > 1e-4, "{:?}", thoughts[0]);
}

#[test]
fn version_4_opens_whole_with_its_action_values() {
    let file = include_bytes!("data/sarsa-v4.agent");
    let agent = Agent::from_bytes(file).unwrap();
    assert_eq!((agent.stages()[0].method.discount, agent.to_bytes().as_slice()), (0.8, &file[..]));
    let position = "oo./xx. o".parse::<Setup>().unwrap().position(agent.rules()).unwrap();
    assert_eq!(agent.best_moves(&position, &Limits::default()).unwrap(), ["c1".parse().unwrap()]);
}

#[test]
fn a_file_that_is_cut_or_changed_anywhere_is_refused() {
    for at in 0..PATTERNS.len() {
        let mut changed = PATTERNS.to_vec();
        changed[at] ^= 0x10;
        assert!(
            Agent::from_bytes(&changed).is_err() && Agent::from_bytes(&PATTERNS[..at]).is_err()
        );
    }
    assert_eq!(Agent::from_bytes(&TABLE[..900]).unwrap_err(), AgentFileError::Checksum);
    assert_eq!(Agent::from_bytes(b"version = 1\n").unwrap_err(), AgentFileError::NotAnAgent);
}

#[test]
fn a_newer_version_is_refused_by_name() {
    assert_eq!(Agent::from_bytes(b"noughts agent 5\n").unwrap_err(), AgentFileError::Newer(5));
}

#[test]
fn a_right_checksum_excuses_nothing() {
    let refusal = |file, change: fn(&mut Vec<u8>)| {
        Agent::from_bytes(&resealed(file, change)).unwrap_err().to_string()
    };
    assert!(refusal(TABLE, |bytes| bytes.push(0)).contains("middle of an entry"));
    assert!(refusal(TABLE, |bytes| bytes.extend([0xff; 16])).contains("out of range"));
    assert!(refusal(NETWORK, |bytes| bytes.push(0)).contains("number of weights"));
    assert!(
        refusal(NETWORK, |bytes| bytes.last_chunk_mut::<4>().unwrap().fill(0x7e))
            .contains("out of range")
    );
    let repeat_last_entry = |bytes: &mut Vec<u8>| bytes.extend_from_within(bytes.len() - 16..);
    assert!(refusal(TABLE, repeat_last_entry).contains("a key twice"));
    assert!(refusal(TABLE, |bytes| replace(bytes, "3x3", "99x99")).contains("no 99x99 board"));
    assert!(refusal(TABLE, |bytes| replace(bytes, "0.9", "9")).contains("epsilon can't be 9"));
    assert!(
        refusal(PATTERNS, |bytes| replace(bytes, "true", "false")).contains("number of weights")
    );
}

/// serde_json holds no value this deep, so the file opens only if the value is skipped.
#[test]
fn the_value_of_an_unknown_key_is_not_held_in_memory() {
    let keys = format!(r#""unknown":{}{},"epsilon""#, "[".repeat(1000), "]".repeat(1000));
    let file = resealed(TABLE, |bytes| replace(bytes, r#""epsilon""#, &keys));
    assert_eq!(Agent::from_bytes(&file).unwrap().to_bytes(), TABLE);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_bytes_make_the_reader_panic(at in 0..260_usize, cut in 0..4_usize, new: [u8; 2]) {
        for file in [TABLE, PATTERNS, NETWORK] {
            let bytes = resealed(file, |bytes| drop(bytes.splice(at..at + cut, new)));
            if let Ok(agent) = Agent::from_bytes(&bytes) {
                prop_assert!(Agent::from_bytes(&agent.to_bytes()).is_ok());
            }
        }
    }
}
