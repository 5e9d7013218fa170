//! `-h` and `--help`.

use crate::support::run;

#[test]
fn the_short_help_of_every_command_fits_one_screen_and_the_long_one_has_more() {
    let help = run(&["-h"], "").stdout;
    let (_, commands) = help.split_once("Commands:").unwrap();
    let commands = commands.split_once("Options:").unwrap().0.split(',').map(str::trim);
    for command in commands.map(|it| vec![it]).chain([Vec::new()]) {
        let [short, long] = ["-h", "--help"].map(|flag| run(&[&command[..], &[flag]].concat(), ""));
        let lines = Vec::from_iter(short.succeeds().stdout.lines());
        assert!(lines.len() < 24 && lines.iter().all(|it| it.len() <= 80), "{}", short.stdout);
        assert_ne!(short.stdout, long.succeeds().stdout);
    }
}
