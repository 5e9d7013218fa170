//! Whether `--time` holds and Ctrl-C is answered, in every command and on the hardest boards.
//! `docs/benchmarks.md` has the figures.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use noughts_core::{Cell, Game, Limits, Mark, Rule, Rules};
use noughts_engine::Level;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

const LEAST_SLACK: Duration = Duration::from_millis(50);
const TIME_TO_ANSWER_CTRL_C: Duration = Duration::from_millis(200);
const TIME_BEFORE_CTRL_C: Duration = Duration::from_millis(300);
/// A run that is this far past its limit is killed.
const PATIENCE: Duration = Duration::from_secs(1);
/// Unless words select the rows, the slow ones run on only one board in so many. There are five
/// rules for most shapes, so each rule and each shape gets its turn.
const BOARDS_PER_SLOW_ROW: usize = 3;
const LONGEST_QUICK_ROW: Duration = Duration::from_millis(50);
const ROWS_SHOWN: usize = 20;

const LEARNERS: [&str; 3] = ["table", "patterns", "network"];
/// For a command that only Ctrl-C is to end.
const FOR_EVER: &str = "--time 1h";

/// One run of the program.
struct Row {
    /// The command line, with a word such as `middle` in place of a position.
    name: String,
    args: Vec<String>,
    input: String,
    /// What its `--time` comes to in all, or `None` if it gets Ctrl-C.
    time: Option<Duration>,
}

/// How long a row took from its start or from Ctrl-C, and how long it may take.
struct Timing {
    taken: Duration,
    limit: Duration,
    /// For the whole run, on all threads.
    cpu: Duration,
}

fn main() {
    let folder = tempfile::TempDir::new().expect("there is a temporary folder");
    let folder = folder.path();
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        let args = vec!["solve".to_owned()];
        let row = Row { name: String::new(), args, input: String::new(), time: None };
        return assert!(start(&row, folder).wait().expect("the program ends").success());
    }
    let words = Vec::from_iter(std::env::args().skip(1).filter(|arg| arg != "--bench"));
    let is_wanted = |row: &Row, board: usize, rules: Rules| {
        let own = || row.name.split(' ').map(|word| word.trim_start_matches('-'));
        let is_quick = row.time.is_some_and(|time| time <= LONGEST_QUICK_ROW);
        match words[..] {
            [] => {
                is_quick || board.is_multiple_of(BOARDS_PER_SLOW_ROW) || rules.rule() == Rule::Renju
            }
            _ => words.iter().all(|word| own().any(|own| own == word)),
        }
    };
    system::heed_ctrl_c();
    let mut timings = Vec::new();
    for (board, rules) in boards().enumerate() {
        let rows = rows_for(rules, folder).into_iter().filter(|row| is_wanted(row, board, rules));
        timings.extend(rows.map(|row| (measure(&row, folder), row.name)));
    }
    timings.sort_by(|a, b| b.0.share().total_cmp(&a.0.share()));
    let late = timings.iter().filter(|(timing, _)| timing.share() > 1.0).count();
    println!("   taken    limit      CPU");
    for (Timing { taken, limit, cpu }, name) in timings.iter().take(late.max(ROWS_SHOWN)) {
        let [taken, limit, cpu] = [taken, limit, cpu].map(Duration::as_millis);
        println!("{taken:>5} ms {limit:>5} ms {cpu:>5} ms  {name}");
    }
    println!("{late} of {} rows were late", timings.len());
    assert!(late == 0, "a limit doesn't hold");
}

/// Renju has only five in a row, so it gets fewer boards.
fn boards() -> impl Iterator<Item = Rules> {
    let square = [2, 3, 5, 8, 13, 26].map(|in_a_row| ("26x26", in_a_row));
    let shapes = square.into_iter().chain([("1x26", 3), ("4x26", 4), ("4x4", 4)]);
    shapes.flat_map(|(size, in_a_row)| {
        let size = size.parse().expect("it is a size");
        Rule::ALL.iter().filter_map(move |&rule| Rules::new(size, Some(in_a_row), rule).ok())
    })
}

