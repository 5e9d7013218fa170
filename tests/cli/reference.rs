//! The tables of games and typed moves that other programs get wrong.

use crate::support::{run, table};

#[test]
fn games_end_as_the_table_says() {
    for [size, k, first, typed, result, length, guards] in table("games.tsv") {
        let input = typed.replace(' ', "\n") + "\n";
        let game = run(&["--size", &size, "-k", &k, "--first", &first], input);
        assert_eq!(game.plays().len().to_string(), length, "{guards}");
        match result.as_str() {
            "open" => game.exits(1).never_says("wins in").never_says("Draw after"),
            "draw" => game.succeeds().ends_with(&format!("Draw after {length} moves.")),
            mark => {
                let mark = mark.to_uppercase();
                game.succeeds().ends_with(&format!("{mark} wins in {length} moves."))
            }
        };
    }
}

#[test]
fn typed_moves_mean_what_the_table_says() {
    for [json, cell] in table("typed-moves.tsv") {
        let typed: String = serde_json::from_str(&json).unwrap();
        let game = run(&[], format!("{typed}\nquit\n"));
        game.succeeds();
        if cell == "refused" {
            let causes = ["off the board", "not understood"];
            assert!(game.plays().is_empty(), "{json}");
            assert!(causes.iter().any(|cause| game.stdout.contains(cause)), "{json}");
        } else {
            assert_eq!(game.cells(), [cell], "{json}");
        }
    }
}
