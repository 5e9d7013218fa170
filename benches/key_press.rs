//! How long a key takes to be drawn on the largest board, against one frame at 60 Hz.
//! `docs/benchmarks.md` has the figures.

#[cfg(unix)]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/cli/support/mod.rs"]
mod support;

#[cfg(unix)]
fn main() {
    use std::time::{Duration, Instant};

    use support::Sandbox;
    use support::terminal::Terminal;

    const FRAME: Duration = Duration::from_micros(16_667);

    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    let is_timed = std::env::args().any(|arg| arg == "--bench");
    let sandbox = Sandbox::new();
    let start = |args: &[&str]| {
        let mut screen = Terminal::start(&sandbox, &[&["--size", "26"], args].concat());
        screen.shows("Move 1").resize(160, 60).shows("Move 1");
        screen
    };
    // Each key and what it must bring about, in turn.
    let measure = |name: &str, screen: &mut Terminal, keys: [(&str, &str); 2]| {
        let press = |&(key, sign): &(&str, &str)| {
            let pressed = Instant::now();
            screen.press(key).shows(sign);
            pressed.elapsed()
        };
        let presses = if is_timed { 1000 } else { 2 };
        let mut times: Vec<Duration> = keys.iter().cycle().take(presses).map(press).collect();
        times.sort_unstable();
        let [median, most] = [50, 99].map(|percent| times[presses * percent / 100]);
        let frames = most.div_duration_f64(FRAME);
        println!("{name:28} median {median:.2?}, 99th percentile {most:.2?} ({frames:.2} frames)");
        assert!(!is_timed || most <= FRAME, "a key takes more than a frame");
    };
    let arrows = [("\x1b[C", "(O)["), ("\x1b[D", "[(O)]")];

    let mut idle = start(&[]);
    measure("a move and its undo", &mut idle, [("\r", "Move 2"), ("\x1a", "Move 1")]);
    measure("an arrow", idle.press("\r").shows("Move 2"), arrows);
    let mut busy = start(&["--vs", "best", "--time", "1h"]);
    measure("an arrow, while best thinks", busy.press("\r").shows("is thinking"), arrows);
    busy.shows("is thinking");
}

#[cfg(not(unix))]
fn main() {
    println!("This benchmark needs a Unix pseudo-terminal.");
}