fn rows_for(rules: Rules, folder: &Path) -> Vec<Row> {
    let (size, in_a_row, rule) = (rules.size(), rules.in_a_row(), rules.rule());
    let (board, id) =
        (format!("--size {size} -k {in_a_row} --rule {rule}"), format!("{size}-{in_a_row}-{rule}"));
    let mut rows = Vec::new();
    // `@` stands for the `subject`, and `time` is in milliseconds, for each of so many `parts`.
    let mut add =
        |command: &str, subject: (&str, &str), input: &str, time: Option<(u64, usize)>| {
            let flag = time.map_or(FOR_EVER.to_owned(), |(time, _)| format!("--time {time}ms"));
            let line = format!("{command} {flag} {board}");
            let args = line.split(' ').map(|word| word.replace('@', subject.1)).collect();
            let typed = input.lines().next().filter(|_| command.starts_with("play"));
            let event = if time.is_some() { typed.unwrap_or_default() } else { "ctrl-c" };
            let name = format!("{} {event}", line.replace('@', subject.0));
            let time = time.map(|(time, parts)| Duration::from_millis(time) * parts as u32);
            rows.push(Row { name, args, input: input.to_owned(), time });
        };

    let (played, filled) = (played_game(rules), filled_game(rules));
    let agents = LEARNERS.map(|learner| (learner, format!("{id}.{learner}")));
    for (learner, file) in &agents {
        let agent = noughts_learn::Agent::new(rules, learner.parse().expect("it is one"), true);
        fs::write(folder.join(file), agent.to_bytes()).expect("the agent is written");
    }
    for (name, game, moves) in [
        ("empty", &played, 0),
        ("middle", &played, played.moves().len() / 2),
        ("full", &filled, filled.moves().len() * 19 / 20),
    ] {
        let mut game = game.clone();
        (moves..game.moves().len()).for_each(|_| _ = game.undo());
        let (position, mover) = (game.position().to_string(), game.position().to_move().letter());
        let (subject, short) = ((name, &*position), Some((10, 1)));
        for command in ["solve @", "solve @ --moves", "solve @ --line", "analyse @"] {
            add(command, subject, "", short);
        }
        add(&format!("play --from @ --{mover} best"), subject, "", short);
        add("play --from @", subject, "hint\n", short);
        if name != "middle" {
            continue;
        }
        add("play --from @", subject, "values\n", short);
        add("solve @ --checkpoint kept", subject, "", short);
        add("solve -", subject, &position, short);
        add(&format!("inspect {id}.network @"), subject, "", short);
        let agents = agents.iter().map(|(_, file)| format!("agent:{file}"));
        for who in ["easy", "medium", "hard"].map(String::from).into_iter().chain(agents) {
            add(&format!("play --from @ --{mover} {who}"), subject, "", short);
        }
        for command in ["solve @ --line", "analyse @"] {
            add(command, subject, "", Some((200, 1)));
        }
        for command in ["solve @ --moves --checkpoint kept", "analyse @"] {
            add(command, subject, "", None);
        }
    }
    let mut unfinished = played.clone();
    unfinished.undo();
    for (name, game) in [("played", &played), ("filled", &filled), ("unfinished", &unfinished)] {
        let (file, moves) = (format!("{id}.{name}"), game.moves().len());
        let cells = Vec::from_iter(game.moves().iter().map(Cell::to_string));
        let text = format!(
            "version = 1\nsize = \"{size}\"\nin_a_row = {in_a_row}\nrule = \"{rule}\"\n\
             first = \"o\"\nmoves = {cells:?}\n"
        );
        fs::write(folder.join(&file), text).expect("the game is written");
        let command = if name == "unfinished" { "play --resume @" } else { "review @" };
        add(command, (name, &file), "review\n", Some((1, moves)));
    }
    let none = ("", "");
    add("play --puzzle 3 --json", none, "", Some((50, 1)));
    add("audit easy --sample 2", none, "", Some((20, 2)));
    add("match best hard", none, "", None);
    for way in LEARNERS.iter().chain(&["patterns --opponent best"]) {
        let command = format!("train --out kept --learner {way}");
        add(&command, none, "", Some((200, 1)));
        add(&command, none, "", None);
    }
    if size.area() <= 26 {
        add("match best best --games 1", none, "", Some((5, size.area())));
    }
    if rule == Rule::Freestyle {
        add("audit best --sample 1000", none, "", None);
        add("review @", ("played", &format!("{id}.played")), "", None);
        add("play --o best --x best", none, "", None);
    }
    if size.area() <= 16 {
        add("audit best", none, "", None);
    }
    rows
}

