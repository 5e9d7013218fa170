//! SGF goes in and out with nothing lost.

mod common;

use std::iter;

use common::{cell, seeded};
use noughts_core::{Ending, Mark, MoveList, RowsFrom, Rule, SavedGame};
use noughts_formats::{Format, Reader, Records, decode_text, from_toml, stops_short, to_toml};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

const HEADING: &str = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[0]";

fn read(text: &str) -> SavedGame {
    Reader::default().game(text, Format::Sgf).unwrap()
}

fn written(saved: &SavedGame) -> String {
    Format::Sgf.write(saved, RowsFrom::Top).unwrap()
}

fn by_way_of_toml(text: &str) -> String {
    written(&from_toml(&to_toml(&read(text))).unwrap())
}

fn moves(saved: &SavedGame) -> String {
    MoveList::of(&saved.game, RowsFrom::Top).to_string()
}

/// A node for [`tree_text`]: how far back its parent is, its move, and its other properties.
type RandomNode = (usize, Option<(bool, String)>, String);

fn any_node() -> impl Strategy<Value = RandomNode> {
    let value = || r"([a-z :;()\[é黑\n]|\\\\|\\\]){1,8}";
    let names = select(&["LB", "TR", "N", "XYZ", "BL", "AE"]);
    let property = (names, value(), value()).prop_map(|(name, a, b)| match name {
        "AE" => "AE[oo]".to_owned(),
        _ => format!("{name}[{a}][{b}\\:]"),
    });
    let comment = value().prop_map(|text| format!("C[{text}]"));
    let notes = (prop::option::weighted(0.3, property), prop::option::weighted(0.3, comment));
    let notes = notes.prop_map(|(property, comment)| property.into_iter().chain(comment).collect());
    let step = (prop::bool::weighted(0.95), prop_oneof![20 => "[a-o]{2}", 1 => ""]);
    (prop_oneof![4 => Just(0), 1 => 0..6_usize], prop::option::weighted(0.9, step), notes)
}

/// The nodes as SGF, laid out as we do it, with passes, taken cells and moves out of turn.
fn tree_text(nodes: &[RandomNode]) -> String {
    let (mut texts, mut movers) = (vec![String::new()], vec!["W"]);
    let mut children = vec![Vec::new(); nodes.len() + 1];
    for (index, (back, step, notes)) in nodes.iter().enumerate() {
        let parent = index.saturating_sub(*back);
        let changes = step.as_ref().is_some_and(|it| it.0) || index == 0;
        let mover = if (movers[parent] == "B") == changes { "W" } else { "B" };
        texts.push(match step {
            // White beginning adds a `PL`, which another test covers.
            _ if index == 0 => "B[hh]".to_owned(),
            Some((_, point)) if !notes.starts_with("AE") => format!("{mover}[{point}]{notes}"),
            _ => notes.clone(),
        });
        movers.push(mover);
        children[parent].push(index + 1);
    }
    for index in (0..texts.len()).rev() {
        let onward = match children[index][..] {
            [only] => format!("\n;{}", texts[only]),
            ref several => several.iter().map(|&it| format!("\n(;{})", texts[it])).collect(),
        };
        texts[index] += &onward;
    }
    format!("{HEADING}{})\n", texts[0])
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_trees_come_back_with_the_same_nodes_and_properties(nodes in vec(any_node(), 0..40)) {
        let text = tree_text(&nodes);
        let record = Records::of(&*text, Format::Sgf).unwrap().next().unwrap();
        prop_assert_eq!(record.original_sgf().unwrap(), &*text);
        match record.game(&Reader::default()) {
            Ok(_) => prop_assert_eq!(by_way_of_toml(&text), text),
            Err(error) => prop_assert!(error.why.contains("is taken"), "{}", error),
        }
    }

    #[test]
    fn a_game_reads_back_wherever_in_its_tree_it_stands(
        nodes in vec(any_node(), 0..40),
        kept in 0..8_usize,
        more in vec("[a-o][1-9]", 0..3),
    ) {
        let Ok(mut saved) = Reader::default().game(&tree_text(&nodes), Format::Sgf) else { return Ok(()) };
        saved.game.rewind(kept);
        more.iter().for_each(|name| _ = saved.game.play(cell(name)));
        let again = read(&written(&saved));
        prop_assert_eq!((again.tree(), again.game), (saved.tree(), saved.game));
    }
}

#[test]
fn a_plain_game_has_no_study() {
    for text in ["(;GM[4]FF[3]SZ[15]PB[Ann];B[hh];W[ii])", "(;AW[cc]AB[bb][aa];W[hh])", "(;b[hh])"]
    {
        assert!(to_toml(&read(text)).starts_with("version = 1"), "{text}");
    }
    assert_eq!(moves(&read("(;gm[4]sz[9];b[ab];w[cd])")), "a2 c4");
}

