//! When to stop.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use noughts_core::{Limits, StopFlag};
// The standard clock panics in a browser. Elsewhere this is the standard clock.
use web_time::Instant;

/// A limit on time may be passed by a tenth, or by 50 ms if that is more. Work that rounds off an
/// answer gets less than half of that, since the program also has to start, print and end.
const LEAST_OVERTIME: Duration = Duration::from_millis(15);
const TIME_PER_OVERTIME: u32 = 25;

/// A live count of the positions that a [`Solver`](crate::Solver) has visited for its present
/// position. It can be read from another thread.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<AtomicU64>);

impl Progress {
    /// The count so far.
    pub fn nodes(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

/// [`Limits`] with the clock running. Clones draw on the same nodes.
#[derive(Clone)]
pub(crate) struct Budget {
    deadline: Option<Instant>,
    /// When even [`overtime`](Self::overtime) ends.
    last_moment: Option<Instant>,
    /// On a game clock, the move's share of it, and what a hard move may take besides.
    clock: Option<(Duration, Duration)>,
    most_nodes: u64,
    pub(crate) depth: u32,
    pub(crate) threads: NonZeroUsize,
    stop: StopFlag,
    spent: Progress,
}

impl Budget {
    pub(crate) fn start(limits: &Limits) -> Self {
        Self::start_counting_in(limits, Progress::default())
    }

    /// For one search, whose move may take the spare time of a game clock.
    pub(crate) fn for_a_move(limits: &Limits) -> Self {
        let share = limits.time.filter(|_| !limits.spare_time.is_zero());
        Self { clock: share.map(|share| (share, limits.spare_time)), ..Self::start(limits) }
    }

    pub(crate) fn start_counting_in(limits: &Limits, spent: Progress) -> Self {
        spent.0.store(0, Relaxed);
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        let overtime = (limits.time.unwrap_or_default() / TIME_PER_OVERTIME).max(LEAST_OVERTIME);
        Self {
            deadline,
            last_moment: deadline.and_then(|end| end.checked_add(overtime)),
            clock: None,
            most_nodes: limits.nodes.unwrap_or(u64::MAX),
            depth: limits.depth.unwrap_or(u32::MAX),
            threads: limits.threads(),
            stop: limits.stop.clone(),
            spent,
        }
    }

    /// A part of this budget that ends after `nodes` more, at the latest.
    pub(crate) fn next_nodes(&self, nodes: u64) -> Self {
        Self { most_nodes: self.most_nodes.min(self.nodes().saturating_add(nodes)), ..self.clone() }
    }

    /// A part of this budget that ends after `times` as much as `limits` allow, at the latest.
    pub(crate) fn next_limits(&self, limits: &Limits, times: u32) -> Self {
        let end = limits.time.and_then(|time| Instant::now().checked_add(time.checked_mul(times)?));
        let nodes = limits.nodes.map_or(u64::MAX, |nodes| nodes.saturating_mul(times.into()));
        Self { deadline: self.deadline.into_iter().chain(end).min(), ..self.next_nodes(nodes) }
    }

    /// A part of this budget that ends when `percent` of what is left has gone.
    pub(crate) fn share(&self, percent: u32) -> Self {
        self.fraction(percent, 100)
    }

    /// A part of this budget that ends when so many `parts` of the `whole` that is left have gone.
    pub(crate) fn fraction(&self, parts: u32, whole: u32) -> Self {
        let now = Instant::now();
        let deadline =
            self.deadline.map(|end| now + end.saturating_duration_since(now) / whole * parts);
        let nodes = self.most_nodes.saturating_sub(self.nodes()) / u64::from(whole);
        Self { deadline, ..self.next_nodes(nodes * u64::from(parts)) }
    }

    /// A part of this budget that ends at `depth`, at the latest.
    pub(crate) fn to_depth(&self, depth: u32) -> Self {
        Self { depth: self.depth.min(depth), ..self.clone() }
    }

    /// For work that an answer is poor without: the same count with no limit on it, and a little
    /// longer than the whole budget had.
    pub(crate) fn overtime(&self) -> Self {
        Self { deadline: self.last_moment, most_nodes: u64::MAX, ..self.clone() }
    }

    /// On a game clock, where time that is not used is saved: how much of its share is left.
    pub(crate) fn usual_time(&self) -> Option<Duration> {
        Some(self.clock.and(self.deadline)?.saturating_duration_since(Instant::now()))
    }

    /// All that a hard move may take on a game clock.
    pub(crate) fn with_spare_time(&self) -> Self {
        let spare = self.clock.unwrap_or_default().1;
        let [deadline, last_moment] =
            [self.deadline, self.last_moment].map(|end| end?.checked_add(spare));
        Self { deadline, last_moment, clock: None, ..self.clone() }
    }

    /// For checking the search's move. On a game clock the search may have saved time for later
    /// moves or passed its share, so the check gets a tenth of the share either way.
    pub(crate) fn for_a_check(&self) -> Self {
        let Some((share, _)) = self.clock else { return self.clone() };
        self.with_spare_time().next_limits(&Limits::default().with_time(share / 10), 1)
    }

    /// The same clock, with so many more `nodes` in place of those that were left.
    pub(crate) fn with_nodes(&self, nodes: Option<u64>) -> Self {
        Self { most_nodes: self.nodes().saturating_add(nodes.unwrap_or(u64::MAX)), ..self.clone() }
    }

    /// The same clock and flag for one thread, with a count of its own and no limit on that.
    pub(crate) fn with_own_count(&self) -> Self {
        let (spent, threads) = (Progress::default(), NonZeroUsize::MIN);
        Self { most_nodes: u64::MAX, spent, threads, ..self.clone() }
    }

    /// The same limits, but ended by another flag.
    pub(crate) fn stopped_by(&self, stop: StopFlag) -> Self {
        Self { stop, ..self.clone() }
    }

    /// Roughly how many nodes are left, for choosing the size of a table.
    pub(crate) fn likely_nodes(&self) -> usize {
        const NODES_PER_MILLISECOND: u128 = 2000;
        let time_left = self.deadline.map(|end| end.saturating_duration_since(Instant::now()));
        let in_time = time_left.map_or(u128::MAX, |time| {
            time.as_millis() * NODES_PER_MILLISECOND * self.threads.get() as u128
        });
        in_time
            .min(self.most_nodes.saturating_sub(self.nodes()).into())
            .try_into()
            .unwrap_or(usize::MAX)
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.spent.nodes()
    }

    pub(crate) fn spend(&self, nodes: u64) {
        self.spent.0.fetch_add(nodes, Relaxed);
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.nodes() >= self.most_nodes || self.is_late()
    }

    /// Whether the time is up or the flag is raised. A loop whose steps take time but count no nodes
    /// asks this, so that a limit on nodes alone never changes what it does.
    pub(crate) fn is_late(&self) -> bool {
        self.stop.is_raised() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// Counts nodes against a budget in batches, for a search whose nodes cost less than the clock.
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    unreported: u64,
    is_spent: bool,
}

impl<'a> Meter<'a> {
    const NODES_PER_CHECK: u64 = 32;

    pub(crate) fn new(budget: &'a Budget) -> Self {
        Self { budget, unreported: 0, is_spent: budget.is_spent() }
    }

    /// Counts a node, and says whether the budget is spent.
    pub(crate) fn tick(&mut self) -> bool {
        self.unreported += 1;
        if self.unreported == Self::NODES_PER_CHECK {
            self.budget.spend(std::mem::take(&mut self.unreported));
            self.is_spent = self.budget.is_spent();
        }
        self.is_spent
    }

    /// What the last [`tick`](Self::tick) said.
    pub(crate) const fn is_spent(&self) -> bool {
        self.is_spent
    }

    pub(crate) const fn budget(&self) -> &'a Budget {
        self.budget
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.budget.spend(self.unreported);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overtime_lifts_the_limit_on_nodes_and_only_stretches_that_on_time() {
        let limits = Limits::default().with_time(Duration::from_secs(100)).with_nodes(0);
        let budget = Budget::start(&limits);
        let overtime = budget.share(10).overtime().overtime();
        assert!(budget.is_spent() && !overtime.is_spent());
        assert_eq!(overtime.deadline.unwrap() - budget.deadline.unwrap(), Duration::from_secs(4));
    }

    #[test]
    fn on_a_game_clock_a_check_has_time_even_after_the_share_has_gone() {
        let share = Duration::from_secs(100);
        let budget = Budget::for_a_move(&Limits::default().with_share_of_clock(share, 3 * share));
        let overdrawn = Budget { deadline: Some(Instant::now()), ..budget.clone() };
        assert!(overdrawn.is_spent() && !overdrawn.for_a_check().is_spent());
        assert!(budget.for_a_check().deadline.unwrap() <= Instant::now() + share / 10);
    }
}
