//! What the manager sets with `INFO`.

use std::num::NonZeroUsize;

use noughts_core::{Limits, Rule, excerpt};
use noughts_learn::all_cores;

use super::Refusal;
use super::clock::Clock;
use crate::gomocup::wire::keyword;

/// What the program needs besides the search's tables, at most.
const MEMORY_BESIDE_TABLES: u64 = 8 << 20;
/// Larger tables than this gain nothing in the time of a move.
pub(super) const LARGEST_TABLES: u64 = 256 << 20;
/// And for each further thread.
const MEMORY_PER_HELPER: u64 = 4 << 20;

#[derive(Default)]
pub(super) struct Settings {
    pub(super) clock: Clock,
    /// Whether the manager has used one of Yixin-Board's commands.
    pub(super) is_yixin: bool,
    pub(super) shows_each_round: bool,
    /// As it was sent, since what it means depends on the manager.
    rule: Option<String>,
    // Each of these is 0 where there is no limit.
    max_memory: u64,
    hash_kilobytes: u64,
    max_nodes: u64,
    max_depth: u64,
    pub(super) threads: u64,
}

impl Settings {
    /// `INFO` can't be answered, so what is not understood is passed over.
    pub(super) fn set(&mut self, info: &str) {
        let (key, text) = keyword(info);
        // A manager's clock runs on below zero.
        let value = text.parse::<i128>().ok().map(|value| value.clamp(0, u64::MAX.into()) as u64);
        match (key.as_str(), value) {
            ("TIMEOUT_TURN", Some(millis)) => self.clock.set_turn(millis),
            ("TIMEOUT_MATCH", Some(millis)) => self.clock.set_whole_game(millis),
            ("TIME_LEFT", Some(millis)) => self.clock.set_left(millis),
            ("MAX_MEMORY", Some(bytes)) => self.max_memory = bytes,
            ("HASH_SIZE", Some(kilobytes)) => self.hash_kilobytes = kilobytes,
            ("MAX_NODE", Some(nodes)) => self.max_nodes = nodes,
            ("MAX_DEPTH", Some(depth)) => self.max_depth = depth,
            ("THREAD_NUM", Some(threads)) => self.threads = threads,
            ("SHOW_DETAIL", Some(level)) => self.shows_each_round = level > 0,
            ("RULE", _) => self.rule = Some(excerpt(text)),
            _ => {}
        }
    }

    pub(super) fn rule(&self) -> Result<Rule, Refusal> {
        let Some(text) = &self.rule else { return Ok(Rule::Freestyle) };
        let rule = match text.parse() {
            // The number is a set of bits, and renju's makes that of exactly five needless.
            Ok(5) => Some(Rule::Renju),
            Ok(2) if self.is_yixin => Some(Rule::Renju),
            number => number.ok().and_then(Rule::from_gomocup),
        };
        rule.ok_or_else(|| Refusal::Rule(text.clone()))
    }

    /// The bytes that the search's tables may take.
    pub(super) fn tables(&self) -> usize {
        let beside = MEMORY_BESIDE_TABLES + MEMORY_PER_HELPER * (self.threads().get() as u64 - 1);
        let in_all = given(self.max_memory).map(|bytes| bytes.saturating_sub(beside));
        let hash = given(self.hash_kilobytes).map(|kilobytes| kilobytes.saturating_mul(1024));
        in_all.into_iter().chain(hash).fold(LARGEST_TABLES, u64::min) as usize
    }

    fn threads(&self) -> NonZeroUsize {
        match NonZeroUsize::new(self.threads.try_into().unwrap_or(usize::MAX)) {
            Some(threads) if threads > NonZeroUsize::MIN => threads.min(all_cores()),
            _ => NonZeroUsize::MIN,
        }
    }

    /// All but the time.
    pub(super) fn limits(&self) -> Limits {
        let mut limits = Limits::default().with_threads(self.threads());
        limits.nodes = given(self.max_nodes);
        limits.depth = given(self.max_depth).map(|depth| depth.try_into().unwrap_or(u32::MAX));
        limits
    }
}

fn given(limit: u64) -> Option<u64> {
    (limit > 0).then_some(limit)
}
