//! Work on several threads, or on the caller's if no more are to be had.

use std::num::NonZeroUsize;
use std::{hint, iter, thread};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Saying so here leaves rayon out of the site.
const HAS_NO_THREADS: bool = cfg!(target_family = "wasm");

/// The address space that a thread may come to need: a player's tables, the allocator's arena and
/// a stack.
const ROOM_PER_THREAD: usize = 384 << 20;

/// A pool of up to `wanted` threads, or `None` if the calling thread had better do the work alone.
pub fn thread_pool(wanted: usize) -> Option<ThreadPool> {
    if HAS_NO_THREADS {
        return None;
    }
    iter::successors(Some(threads_with_room(wanted)), |threads| Some(threads / 2))
        .take_while(|&threads| threads > 1)
        .find_map(|threads| ThreadPoolBuilder::new().num_threads(threads).build().ok())
}

/// How many threads the system can run at once.
pub fn all_cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// Starting threads until one fails would leave no memory for their work, and Rust aborts when an
/// allocation fails. So the room is reserved first, untouched, and given back.
fn threads_with_room(wanted: usize) -> usize {
    let reserve = || {
        let mut room = Vec::<u8>::new();
        room.try_reserve_exact(ROOM_PER_THREAD).ok().map(|()| hint::black_box(room))
    };
    let rooms = Vec::from_iter(iter::from_fn(reserve).take(wanted.min(rayon::max_num_threads())));
    rooms.len()
}

/// Does each job on the pool, or else on this thread. The answers come in order.
pub fn map_on<J: Send, A: Send>(
    pool: Option<&ThreadPool>,
    jobs: Vec<J>,
    work: impl Fn(J) -> A + Sync,
) -> Vec<A> {
    match pool.filter(|_| !HAS_NO_THREADS) {
        Some(pool) => pool.install(|| jobs.into_par_iter().with_max_len(1).map(&work).collect()),
        None => jobs.into_iter().map(work).collect(),
    }
}