/// A game between two players who block threats and, in misère, keep clear of lines.
fn played_game(rules: Rules) -> Game {
    let (mut game, mut player) = (Game::new(rules, Mark::O), Level::Medium.player(1));
    while let Ok(cell) = player.choose(&game, &Limits::default()) {
        game.play(cell).expect("the levels keep to the rules");
    }
    game
}

/// A game that fills the board, in a mixed order, with a pattern that has no three in a row.
fn filled_game(rules: Rules) -> Game {
    let mut cells = Vec::from_iter(rules.size().cells());
    cells.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(1));
    let (own, other): (Vec<Cell>, Vec<Cell>) =
        cells.into_iter().partition(|cell| (cell.row() + cell.col() / 2).is_multiple_of(2));
    let mut game = Game::new(rules, Mark::O);
    let mut moves = own.into_iter().zip(other).flat_map(<[Cell; 2]>::from);
    moves.all(|cell| game.play(cell).is_ok());
    game
}

fn start(row: &Row, folder: &Path) -> Child {
    let _ = fs::remove_file(folder.join("kept"));
    fs::write(folder.join("input"), &row.input).expect("the input is written");
    let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
    command.args(&row.args).current_dir(folder).stdout(Stdio::null());
    command.stdin(File::open(folder.join("input")).expect("the input is there"));
    command.stderr(File::create(folder.join("errors")).expect("the file is made"));
    command.spawn().expect("the program starts")
}

/// Other work on the machine can make any row late once, so such a row gets a second run.
fn measure(row: &Row, folder: &Path) -> Timing {
    let first = run(row, folder);
    if first.share() > 1.0 && first.taken < first.limit + PATIENCE {
        run(row, folder)
    } else {
        first
    }
}

fn run(row: &Row, folder: &Path) -> Timing {
    let (cpu_before, mut began) = (system::cpu_of_children(), Instant::now());
    let mut child = start(row, folder);
    if row.time.is_none() {
        if !ends_within(&mut child, TIME_BEFORE_CTRL_C) {
            system::ctrl_c(&mut child);
        }
        began = Instant::now();
    }
    let limit = row.time.map_or(TIME_TO_ANSWER_CTRL_C, |time| time + LEAST_SLACK.max(time / 10));
    if !ends_within(&mut child, limit + PATIENCE) {
        child.kill().expect("the program is killed");
    }
    let (status, taken) = (child.wait().expect("the program ends"), began.elapsed());
    // A row that is refused would be quick, and prove nothing. Having no puzzle has the same status.
    let was_refused = status.code() == Some(2) && !row.name.contains("--puzzle");
    let errors = fs::read_to_string(folder.join("errors")).unwrap_or_default();
    assert!(!was_refused && status.code() != Some(101), "{}: {errors}", row.name);
    Timing { taken, limit, cpu: system::cpu_of_children() - cpu_before }
}

fn ends_within(child: &mut Child, time: Duration) -> bool {
    let began = Instant::now();
    while child.try_wait().expect("the program can be waited for").is_none() {
        if began.elapsed() > time {
            return false;
        }
        thread::sleep(Duration::from_micros(500));
    }
    true
}

impl Timing {
    fn share(&self) -> f64 {
        self.taken.div_duration_f64(self.limit)
    }
}

#[cfg(unix)]
mod system {
    use std::process::Child;
    use std::time::Duration;

    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::signal::{Signal, kill};
    use nix::sys::time::TimeValLike;
    use nix::unistd::Pid;

    /// A shell's background job ignores Ctrl-C. The program would inherit that, but not a handler.
    pub(super) fn heed_ctrl_c() {
        let always = std::sync::Arc::new(true.into());
        signal_hook::flag::register_conditional_default(libc::SIGINT, always)
            .expect("it can be caught");
    }

    pub(super) fn ctrl_c(child: &mut Child) {
        kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).expect("the signal is sent");
    }

    pub(super) fn cpu_of_children() -> Duration {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN).expect("the system keeps count");
        Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds() as u64)
    }
}

/// Only `--time` is measured here.
#[cfg(not(unix))]
mod system {
    pub(super) const fn heed_ctrl_c() {}

    pub(super) fn ctrl_c(child: &mut std::process::Child) {
        child.kill().expect("the program is killed");
    }

    pub(super) const fn cpu_of_children() -> std::time::Duration {
        std::time::Duration::ZERO
    }
}
