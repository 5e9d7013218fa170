//! As many threads as were asked for, or as the system has room for.

use std::{hint, iter};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// The address space that a thread may come to need: a player's tables, the allocator's arena and
/// a stack.
const ROOM_PER_THREAD: usize = 384 << 20;

/// A pool of up to `wanted` threads, or `None` if the calling thread had better do the work alone.
///
/// This is shared with the `noughts` program, and is no part of the crate's promised interface.
#[doc(hidden)]
pub fn thread_pool(wanted: usize) -> Option<ThreadPool> {
    iter::successors(Some(threads_with_room(wanted)), |threads| Some(threads / 2))
        .take_while(|&threads| threads > 1)
        .find_map(|threads| ThreadPoolBuilder::new().num_threads(threads).build().ok())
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
pub(crate) fn map_on<J: Sync, A: Send>(
    pool: Option<&ThreadPool>,
    jobs: &[J],
    work: impl Fn(&J) -> A + Sync,
) -> Vec<A> {
    match pool {
        Some(pool) => pool.install(|| jobs.par_iter().map(&work).collect()),
        None => jobs.iter().map(work).collect(),
    }
}
