//! Lists of moves, as people and sites write them and as we do.

mod common;

use common::{cell, read as position, rules};
use noughts_core::{Ending, Game, Mark, MoveList, RowsFrom, Rule, Rules, SavedGame, Setup};
use noughts_formats::{Format, Reader, Records};

fn read(text: &str) -> SavedGame {
    Reader::default().game(text, Format::Toml).unwrap()
}

#[test]
fn numbers_and_signs_change_nothing() {
    for text in [
        "1 G7  2 H9\n3 K10",
        "1 g7 h9 2 k10",
        "1) g7 2) h9 3) k10",
        "g7_h9_k10",
        "g7-h9 - k10",
        "g7→h9→k10",
        "１．Ｇ７，Ｈ９；Ｋ１０。",
        "1、G7 2、H9 3、K10",
        "[g7, h9, k10]",
        "g7 h9 k10 *",
    ] {
        assert_eq!(read(text), read("g7 h9 k10"), "{text}");
        assert_eq!(
            Reader::default().position(text, false).as_ref(),
            Ok(read(text).game.position())
        );
    }
}

#[test]
fn a_stray_number_or_a_pass_is_refused() {
    for text in ["g7 9 h9", "g7 h9 3", "g7 -- h9", "g7 1-0 h9"] {
        assert!(Reader::default().game(text, Format::Toml).unwrap_err().why.contains("not a cell"));
    }
}

#[test]
fn the_last_words_may_give_the_result() {
    for (words, ending) in [
        ("1-0", Ending::resignation(Mark::X)),
        ("(0:1)", Ending::resignation(Mark::O)),
        ("½-½", Ending::AGREED_DRAW),
        ("4. resign", Ending::resignation(Mark::X)),
        ("Black resigns.", Ending::resignation(Mark::O)),
        ("timeout 1-0", Ending::loss_on_time(Mark::X)),
    ] {
        let text = format!("g7 h9 k10 {words}");
        assert_eq!(read(&text).game.ending(), Some(ending), "{words}");
        assert!(!Format::List.can_rewrite(&text));
    }
}

#[test]
fn tags_give_the_names_and_the_board_and_begin_each_game() {
    let tags = "[Black \"cy\"]\n[White \"di\"]\n[Result \"1-0\"]\n[GameType \"61,13\"]\n\n";
    let text = format!("{tags}1. a1 b1 2. c1 white 3. -- a2\n\n{tags}1. a1 b1 2. c1 black 3. a2\n");
    let records = Records::of(text, Format::Toml).unwrap();
    let games = Vec::from_iter(records.map(|it| it.game(&Reader::default()).unwrap()));
    assert_eq!(games.len(), 2);
    for (saved, (black, loser)) in games.into_iter().zip([("cy", Mark::X), ("di", Mark::O)]) {
        assert_eq!((saved.game.moves().len(), saved.game.start().size().rows()), (4, 13));
        assert_eq!(saved.game.ending(), Some(Ending::resignation(loser)));
        assert_eq!(saved.names.unwrap()[0], black);
    }
}

#[test]
fn a_ccgc_record_is_read() {
    let saved = read("{[C5][Cy][Di][后手胜][2020.1.1][Open];B(J,10)MARK[1];W(A,2)}");
    assert_eq!(saved.game.moves(), ["j10", "a2"].map(cell));
    assert_eq!(saved.game.ending(), Some(Ending::resignation(Mark::O)));
}

#[test]
fn a_game_with_another_start_comes_back_from_its_list() {
    let set_up = Game::from(position("xo../..o./..../.... x", None).unwrap());
    let starts = [
        (set_up, "4x4, O on b1 c2, X on a1, X to play:"),
        (Game::new(rules(3, 3, 3), Mark::X), "X to play:"),
    ];
    for (mut game, start) in starts {
        assert_eq!(MoveList::of(&game, RowsFrom::Top).to_string(), start);
        for (next, rows_from) in [("a2", RowsFrom::Top), ("a3", RowsFrom::Bottom)] {
            let (saved, reader) =
                (SavedGame::new(game.clone()), Reader { rows_from, ..Reader::default() });
            let text = Format::List.write(&saved, rows_from).unwrap();
            assert_eq!(reader.game(&text, Format::Toml).as_ref(), Ok(&saved), "{text}");
            assert_eq!(reader.position(&text, false).as_ref(), Ok(game.position()));
            assert_eq!(Format::List.omission(&saved), None);
            game.play(cell(next)).unwrap();
        }
    }
    assert!(Reader::default().game("3x3, O on d4, X to play:", Format::List).is_err());
}

#[test]
fn a_list_tells_a_diagram_from_a_game_of_renju_that_x_began() {
    let rules = Rules::new("15".parse().unwrap(), None, Rule::Renju).unwrap();
    let reader = Reader { rule: Some(Rule::Renju), ..Reader::default() };
    for is_diagram in [true, false] {
        let setup = Setup::new(rules.size(), [(cell("h8"), Mark::X)], Some(Mark::O));
        let saved = SavedGame::new(setup.checked(rules, is_diagram).unwrap().into());
        let text = Format::List.write(&saved, RowsFrom::Top).unwrap();
        assert_eq!(text.starts_with("15x15 diagram, X on h8"), is_diagram);
        assert_eq!(reader.game(&text, Format::List), Ok(saved));
    }
}
