//! The native side of `benches/page`. It does the job that is its argument, and prints the answers
//! and how long they took.

use std::error::Error;
use std::time::Instant;

use noughts_core::StopFlag;
use noughts_page::{Agents, Job};
use serde_json::json;

fn main() -> Result<(), Box<dyn Error>> {
    let job: Job = serde_json::from_str(&std::env::args().nth(1).ok_or("usage: think JOB")?)?;
    let mut answers = Vec::new();
    let start = Instant::now();
    job.run(&Agents::default(), StopFlag::default(), |answer| answers.push(answer));
    println!("{}", json!({ "answers": answers, "seconds": start.elapsed().as_secs_f64() }));
    Ok(())
}