#[test]
fn another_programs_spellings_stay_while_they_are_true() {
    let text = "(;GM[1]RU[Soosyrv-8]PB[ Ann ]RE[W+Resign]AB[aa:ab]AW[oo][on]EV[Cup];B[hh])";
    let again = by_way_of_toml(text);
    assert!(again.contains("GM[1]RU[Soosyrv-8]PB[ Ann ]RE[W+Resign]AB[aa:ab]AW[oo][on]EV[Cup]"));
    assert_eq!(read(&again), read(text));

    let mut saved = read(text);
    saved.game.reopen();
    saved.names = Some(["Cy".to_owned(), String::new()]);
    let changed = written(&saved);
    assert!(changed.contains("PB[Cy]") && !changed.contains("Ann") && !changed.contains("RE["));
}

#[test]
fn colours_and_set_up_stones_stay_where_they_were() {
    for text in [
        "(;W[hh];B[ii](;W[jj])(;W[];B[aa]))",
        "(;SZ[9];AB[aa]AW[bb]PL[W]C[Start];W[cc];B[dd];AE[aa];W[ee])",
        "(;SZ[9](;AB[aa];W[bb])(;B[cc]))",
        "(;SZ[9]B[aa]C[Root];W[bb]B[cc])",
    ] {
        assert_eq!(read(&by_way_of_toml(text)), read(text), "{text}");
        assert_eq!(Format::Sgf.omission(&read(text)), None);
    }
}

#[test]
fn a_game_stops_at_a_pass_and_the_rest_is_kept() {
    for (rest, is_short) in [(";W[]", false), (";W[tt];B[aa]", true), (";B[aa]", true)] {
        let text = format!("(;B[hh]{rest})");
        assert_eq!((&*moves(&read(&text)), stops_short(&read(&text))), ("h8", is_short));
        assert!(by_way_of_toml(&text).replace('\n', "").ends_with(&format!(";B[hh]{rest})")));
    }
}

#[test]
fn a_study_cant_break_out_of_its_values() {
    let mut saved = read("(;B[hh])");
    saved.study = Some(r"h8 N[a\];W[aa] XX[\\]".parse().unwrap());
    assert_eq!(read(&written(&saved)).game, saved.game);
}

#[test]
fn a_result_is_read_however_it_is_spelt() {
    for (result, ending) in [
        ("B+Draw", Some(Ending::AGREED_DRAW)),
        ("Jigo", Some(Ending::AGREED_DRAW)),
        ("B", Some(Ending::resignation(Mark::X))),
        ("w+t", Some(Ending::loss_on_time(Mark::O))),
        ("B+Forfeit", Some(Ending::forfeit(Mark::X))),
        ("Void", Some(Ending::CALLED_OFF)),
        ("?", None),
    ] {
        let text = format!("(;RE[{result}];B[hh])");
        assert_eq!(read(&text).game.ending(), ending, "{result}");
        assert!(by_way_of_toml(&text).contains(&format!("RE[{result}]")));
    }
    let on_time = read("(;RE[W+T];B[hh])");
    assert!(on_time.study.is_none() && to_toml(&on_time).starts_with("version = 3"));
}

#[test]
fn a_rule_is_read_by_any_of_its_names() {
    let rule = |saved: SavedGame| saved.game.start().rules().rule();
    for (name, meant) in [
        ("RIF", Rule::Renju),
        ("Taraguchi-10", Rule::Renju),
        ("Swap2", Rule::Exact),
        ("Gomoku", Rule::Exact),
        ("Free-style Gomoku", Rule::Freestyle),
    ] {
        assert_eq!(rule(read(&format!("(;RU[{name}];B[hh])"))), meant, "{name}");
    }
    let renju = Reader { rule: Some(Rule::Renju), ..Reader::default() };
    for text in ["(;GM[5];B[hh])", "(;RU[Swap2];B[hh])", "(;RU[House];B[hh])"] {
        assert_eq!(rule(read(&written(&renju.game(text, Format::Sgf).unwrap()))), Rule::Renju);
    }
    assert!(Reader::default().game("(;GM[5];B[hh])", Format::Sgf).is_err());
}

