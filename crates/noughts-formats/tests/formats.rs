//! Each format, as other programs write it and as we do.

use noughts_core::{
    Ending, Foul, Game, Mark, MoveList, RowsFrom, Rule, Rules, SavedGame, Setup, joined,
};
use noughts_formats::{Format, Reader, to_toml};

fn read(text: &str) -> Result<SavedGame, String> {
    read_with(text, Reader::default())
}

fn read_with(text: &str, reader: Reader) -> Result<SavedGame, String> {
    reader.game(text, Format::Toml).map_err(|why| why.to_string())
}

fn moves(saved: &SavedGame) -> String {
    joined(saved.game.moves(), " ")
}

/// O's sixth move makes six in a row, and then X moves.
const PAST_SIX: &str = "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f8 k1";

#[test]
fn sgf_gives_back_what_was_written_under_every_rule() {
    for &rule in Rule::ALL {
        let rules = Rules::new("6x20".parse().unwrap(), Some(5), rule).unwrap();
        let stones = [("a1", Mark::O), ("b2", Mark::X), ("t6", Mark::O)]
            .map(|(cell, mark)| (cell.parse().unwrap(), mark));
        let mut game = Game::from(Setup::new(rules.size(), stones, None).position(rules).unwrap());
        "t1 c4"
            .parse::<MoveList>()
            .unwrap()
            .play_in(&mut game, noughts_core::RowsFrom::Top)
            .unwrap();
        game.end(Ending::resignation(Mark::O));
        let mut saved = SavedGame::new(game);
        saved.names = Some(["Zoë];B[aa]\\".to_owned(), "a: (b)".to_owned()]);
        assert_eq!(read(&Format::Sgf.write(&saved, RowsFrom::Top).unwrap()), Ok(saved));
    }
}

#[test]
fn sgf_is_read_along_its_main_line() {
    let saved = read("(\n;GM[1]SZ[15]RU[Renju]RE[W+Time]AB[aa:ab]AW[oo][on]C[a \\] ( ;]\n;B[hh]LB[ih:x](;W[ih];B[gi])(;W[ig]))").unwrap();
    assert_eq!((&*moves(&saved), saved.game.start().mark_count()), ("h8 i8 g9", 4));
    assert_eq!(
        (saved.game.start().rules().rule(), saved.game.ending()),
        (Rule::Renju, Some(Ending::loss_on_time(Mark::O)))
    );
    let second = Reader { index: 2.try_into().ok(), ..Reader::default() };
    assert_eq!(moves(&read_with("(;GM[4];B[aa])(;GM[4];B[bb])", second).unwrap()), "b2");
}

#[test]
fn a_database_gives_the_game_asked_for_with_rows_from_the_bottom() {
    let text = r#"<?xml version="1.0"?><database><players><player id="7" name="A &amp;" surname="B"/></players><games>
        <game black="7" bresult="0.5"><move>h8 h9</move></game>
        <game white="7" bresult="0"><move>h8 a1</move><info>c3</info></game></games></database>"#;
    let game = |index: usize| {
        read_with(text, Reader { index: index.try_into().ok(), ..Reader::default() })
    };
    let (first, second) = (game(1).unwrap(), game(2).unwrap());
    assert_eq!((&*moves(&first), first.game.ending()), ("h8 h7", Some(Ending::AGREED_DRAW)));
    assert_eq!(
        (&*moves(&second), second.game.ending()),
        ("h8 a15", Some(Ending::resignation(Mark::O)))
    );
    assert_eq!(
        (second.game.start().rules().rule(), &*second.names.unwrap()[1]),
        (Rule::Renju, "A & B")
    );
    assert_eq!(game(3), Err("it has no game 3; its last is game 2".to_owned()));
}

#[test]
fn a_database_names_each_games_rule() {
    let rule = |text: String| read(&text).unwrap().game.start().rules().rule();
    let game = |id| format!("<game rule='{id}'><move>h8</move></game>");
    let rules = "<rules><rule id='2' name='Gomoku - Swap 2'/><rule id='7' name='Classic'/></rules>";
    assert_eq!([2, 7].map(|id| rule(format!("{rules}{}", game(id)))), [Rule::Exact, Rule::Renju]);
    assert_eq!([2, 7].map(|id| rule(game(id))), [Rule::Renju, Rule::Exact]);
}

