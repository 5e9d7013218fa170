//! Work on several threads, or on the caller's if no more are to be had.

use std::num::NonZeroUsize;
use std::{iter, thread};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Saying so here leaves rayon out of the site.
const HAS_NO_THREADS: bool = cfg!(target_family = "wasm");

/// A pool of up to `wanted` threads, or `None` if not even two are to be had.
pub(crate) fn largest_pool(wanted: usize) -> Option<ThreadPool> {
    if HAS_NO_THREADS {
        return None;
    }
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    iter::successors(Some(wanted.min(cores)), |threads| Some(threads / 2))
        .take_while(|&threads| threads > 1)
        .find_map(|threads| ThreadPoolBuilder::new().num_threads(threads).build().ok())
}

/// The answers come in the order of the jobs.
pub(crate) fn map_on<J: Send, A: Send>(
    pool: Option<&ThreadPool>,
    jobs: Vec<J>,
    work: impl Fn(J) -> A + Sync,
) -> Vec<A> {
    match pool.filter(|_| !HAS_NO_THREADS) {
        Some(pool) => pool.install(|| jobs.into_par_iter().with_max_len(1).map(&work).collect()),
        None => jobs.into_iter().map(work).collect(),
    }
}
