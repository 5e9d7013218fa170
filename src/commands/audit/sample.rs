//! `noughts audit --sample`

use indicatif::HumanCount;
use noughts_arena::{Mistake, Sample, SampleReport};
use noughts_core::{Cell, Game, Rules, StopFlag};
use noughts_session::BoardView;
use rand::Rng;

use super::Args;
use crate::exit::bad_input;
use crate::output::{print_json, print_lines};
use crate::picture::Picture;
use crate::text::{listed, printable};
use crate::{flags, progress, terminal};

pub(super) fn run(args: &Args, rules: Rules, wanted: usize) -> anyhow::Result<()> {
    let (who, mut rng) = (&args.player, args.thinking.rng()?);
    let mut player = who.player(rules, rng.next_u64()).map_err(bad_input)?;
    let threads = args.threads.unwrap_or_else(flags::all_cores);
    let bar = progress::bar(wanted).with_message("proving positions");
    let show = |found| bar.set_position(found as u64);
    let sample = Sample::find(rules, wanted, rng.next_u64(), threads, &StopFlag::default(), show);
    drop(bar);

    let limits = args.thinking.limits_for(who);
    let bar = progress::bar(sample.positions().len()).with_message("asking the player");
    let moves =
        bar.wrap_iter(sample.positions()).map(|it| player.choose(&Game::from(it.clone()), &limits));
    let report = sample.judge(moves.collect::<Result<Vec<_>, _>>()?)?;
    drop(bar);

    if args.json {
        return print_json(&report);
    }
    let SampleReport { positions, mistakes, unproved, example } = report;
    let count = HumanCount(positions as u64);
    let mut lines = vec![format!(
        "{} on {rules}, in proved positions where a move can go wrong.",
        printable(who)
    )];
    lines.push(match (positions, mistakes) {
        (0, _) => "No such position was found, so nothing was measured.".to_owned(),
        (_, 0) => format!("No mistake was proved in any of the {count}."),
        (_, made) => {
            let percent = 100.0 * made as f64 / positions as f64;
            format!(
                "It gave away value in {} of the {count}, or {percent:.1}%.",
                HumanCount(made as u64)
            )
        }
    });
    if unproved > 0 {
        lines.push(format!(
            "Moves that could be proved neither right nor wrong: {}.",
            HumanCount(unproved as u64)
        ));
    }
    if (1..wanted).contains(&positions) {
        lines.push("No more such positions were found.".to_owned());
    }
    lines.extend(example.map(|it| in_words(args, &it)).unwrap_or_default());
    print_lines(&lines)
}

fn in_words(args: &Args, Mistake { position, cell, better }: &Mistake) -> Vec<String> {
    let board = BoardView::new(position, None, args.board.rows_from());
    let name = |&cell: &Cell| board.name(cell);
    let better = listed(better.iter().map(name), "or");
    let words = format!("In \"{position}\" it played {}, where {better} was better.", name(cell));
    let picture = (!terminal::has_screen_reader()).then(|| Picture::from(board).lines());
    [vec![words], picture.unwrap_or_default()].concat()
}
