//! Games in Piskvork's format.

mod common;

use common::{cell, read, rules, seeded};
use noughts_core::{Ending, Game, Mark, RowsFrom, Rules, SavedGame};
use noughts_formats::{Format, ReadError, Reader};
use proptest::collection::vec;
use proptest::prelude::*;

const SAMPLE: &str =
    "Piskvorky 12x9, 3:3, 1\n12,1,250\n2,9,1200\n5,5\n5-row, v2.exe\nb.zip\n-1\n1,Freestyle\n";

fn from_psq(text: &str) -> Result<SavedGame, ReadError> {
    Reader::default().game(text, Format::Psq)
}

#[test]
fn width_and_x_come_first_and_the_first_mover_is_o() {
    let game = from_psq(SAMPLE).unwrap().game;
    assert_eq!(game.start(), Game::new(rules(9, 12, 5), Mark::O).start());
    assert_eq!(game.moves(), ["l1", "b9", "e5"].map(cell));
}

#[test]
fn a_judges_last_lines_give_the_result() {
    for (end, ending) in [
        ("a.zip\nb.zip\n-1\n", None),
        ("a.zip\nb.zip\n-1\n2,Freestyle1\n", Some(Ending::forfeit(Mark::O))),
        ("a.zip\nb.zip\n-1\n0,Fastgame\n", Some(Ending::AGREED_DRAW)),
        ("a.exe\nb.exe\n15\n", Some(Ending::loss_on_time(Mark::O))),
        ("4,4,9\na.zip\nb.zip\n-1\n", Some(Ending::forfeit(Mark::O))),
        ("0,99,9\na.zip\nb.zip\n-1\n", Some(Ending::forfeit(Mark::O))),
    ] {
        let game =
            from_psq(&format!("Piskvorky 15x15, 11:11, 0\n3,3,0\n4,4,0\n{end}")).unwrap().game;
        assert_eq!((game.moves().len(), game.ending()), (2, ending), "{end}");
    }
}

#[test]
fn spacing_case_and_line_endings_change_nothing() {
    let edits = [
        SAMPLE.replace('\n', "\r\n\r\n"),
        SAMPLE.replace(',', " , "),
        SAMPLE.to_uppercase(),
        format!("\u{feff}\n{SAMPLE}"),
    ];
    for text in edits {
        assert_eq!(from_psq(&text), from_psq(SAMPLE), "{text}");
    }
}

#[test]
fn damage_is_refused_with_its_line_and_cause() {
    let edits = [
        (SAMPLE, "Piskvorky", 1, "header"),
        ("Piskvorky", "Gomoku", 1, "header"),
        ("12x9", "40x9", 1, "no 40x9 board"),
        ("12x9", "4x4", 1, "5 or more"),
        ("2,9,1200", "12,1,0", 3, "taken"),
        ("2,9,1200", "2,10,0", 3, "y from 1 to 9"),
        ("2,9,1200", "0,1,0", 3, "off the board"),
        ("2,9,1200", "smudge", 3, "not a move"),
        ("5,5", "5,", 4, "not a move"),
        ("5,5", "5;5", 4, "not a move"),
        ("5,5", "5 5 0", 4, "not a move"),
        ("5,5", "1,1\n1,2\n2,1\n2,2\n3,1\n3,2\n4,1\n4,2\n5,1\n5,2", 13, "game is over"),
    ];
    for (old, new, line, cause) in edits {
        let error = from_psq(&SAMPLE.replace(old, new)).unwrap_err();
        let is_right = error.why.contains(&format!("line {line}")) && error.why.contains(cause);
        assert!(is_right, "{new}: {error}");
    }
}

#[test]
fn a_file_that_stops_part_way_through_a_move_is_refused() {
    let ending_in = |end| from_psq(&format!("Piskvorky 15x15, 0:0, 0\n7,7,40\n{end}"));
    for end in ["1", "10", "10,", "10,1", "10,1\r\n\n", "10,12", "10,12,"] {
        let error = ending_in(end).unwrap_err();
        assert!(error.to_string().starts_with("line 3 is damaged or cut off"), "{end}: {error}");
    }
    let whole =
        [("10,12,0", 2), ("10,12\n0", 2), ("8,8\n9,9", 3), ("0", 1), ("1\n", 1), ("a\n1", 1)];
    for (end, moves) in whole {
        assert_eq!(ending_in(end).unwrap().game.moves().len(), moves, "{end}");
    }
}

#[test]
fn a_game_that_the_format_cannot_hold_is_refused() {
    let write = |game| Format::Psq.write(&SavedGame::new(game), RowsFrom::Top);
    assert!(write(Game::new(Rules::default(), Mark::O)).unwrap_err().contains("not 3"));
    assert!(write(read("o..../", Some(5)).unwrap().into()).unwrap_err().contains("empty board"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_game_comes_back_as_it_was(rows in 1..=26_usize, cols in 5..=26_usize, picks in vec(0..676_usize, 0..60)) {
        let mut game = Game::new(rules(rows, cols, 5), Mark::O);
        for pick in picks {
            let _ = game.play(game.start().size().cell_at(pick % (rows * cols)).unwrap());
        }
        let saved = SavedGame::new(game);
        prop_assert_eq!(from_psq(&Format::Psq.write(&saved, RowsFrom::Top).unwrap()), Ok(saved));
    }

    #[test]
    fn any_bytes_anywhere_give_a_game_or_a_line(
        at in "Piskvorky".len()..SAMPLE.len(),
        noise in prop_oneof![vec(any::<u8>(), 0..30), "[-0-9,x\n ]{0,40}".prop_map(Vec::from)],
    ) {
        let text = [&SAMPLE[..at], &String::from_utf8_lossy(&noise), &SAMPLE[at..]].concat();
        match from_psq(&text) {
            Ok(saved) => prop_assert!(Format::Psq.write(&saved, RowsFrom::Top).is_ok()),
            Err(error) => prop_assert!(error.why.contains("line "), "no line in: {error}"),
        }
    }
}