#[test]
fn a_file_that_ends_on_a_foul_is_that_sides_loss() {
    let renju = Reader { rule: Some(Rule::Renju), ..Reader::default() };
    let list = "f8 a1 g8 c1 h6 e1 h7 g1 h8";
    let freestyle = read(list).unwrap();
    let toml = to_toml(&freestyle).replace("version = 1", "version = 2\nrule = \"renju\"");
    for text in [list, &Format::Psq.write(&freestyle, RowsFrom::Top).unwrap(), &toml] {
        let saved = read_with(text, renju).unwrap();
        assert_eq!(saved.game.ending(), Some(Ending::forfeit(Mark::O)));
        assert_eq!(saved.game.foul(), Some(("h8".parse().unwrap(), Foul::DoubleThree)));
        assert!(to_toml(&saved).starts_with("version = 3"));
        for format in [Format::Toml, Format::Sgf, Format::Psq, Format::List] {
            let written = format.write(&saved, RowsFrom::Top).unwrap();
            assert_eq!(read_with(&written, renju).unwrap().game, saved.game, "{written}");
        }
    }
    assert!(read_with(&format!("{list} a3"), renju).unwrap_err().contains("forbidden"));
}

#[test]
fn set_up_stones_may_be_a_diagram_in_which_the_fouls_are_blacks() {
    for stones in ["PL[B]AB[fh][gh][hh]AW[cc]", "PL[W]AB[hh]AW[aa]", "AW[aa][bb]"] {
        let saved = read(&format!("(;GM[4]RU[4]{stones})")).unwrap();
        assert!(saved.game.start().is_diagram());
        assert_eq!(saved.game.start().first_mover(), Mark::O);
        assert!(to_toml(&saved).starts_with("version = 3"));
        for format in [Format::Toml, Format::Sgf] {
            let written = format.write(&saved, RowsFrom::Top).unwrap();
            assert_eq!(read(&written).unwrap().game, saved.game, "{written}");
        }
    }
}

#[test]
fn a_sound_file_that_cant_be_used_says_what_it_is() {
    let exact =
        read_with(PAST_SIX, Reader { rule: Some(Rule::Exact), ..Reader::default() }).unwrap();
    let unruled = Format::Sgf.write(&exact, RowsFrom::Top).unwrap().replace("RU[1]", "");
    for (text, cause) in [
        (PAST_SIX, "it would fit --rule exact or --rule exact-caro"),
        (&Format::Psq.write(&exact, RowsFrom::Top).unwrap(), "it would fit --rule exact"),
        (&unruled, "it would fit --rule exact"),
        ("(;GM[3];W[ee])", "another game, GM[3]"),
        ("(;GM[1]SZ[19]RU[Japanese];B[pd])", "\"Japanese\""),
        ("\u{1f}\u{2039}\u{8}", "packed by gzip; unpack it"),
        ("(;GM[4]SZ[40];B[hh])", "sides run up to 26"),
        ("(;RU[4]AB[aa:fa]AW[ac:dc][ae:be])", "overline"),
        ("Black: Ann\nh8 i9", "not a saved game"),
        ("h8 i9 j9\nh8 g9 f9", "--openings"),
        (" \n", "empty"),
        ("<html><body></body></html>", "no RenjuNet game"),
    ] {
        let why = read(text).unwrap_err();
        assert!(why.contains(cause) && !why.contains("damaged"), "{why}");
    }
}

#[test]
fn advice_keeps_to_the_board_and_an_error_to_the_rows() {
    assert_eq!(
        read("a1 a2 b1 b2 c1 c2").unwrap_err(),
        "move 6: c2 can't be played, as the game is over"
    );
    let upwards = Reader { rows_from: RowsFrom::Bottom, ..Reader::default() };
    assert_eq!(read_with("(;B[aa];W[aa])", upwards).unwrap_err(), "move 2: a15 is taken by O");
}

