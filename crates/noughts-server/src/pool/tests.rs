//! Who waits for whom, and for how long each may think. No test reads a real clock.

use std::net::IpAddr;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::thread;

use futures_util::FutureExt;
use futures_util::future::join_all;
use tokio::time::advance;

use super::queue::{CLIENT_SHARE, LANE_LENGTH};
use super::turn::LONGEST_WORK;
use super::*;

const SECOND: Duration = Duration::from_secs(1);

fn client(number: u8) -> Client {
    IpAddr::from([192, 0, 2, number]).into()
}

fn until_stopped(stop: StopFlag) {
    while !stop.is_raised() {
        thread::sleep(Duration::from_millis(1));
    }
}

/// Puts work in its queue, where it stays until it is awaited or dropped.
fn queued<F: Future>(work: F) -> Pin<Box<impl Future<Output = F::Output>>> {
    let mut work = Box::pin(tokio::task::unconstrained(work));
    assert!(work.as_mut().now_or_never().is_none());
    work
}

#[tokio::test]
async fn quick_work_passes_reviews_and_unwanted_work_frees_its_thread() {
    let pool = Pool::new(1);
    let reviews = [1, 2].map(|it| queued(pool.run(client(it), Lane::LongSearch, until_stopped)));
    assert_eq!(pool.run(client(1), Lane::Quick, |_| 7).await, Ok(7));
    drop(reviews);
    assert_eq!(pool.run(client(3), Lane::LongSearch, |_| 8).await, Ok(8));
    assert!(pool.0.iter().all(Queue::is_empty));
}

#[tokio::test]
async fn a_newcomer_goes_before_another_clients_backlog() {
    let (pool, order) = (Pool::new(1), Arc::new(Mutex::new(Vec::new())));
    let first = queued(pool.run(client(1), Lane::Search, until_stopped));
    let rest = [1, 1, 1, 2].map(|number| {
        let order = order.clone();
        queued(pool.run(client(number), Lane::Search, move |_| order.lock().unwrap().push(number)))
    });
    drop(first);
    join_all(rest).await;
    assert_eq!(*order.lock().unwrap(), [2, 1, 1, 1]);
}

#[tokio::test]
async fn a_client_with_its_whole_share_is_refused_and_others_are_not() {
    let pool = Pool::new(1);
    let ask = |number| pool.run(client(number), Lane::Search, until_stopped);
    let mut waiting: Vec<_> = (0..CLIENT_SHARE).map(|_| queued(ask(1))).collect();
    assert_eq!(ask(1).await, Err(Failure::Busy));
    waiting.extend((CLIENT_SHARE..LANE_LENGTH).map(|it| queued(ask(2 + it as u8 % 100))));
    assert_eq!(ask(200).await, Err(Failure::Busy));
}

#[tokio::test(start_paused = true)]
async fn work_that_goes_on_too_long_is_stopped_and_still_answers() {
    let pool = Pool::new(1);
    let work = queued(pool.run(client(1), Lane::LongSearch, until_stopped));
    advance(LONGEST_WORK).await;
    assert_eq!(work.await, Ok(()));
}

#[tokio::test]
async fn a_panic_is_reported_and_frees_its_thread() {
    let pool = Pool::new(1);
    let broken = pool.run::<()>(client(1), Lane::Quick, |_| panic!("on purpose"));
    assert_eq!(broken.await, Err(Failure::Panicked));
    assert_eq!(pool.run(client(1), Lane::Quick, |_| 7).await, Ok(7));
}

/// The milliseconds that each of these clients is given, when they all ask two threads for a second.
fn times_given(clients: impl IntoIterator<Item = u8>) -> Vec<u128> {
    let queue = Queue::new(2);
    let places: Vec<_> = clients.into_iter().map(|it| queue.join(client(it)).unwrap()).collect();
    // Each place is dropped in turn, so the queue is emptying as the later ones are asked.
    places.into_iter().map(|place| place.fair_time(SECOND).as_millis()).collect()
}

#[test]
fn a_search_has_all_its_time_while_there_are_threads_enough() {
    assert_eq!(times_given([1]), [1000]);
    assert_eq!(times_given([1, 1]), [1000; 2]);
    assert_eq!(times_given([1, 2]), [1000; 2]);
}

#[test]
fn a_crowd_shares_the_time_whether_or_not_it_shares_an_address() {
    assert_eq!(times_given(1..=30), [66; 30]);
    assert_eq!(times_given([1; 30]), [66; 30]);
    assert_eq!(times_given([1; 200]), [20; 200]);
}

#[test]
fn a_crowd_at_one_address_takes_no_time_from_another() {
    assert_eq!(times_given([1, 1, 1, 1, 2]), [250, 250, 250, 250, 1000]);
}

#[tokio::test(start_paused = true)]
async fn a_search_is_stopped_only_for_newcomers_and_only_after_its_fair_time() {
    let queue = Queue::new(1);
    let place = queue.join(client(1)).unwrap();
    let mut crowded_out = queued(place.until_crowded_out(SECOND, SECOND));
    let _second = queue.join(client(2)).unwrap();
    advance(SECOND * 2 / 5).await;
    assert!(crowded_out.as_mut().now_or_never().is_none());
    let _third = queue.join(client(3)).unwrap();
    assert!(crowded_out.now_or_never().is_some());

    let mut undisturbed = queued(place.until_crowded_out(SECOND, place.fair_time(SECOND)));
    advance(2 * SECOND).await;
    assert!(undisturbed.as_mut().now_or_never().is_none());
}

#[tokio::test(start_paused = true)]
async fn a_running_search_makes_way_for_the_next_and_still_answers() {
    let pool = Pool::new(1);
    let first = queued(pool.run_timed(client(1), SECOND, |_, stop| until_stopped(stop)));
    let second = queued(pool.run_timed(client(1), SECOND, |time, _| time));
    advance(SECOND / 2).await;
    assert_eq!((first.await, second.await), (Ok(()), Ok(SECOND / 2)));
}

#[tokio::test]
async fn a_move_has_all_its_time_beside_an_analysis() {
    let pool = Pool::new(1);
    let _analysis = queued(pool.run_timed(client(1), 10 * SECOND, |_, stop| until_stopped(stop)));
    assert_eq!(pool.run_timed(client(1), SECOND, |time, _| time).await, Ok(SECOND));
}

#[tokio::test(start_paused = true)]
async fn work_that_passes_its_trial_does_not_wait_for_slow_work() {
    let pool = Pool::new(1);
    let _slow = pool.queue(Lane::Unhurried).join(client(1)).unwrap().turn().await;
    assert_eq!(pool.run_unpredictable(client(1), |_| 7).await, Ok(7));
}

#[tokio::test(start_paused = true)]
async fn work_that_fails_its_trial_starts_again_and_is_not_hurried() {
    let (pool, has_been_tried) = (Pool::new(1), StopFlag::default());
    let work = queued(pool.run_unpredictable(client(1), move |stop| {
        if has_been_tried.is_raised() {
            return "whole";
        }
        until_stopped(stop);
        has_been_tried.raise();
        "cut short"
    }));
    advance(TIME_FOR_A_TRIAL).await;
    assert_eq!(work.await, Ok("whole"));
}