#[test]
fn each_game_is_in_the_encoding_that_it_names_unless_it_is_utf8() {
    let games: [(&[u8], &str); 4] = [
        (b"(;PB[\xd5\xc5\xc8\xfd]CA[gb2312])", "张三"),
        (b"(;CA[windows-1250]PB[Dvo\xf8\xe1k])", "Dvořák"),
        ("(;CA[gb2312]PB[Zoë])".as_bytes(), "Zoë"),
        (b"(;CA[Shift_JIS]PB[\x94\x5c])", "能"),
    ];
    let text = decode_text(&games.map(|it| it.0).concat());
    for (record, (_, name)) in iter::zip(Records::of(text, Format::Sgf).unwrap(), games) {
        assert_eq!(record.game(&Reader::default()).unwrap().names.unwrap()[0], name);
        assert!(record.original_sgf().unwrap().contains("CA[UTF-8]"));
    }
}

#[test]
fn neither_other_text_nor_a_bad_game_hides_a_game() {
    let text = "From: Ann (club)\n(;GM[4];B[aa])\n-- [1] :-)\n(;GM[4];B[hh];W[hh])\n(;GM[4];B[h\n\
                (;FF[4];B[bb](;W[cc])\n(;GM[4]C[(;GM[4\\]];B[dd])\nBye";
    let games = Records::of(text, Format::Toml).unwrap().map(|it| it.game(&Reader::default()));
    let games = Vec::from_iter(games.map(|game| game.map(|it| moves(&it)).unwrap_or_default()));
    assert_eq!(games, ["a1", "", "", "", "d4"]);
    assert!(!Format::Sgf.can_rewrite(text) && Format::Sgf.can_rewrite("(;B[aa]C[Note])\n"));
    let two_games = "(;B[aa])\r\n( ;B[bb])";
    assert!(Format::Sgf.is_bare(two_games) && !Format::Sgf.can_rewrite(two_games));
}

#[test]
fn a_deep_tree_is_read_and_a_huge_one_is_refused() {
    let nested = |depth| format!("(;B[hh]{}{})", "(;".repeat(depth), ")".repeat(depth));
    assert_eq!(by_way_of_toml(&nested(50_000)).matches(';').count(), 50_002);
    assert!(
        Reader::default().game(&nested(200_000), Format::Sgf).unwrap_err().why.contains("limit")
    );
}

#[test]
fn other_formats_say_what_they_leave_out_of_a_study() {
    let saved = read("(;EV[Cup];B[hh]C[Good](;W[ii])(;W[jj]))");
    for format in [Format::Psq, Format::List, Format::Svg] {
        let omission = format.omission(&saved).unwrap();
        assert!(omission.contains("the variations or the comments or SGF's other properties"));
    }
    assert_eq!(Format::Toml.omission(&saved), None);
    assert_eq!(Format::List.omission(&read("(;GM[1]AP[Tool:1];B[hh];)")), None);
}

#[test]
fn a_foul_that_ends_the_game_keeps_its_comment_and_the_lines_beside_it() {
    let start = "(;RU[4];B[fh];W[aa];B[gh];W[ca];B[hf];W[ea];B[hg];W[ga]";
    assert_eq!(read(&format!("{start};B[hh])")).study, None);
    for end in [";B[hh])", ";B[hh]C[Oops])", "(;B[hh])(;B[oo]))"] {
        let text = format!("{start}{end}");
        assert!(read(&text).game.foul().is_some() && !stops_short(&read(&text)));
        assert!(by_way_of_toml(&text).replace('\n', "").ends_with(&format!("W[ga]{end}")));
    }
}

#[test]
fn a_clock_comes_and_goes_with_the_time_left_after_each_move() {
    let text = format!("{HEADING}TM[300]OT[3 fischer]\n;B[hh]BL[301.25]\n;W[ii]WL[0]SPENT[1.5])\n");
    let saved = read(&text);
    let clock = saved.clock.clone().unwrap();
    assert_eq!((clock.control.to_string(), saved.study), ("5m+3s".to_owned(), None));
    assert_eq!((clock.left_ms, clock.spent_ms), (vec![301_250, 0], 1500));
    assert_eq!(by_way_of_toml(&text), text);
}

#[test]
fn another_programs_times_are_kept_as_they_are_even_if_they_make_no_clock() {
    for (times, is_a_clock) in [
        ("TM[60.0]\n;B[hh]BL[59.50]SPENT[0]", true),
        ("TM[60]\n;B[hh]BL[59]", false),
        ("TM[60]OT[5x30 byo-yomi]\n;B[hh]BL[59]", false),
        ("TM[60]\n;B[hh]", false),
        ("TM[60]\n;B[hh]BL[-1]", false),
    ] {
        let text = format!("{HEADING}{times})\n");
        assert_eq!((read(&text).clock.is_some(), by_way_of_toml(&text)), (is_a_clock, text));
    }
}
