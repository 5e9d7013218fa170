//! Saved games as they are written, edited by hand, and damaged.

use noughts_core::{Numbering, SavedGame};
use noughts_formats::{Comments, ReadError, from_toml, to_toml};

const SAVED: &str = r#"version = 1
size = "3x3"
in_a_row = 3
first = "o"
moves = ["a1", "b2", "c3"]
numbering = "zero"
names = ["Ann", "Ben"]

[players]
o = "human"
x = "best"
"#;

fn saved() -> SavedGame {
    from_toml(SAVED).unwrap()
}

fn edited(old: &str, new: &str) -> Result<SavedGame, ReadError> {
    assert!(SAVED.contains(old), "{old}");
    from_toml(&SAVED.replace(old, new))
}

#[test]
fn every_key_is_read_and_written_back() {
    let saved = saved();
    assert_eq!(saved.game.position().to_string(), "o../.x./..o x");
    assert_eq!(saved.numbering, Some(Numbering::Zero));
    assert_eq!(saved.names, Some(["Ann", "Ben"].map(String::from)));
    assert_eq!(saved.players, ["human", "best"].map(|who| Some(who.to_owned())));
    assert_eq!(to_toml(&saved), SAVED);
}

#[test]
fn a_game_can_start_from_a_position() {
    let saved = edited(r#"first = "o""#, r#"from = ".x./.../... o""#).unwrap();
    assert_eq!(saved.game.position().to_string(), "ox./.x./..o x");
}

#[test]
fn a_file_cut_off_at_any_byte_is_refused_or_has_every_move() {
    let end_of_moves = SAVED.find(']').unwrap() + 1;
    for length in 0..SAVED.len() {
        match from_toml(&SAVED[..length]) {
            Ok(cut) => assert!(length >= end_of_moves && cut.game == saved().game, "{length}"),
            Err(ReadError { why, .. }) => {
                let line = format!("line {} ", SAVED[..length].lines().count());
                assert!(why.starts_with(&line) || why.contains("is missing"), "{length}: {why}");
            }
        }
    }
}

#[test]
fn what_an_editor_does_changes_nothing() {
    assert_eq!(edited("\n", "\r\n"), Ok(saved()));
    assert_eq!(edited("version", "\u{feff}version"), Ok(saved()));
    assert_eq!(edited("\n", " # a note\n"), Ok(saved()));
    assert_eq!(edited("\"3x3\"", "3"), Ok(saved()));
}

#[test]
fn keys_and_values_may_be_in_capitals() {
    let loud = from_toml(&SAVED.to_uppercase()).unwrap();
    assert_eq!((loud.game, loud.numbering), (saved().game, saved().numbering));
    assert_eq!(loud.players[1].as_deref(), Some("BEST"));
}

#[test]
fn a_newer_version_is_refused_by_name_whatever_its_keys() {
    let error = edited("version = 1", "version = 4\nmisere = true").unwrap_err();
    assert!(error.to_string().contains("version 4"));
}

#[test]
fn a_refusal_names_the_key_and_the_cause() {
    let first = r#"first = "o""#;
    let cases = [
        ("version = 1", "version = 0", "in `version`, the value must be a number from 1 to 3"),
        ("3x3", "30x3", "in `size`, there is no 30x3 board"),
        ("in_a_row = 3", "in_a_row = 4", "in `in_a_row`, 4 in a row can't be played"),
        ("in_a_row = 3", "in_a_row = true", "in `in_a_row`"),
        ("in_a_row = 3", "in_a_row = 3\nIn_A_Row = 3", "is given twice"),
        (first, "", "`first` is missing"),
        (first, r#"first = "z""#, "in `first`, \"z\" is not a side"),
        (first, "first = 'o'\nfrom = '.../.../...'", "`from` already says who moves"),
        (first, "from = '../..'", "in `from`, the position is on 2x2"),
        (first, "from = 'xx./.../...'", "in `from`, X has 2 marks"),
        ("c3", "a1", "in `moves`, move 3: a1 is taken"),
        ("c3", "d3", "in `moves`, move 3: d3 is off the board"),
        (r#""c3""#, "'b1', 'a2', 'c1', 'c2'", "move 6: c2 can't be played, as the game is over"),
        ("zero", "roman", "in `numbering`, \"roman\" is not a numbering"),
        (r#", "Ben""#, "", "in `names`, there must be two"),
        ("names", "nmaes", "unknown field `nmaes`"),
    ];
    for (old, new, cause) in cases {
        let message = edited(old, new).unwrap_err().to_string();
        assert!(message.contains(cause), "{new:?}: {message}");
    }
}

#[test]
fn endless_nesting_is_refused() {
    for nest in ["a.".repeat(20_000) + "a = 1", "a = ".to_owned() + &"[".repeat(20_000)] {
        assert!(from_toml(&format!("{SAVED}{nest}")).is_err());
    }
}

const RESIGNED: &str = "version = 2\nsize = \"3x3\"\nin_a_row = 3\nfirst = \"o\"\n\
    moves = [\"b2\"]\n\n[ending]\nresult = \"o\"\ncause = \"resignation\"\n";

#[test]
fn an_ending_off_the_board_is_kept_and_only_it_needs_version_2() {
    let mut saved = from_toml(RESIGNED).unwrap();
    assert_eq!(saved.game.ending(), Some(noughts_core::Ending::resignation(noughts_core::Mark::X)));
    assert_eq!(to_toml(&saved), RESIGNED);
    saved.game.reopen();
    assert!(to_toml(&saved).starts_with("version = 1\n"));
}

#[test]
fn an_ending_that_makes_no_sense_is_refused_with_the_cause() {
    for (from, to, cause) in [
        ("result = \"o\"", "result = \"draw\"", "has a winner"),
        ("result = \"o\"", "result = \"both\"", "o, x or draw"),
        ("resignation", "boredom", "resignation, forfeit, agreement"),
        ("[\"b2\"]", "[\"c3\", \"a1\", \"a2\", \"b1\", \"b2\", \"c1\"]", "the board shows"),
    ] {
        let error = from_toml(&RESIGNED.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

const UP_TO_THE_LAST_MOVE: &str = r#"# Sunday

# at home
version = 1
size = "3x3" # small
in_a_row = 3
# Ann won the toss
first = "o"
moves = [ # so far
    "a1", # a corner
    # the only reply
    "b2",
    "c3", # isn't "b1" better?"#;

const AFTER_THE_LAST_MOVE: &str = r##"
    # think here
] # to be continued
names = [
    "# Ann",
    "Ben",
]

# who
[players] # both
x = "best" # hard to beat
# the end
"##;

#[test]
fn comments_stay_with_their_keys_and_moves() {
    let text = format!("{UP_TO_THE_LAST_MOVE}{AFTER_THE_LAST_MOVE}");
    let (comments, mut saved) = (Comments::of(&text), from_toml(&text).unwrap());
    // A comment is indented as far as the line below it.
    let rest = AFTER_THE_LAST_MOVE.replace("    # think", "# think");
    assert_eq!(comments.around(&saved), format!("{UP_TO_THE_LAST_MOVE}{rest}"));
    saved.game.play("b1".parse().unwrap()).unwrap();
    assert_eq!(comments.around(&saved), format!("{UP_TO_THE_LAST_MOVE}\n    \"b1\",{rest}"));
}

#[test]
fn no_comment_is_lost_with_its_move_or_in_any_layout() {
    let text = "'Version' = 1 # 1\nsize = 3\nin_a_row = 3\nfirst = 'o'\n\
        moves = ['a1', # 2\n'b2'] # 3\nnames = ['''a\n# b''', # 4\n'c']\n\
        players = { # 5\nx = 'best' # 6\n} # 7\nending.result = 'o' # 8\nending.cause = 'forfeit' # 9";
    let (comments, mut saved) = (Comments::of(text), from_toml(text).unwrap());
    for _ in 0..3 {
        let written = comments.around(&saved);
        assert_eq!(from_toml(&written).as_ref(), Ok(&saved));
        assert!((1..=9).all(|n| written.matches(&format!("# {n}")).count() == 1), "{written}");
        saved.game.undo();
    }
}

#[test]
fn a_damaged_line_is_counted_with_the_comments_and_blank_lines_before_it() {
    let error = edited("first = ", "# a\n\n  \n   # b\nfirst  =  = ").unwrap_err();
    assert!(error.why.starts_with("line 8 "), "{error}");
}