#[test]
fn names_come_back_from_every_format_that_holds_them() {
    let names = [
        r"DOM\ann",
        r"\\host\",
        r"a\]b[",
        r"\n",
        "a\tb",
        "山田\u{3000}太郎",
        "\"'#:;()",
        "a\u{a0}🙂",
    ];
    for (name, format) in names.iter().flat_map(|it| [(it, Format::Sgf), (it, Format::Toml)]) {
        let saved = SavedGame { names: Some([*name; 2].map(String::from)), ..read("h8").unwrap() };
        assert_eq!(read(&format.write(&saved, RowsFrom::Top).unwrap()), Ok(saved));
    }
    let wrapped = read("(;PlayerBlack[Ann\nLee]PW[B\\\nen])").unwrap();
    assert_eq!(wrapped.names.unwrap(), ["Ann Lee", "Ben"]);
}

#[test]
fn sgf_that_is_cut_short_or_damaged_is_refused() {
    let whole = r"(;SZ[15]C[a\]b];B[hh](;W[ii])(;W[jj]))";
    let damaged = ["(;B hh;W[ii])", "(;B[hh]);W[ii])", "(;B[hh]))", "(;B[hh]W)"];
    for text in (2..whole.len()).map(|length| &whole[..length]).chain(damaged) {
        assert!(read(text).unwrap_err().contains("damaged or cut short"), "{text}");
    }
}

const TOML_START: &str = "version = 1\nsize = 15\nin_a_row = 5\nfirst = 'o'\n";

/// `start`, then 2 MiB of `filling`, and then `end`.
fn huge(start: &str, filling: &str, end: &str) -> String {
    [start, &filling.repeat((2 << 20) / filling.len()), end].concat()
}

#[test]
fn a_huge_game_is_refused_for_its_first_illegal_move() {
    for text in [
        huge(&format!("{TOML_START}moves = ["), "'h8', ", "]"),
        huge(&format!("{TOML_START}moves = ['h8', 'h8']"), " # note\n\n", ""),
        huge("", "h8 ", ""),
        huge("Piskvorky 15x15, 0:0, 0\n", "8,8,0\n", "0\n"),
        huge("(;GM[4]", ";B[hh];W[hh]", ")"),
        huge("(;B[hh];W[hh]", "(;)", ")"),
    ] {
        assert!(read(&text).unwrap_err().contains("move 2: h8 is taken"), "{text:.80}");
    }
}

#[test]
fn whatever_else_is_huge_or_deep_is_refused_at_its_limit() {
    for text in [
        huge(&format!("{TOML_START}moves = []\nnames = ['a', '"), "b", "']"),
        huge(&format!("{TOML_START}moves = ["), "[],", "]"),
        huge("a = ", "[", ""),
        huge("(;PB[", "a", "])"),
        huge("(;AE", "[aa:oo]", ")"),
        huge("", "<a>", ""),
        huge("<game><move>", "h8 ", "</move></game>"),
        huge("<game><move>", "h8 i9 h9 j10 <!---->", "</move></game>"),
    ] {
        assert!(read(&text).unwrap_err().contains("limit"), "{text:.80}");
    }
    assert!(
        Reader::default().position(&huge("", "/", ""), false).unwrap_err().why.contains("limit")
    );
}

#[test]
fn a_format_refuses_a_game_or_says_what_it_leaves_out() {
    let mut renju =
        read_with("h8 i9", Reader { rule: Some(Rule::Renju), ..Reader::default() }).unwrap();
    renju.game.end(Ending::AGREED_DRAW);
    assert!(Format::Psq.omission(&renju).unwrap().contains("not how the game ended or the rule"));
    assert_eq!(Format::Sgf.omission(&renju), None);
    assert_eq!(Format::List.write(&renju, RowsFrom::Bottom).unwrap(), "h8 i7\n");
    assert!(Format::Sgf.write(&read("b2").unwrap(), RowsFrom::Top).unwrap_err().contains("not 3"));
}
