//! The learner that looks ahead.

use std::num::NonZeroUsize;

use noughts_core::{Game, Limits, Mark, Outcome, Position, Rule, Rules, Setup, StopFlag};
use noughts_learn::{Agent, Learner, Method, Trainer};

fn rules(size: &str, in_a_row: usize, rule: Rule) -> Rules {
    Rules::new(size.parse().unwrap(), Some(in_a_row), rule).unwrap()
}

fn trained(rules: Rules, threads: usize, calls: &[u64]) -> Agent {
    let mut agent = Agent::new(rules, Learner::Network, true);
    let threads = NonZeroUsize::new(threads).unwrap();
    let mut trainer = Trainer::new(Method::usual(Learner::Network), threads).unwrap();
    calls.iter().for_each(|&episodes| trainer.train(&mut agent, episodes, &|_| true).unwrap());
    agent
}

fn nodes(count: u64) -> Limits {
    Limits::default().with_nodes(count)
}

fn position(text: &str, rules: Rules) -> Position {
    text.parse::<Setup>().unwrap().position(rules).unwrap()
}

#[test]
fn neither_threads_nor_pauses_change_what_it_learns() {
    let rules = rules("4x5", 3, Rule::Freestyle);
    let whole = trained(rules, 1, &[70]).to_bytes();
    assert!(whole == trained(rules, 3, &[5, 27, 0, 38]).to_bytes());
    assert!(whole[200..] != trained(rules, 1, &[40]).to_bytes()[200..]);
}

#[test]
fn its_instinct_learns_to_win_and_to_block() {
    let rules = rules("5x5", 4, Rule::Freestyle);
    let (novice, pupil) = (trained(rules, 1, &[]), trained(rules, 2, &[1500]));
    for (text, wanted) in [
        ("xooo./...../..x../...../x.... o", "e1"),
        ("oo.../.x.../.x..o/.x.../....o x", "b5"),
        ("x..../.o.../..o../...o./x.... x", "e5"),
    ] {
        let instinct = |agent: &Agent| {
            let thoughts = agent.thoughts(&position(text, rules), &nodes(0)).unwrap().unwrap();
            thoughts.iter().find(|it| it.cell.to_string() == wanted).unwrap().instinct
        };
        assert!(instinct(&novice) < 0.25 && instinct(&pupil) > 0.5, "{text}: {}", instinct(&pupil));
    }
}

#[test]
fn looking_ahead_alone_finds_the_quickest_win_and_the_only_draw() {
    let (usual, misere) = (Rules::default(), rules("3x3", 3, Rule::Misere));
    for (rules, text, best, value) in [
        (usual, "oo./.x./x.. o", &["c1"][..], 1.0),
        (usual, "o../.../... x", &["b2"], 0.0),
        (usual, "x../.o./..o x", &["c1", "a3"], 0.0),
        (misere, ".../.../... o", &["b2"], 0.0),
    ] {
        let (agent, position) = (trained(rules, 1, &[]), position(text, rules));
        let moves = agent.best_moves(&position, &nodes(1_000_000)).unwrap();
        assert_eq!(Vec::from_iter(moves.iter().map(ToString::to_string)), best);
        let thoughts = agent.thoughts(&position, &nodes(1_000_000)).unwrap().unwrap();
        assert_eq!(thoughts[0].value, Some(value), "{text}");
    }
}

#[test]
fn it_keeps_to_its_limits() {
    let agent = trained(rules("9x9", 5, Rule::Freestyle), 1, &[]);
    let looks = |limits: Limits| {
        let thoughts = agent.thoughts(&Position::new(agent.rules(), Mark::O), &limits);
        thoughts.unwrap().unwrap().iter().map(|it| it.visits).sum::<u32>()
    };
    assert_eq!([0, 1, 500].map(|count| looks(nodes(count))), [0, 1, 500]);
    let stop = StopFlag::default();
    stop.raise();
    assert!(looks(nodes(u64::MAX).with_stop(stop)) < 100);
}

#[test]
fn it_trains_and_plays_under_every_rule_and_on_odd_boards() {
    let boards = Rule::ALL.iter().map(|&rule| rules("6x6", 5, rule));
    for rules in boards.chain([rules("1x9", 2, Rule::Freestyle), rules("2x9", 9, Rule::Freestyle)])
    {
        let agent = Agent::from_bytes(&trained(rules, 2, &[16]).to_bytes()).unwrap();
        let (mut player, mut game) = (agent.player(1), Game::new(rules, Mark::X));
        while game.outcome().is_none() {
            game.play(player.choose(&game, &nodes(100)).unwrap()).unwrap();
        }
        assert!(agent.best_moves(game.position(), &Default::default()).unwrap().is_empty());
        if rules.in_a_row() == 2 {
            assert_eq!(game.outcome(), Some(Outcome::Won(Mark::X)));
        }
    }
}

#[test]
fn it_refuses_a_draw_value() {
    let mut method = Method::usual(Learner::Network);
    method.draw_value = -1.0;
    let mut agent = Agent::new(Rules::default(), Learner::Network, true);
    let refusal = Trainer::new(method, NonZeroUsize::MIN).unwrap().train(&mut agent, 1, &|_| true);
    assert!(refusal.unwrap_err().to_string().contains("a draw worth 0"));
}
