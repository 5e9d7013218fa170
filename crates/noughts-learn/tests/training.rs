//! What an agent learns, and what the settings change. `noughts-arena` has the audits.

use std::num::NonZeroUsize;

use noughts_core::{Cell, Game, Limits, Player, PlayerError, Position, Rule, Rules, Setup};
use noughts_learn::{Agent, Learner, Method, Trainer};

fn rules(size: &str, in_a_row: usize) -> Rules {
    Rules::new(size.parse().unwrap(), Some(in_a_row), Rule::Freestyle).unwrap()
}

fn trainer(learner: Learner, change: impl FnOnce(&mut Method)) -> Trainer {
    let mut method = Method::usual(learner);
    change(&mut method);
    Trainer::new(method, NonZeroUsize::MIN).unwrap()
}

fn trained(rules: Rules, learner: Learner, mut trainer: Trainer, stretches: &[u64]) -> Agent {
    let mut agent = Agent::new(rules, learner, true);
    stretches.iter().for_each(|&episodes| trainer.train(&mut agent, episodes, &|_| true).unwrap());
    agent
}

fn table(episodes: u64, change: impl FnOnce(&mut Method)) -> Agent {
    trained(Rules::default(), Learner::Table, trainer(Learner::Table, change), &[episodes])
}

fn position(agent: &Agent, text: &str) -> Position {
    text.parse::<Setup>().unwrap().position(agent.rules()).unwrap()
}

fn rating(agent: &Agent, text: &str, cell: &str) -> f32 {
    let ratings = agent.ratings(&position(agent, text)).unwrap();
    ratings.into_iter().find(|each| each.0.to_string() == cell).unwrap().1
}

fn best_moves(agent: &Agent, text: &str) -> Vec<String> {
    agent
        .best_moves(&position(agent, text), &Default::default())
        .unwrap()
        .iter()
        .map(Cell::to_string)
        .collect()
}

/// Plays the first free cell, until it has made so many moves.
struct Plodder(usize);

impl Player for Plodder {
    fn reset(&mut self, _: u64) {}

    fn choose(&mut self, game: &Game, _: &Limits) -> Result<Cell, PlayerError> {
        self.0 = self.0.checked_sub(1).ok_or(PlayerError::Failed("it is worn out".to_owned()))?;
        Ok(game.position().legal_moves().next().unwrap())
    }

    fn choices(&mut self, _: &Position, _: &Limits) -> Result<Vec<Cell>, PlayerError> {
        Err(PlayerError::Unpredictable)
    }
}

fn on_threads(learner: Learner, threads: usize) -> Trainer {
    Trainer::new(Method::usual(learner), threads.try_into().unwrap()).unwrap()
}

fn against_plodders(learner: Learner, threads: usize, moves: usize) -> Trainer {
    let seat = || Ok::<_, ()>(Box::new(Plodder(moves)) as Box<dyn Player>);
    on_threads(learner, threads).against("plodder".to_owned(), &Limits::default(), seat).unwrap()
}

#[test]
fn an_untrained_agent_does_not_even_see_a_win() {
    for learner in [Learner::Table, Learner::Patterns] {
        let agent = Agent::new(Rules::default(), learner, true);
        assert_eq!(best_moves(&agent, "oo./xx./... o").len(), 5);
    }
}

#[test]
fn a_table_learns_the_values_of_perfect_play_for_either_mark() {
    let agent = table(10_000, |_| {});
    assert_eq!(rating(&agent, "oo./xx./... o", "c1"), 1.0);
    assert_eq!(rating(&agent, "xx./oo./... x", "c1"), 1.0);
    assert_eq!(rating(&agent, "oo./.x./... x", "c3"), -0.99);
    assert_eq!(rating(&agent, ".../.../... o", "b2"), 0.0);
}

#[test]
fn a_new_stage_begins_only_when_a_setting_changes() {
    let mut agent = Agent::new(Rules::default(), Learner::Table, true);
    for (seed, episodes) in [(1, 3), (1, 4), (2, 0), (1, 1), (2, 5)] {
        trainer(Learner::Table, |m| m.seed = seed).train(&mut agent, episodes, &|_| true).unwrap();
    }
    let stages = agent.stages().iter().map(|stage| (stage.method.seed, stage.episodes));
    assert_eq!(Vec::from_iter(stages), [(1, 8), (2, 5)]);
}

#[test]
fn the_largest_step_leaves_an_agent_that_can_be_read_back() {
    for learner in [Learner::Table, Learner::Patterns] {
        let trainer = trainer(learner, |m| (m.step_size, m.draw_value) = (1.0, -1.0));
        let agent = trained(rules("6", 4), learner, trainer, &[2000]);
        assert!(Agent::from_bytes(&agent.to_bytes()).is_ok(), "{learner}");
    }
}

#[test]
fn patterns_learn_to_win_and_to_block_and_treat_symmetric_moves_alike() {
    let learner = Learner::Patterns;
    let agent = trained(rules("6", 4), learner, trainer(learner, |_| {}), &[20_000]);
    assert_eq!(best_moves(&agent, "....../xooo../..x.../.....x/....../...... o"), ["e2"]);
    assert_eq!(best_moves(&agent, "....../xooo../....../....x./....../...... x"), ["e2"]);
    let alike =
        ["c2", "d2", "b3", "e4", "d5"].map(|cell| rating(&agent, &["......"; 6].join("/"), cell));
    assert!(alike[0] != 0.0 && alike == [alike[0]; 5], "{alike:?}");
}

#[test]
fn a_run_is_the_same_however_it_is_cut_and_differs_with_the_seed() {
    for (rules, learner) in [(rules("3", 3), Learner::Table), (rules("6", 4), Learner::Patterns)] {
        let numbers = |seed, stretches: &[u64]| {
            let agent = trained(rules, learner, trainer(learner, |m| m.seed = seed), stretches);
            let file = agent.to_bytes();
            file[..file.len() - 4].splitn(3, |&byte| byte == b'\n').last().unwrap().to_vec()
        };
        assert_eq!(numbers(1, &[300]), numbers(1, &[7, 0, 293]));
        assert_ne!(numbers(1, &[300]), numbers(2, &[300]));
    }
}

#[test]
fn threads_play_exactly_the_episodes_asked_for_and_repeat() {
    let on_threads = |episodes| {
        let trainer = on_threads(Learner::Patterns, 3);
        trained(rules("6", 4), Learner::Patterns, trainer, &[episodes])
    };
    for episodes in [0, 1, 2, 301, 1000] {
        assert_eq!(on_threads(episodes).episodes(), episodes);
    }
    assert_eq!(on_threads(1000).to_bytes(), on_threads(1000).to_bytes());
    assert_ne!(rating(&on_threads(1000), &["......"; 6].join("/"), "c3"), 0.0);
}

#[test]
fn one_thread_is_the_callers_own() {
    let caller = std::thread::current().id();
    let mut agent = Agent::new(Rules::default(), Learner::Patterns, true);
    let is_on_callers_thread = |_| std::thread::current().id() == caller;
    on_threads(Learner::Patterns, 1).train(&mut agent, 300, &is_on_callers_thread).unwrap();
    assert_eq!(agent.episodes(), 300);
}

#[test]
fn threads_may_pause_after_any_round() {
    let in_parts = |parts: &[u64]| {
        trained(rules("6", 4), Learner::Patterns, on_threads(Learner::Patterns, 3), parts)
            .to_bytes()
    };
    let round = on_threads(Learner::Patterns, 3).round_length();
    assert_eq!(in_parts(&[round, 2 * round, 70]), in_parts(&[3 * round + 70]));
}

#[test]
fn training_stops_when_told_and_keeps_count_when_the_opponent_fails() {
    for (learner, threads) in [(Learner::Table, 1), (Learner::Patterns, 2)] {
        let mut agent = Agent::new(Rules::default(), learner, true);
        let mut endless = against_plodders(learner, threads, usize::MAX);
        endless.train(&mut agent, u64::MAX, &|number| number < 250).unwrap();
        assert_eq!(agent.episodes(), 250);

        let mut failing = against_plodders(learner, threads, 20);
        let failure = failing.train(&mut agent, 1000, &|_| true).unwrap_err();
        assert_eq!(failure.to_string(), "it is worn out");
        assert!((251..280).contains(&agent.episodes()));
    }
}

#[test]
fn against_an_opponent_it_learns_what_beats_that_opponent() {
    let trainer = against_plodders(Learner::Table, 1, usize::MAX);
    let agent = trained(Rules::default(), Learner::Table, trainer, &[5000]);
    assert!(rating(&agent, ".../.../... o", "b2") > 0.9);
    assert_eq!(agent.stages()[0].opponent.as_deref(), Some("plodder"));
}

#[test]
fn the_draw_value_is_what_a_draw_is_worth_to_both_sides() {
    let agent = table(20_000, |method| method.draw_value = -0.5);
    assert_eq!(rating(&agent, "oxo/oxx/xo. o", "c3"), -0.5);
    assert_eq!(rating(&agent, "oxo/ox./xo. x", "c2"), -0.5);
}

#[test]
fn learning_from_exploration_gives_the_values_of_careless_play() {
    let agent = table(20_000, |method| {
        (method.learns_from_exploration, method.step_size) = (true, 0.05);
    });
    assert!(rating(&agent, ".../.../... o", "b2") > 0.2);
}

#[test]
fn without_symmetry_a_lesson_stays_where_it_was_learned() {
    for learner in [Learner::Table, Learner::Patterns] {
        let is_symmetric = |uses_symmetry| {
            let mut agent = Agent::new(Rules::default(), learner, uses_symmetry);
            trainer(learner, |_| {}).train(&mut agent, 300, &|_| true).unwrap();
            let choices = best_moves(&agent, ".../.o./... x");
            choices.len().is_multiple_of(4)
        };
        assert!(is_symmetric(true) && !is_symmetric(false), "{learner}");
    }
}

#[test]
fn both_learners_train_on_boards_of_every_shape() {
    for (size, in_a_row) in [("1x2", 2), ("26x1", 26), ("2x7", 3), ("7", 2), ("26", 26)] {
        for learner in [Learner::Table, Learner::Patterns] {
            let agent = trained(rules(size, in_a_row), learner, trainer(learner, |_| {}), &[2]);
            assert_eq!(Agent::from_bytes(&agent.to_bytes()).unwrap().episodes(), 2);
        }
    }
}

#[test]
fn a_setting_out_of_range_is_refused() {
    for epsilon in [-0.1, 1.5, f32::NAN] {
        let mut method = Method::usual(Learner::Table);
        method.epsilon = epsilon;
        let refusal = Trainer::new(method, NonZeroUsize::MIN).err().unwrap();
        assert!(refusal.to_string().ends_with("choose from 0 to 1"));
    }
}

#[test]
fn averaged_patterns_swing_less_and_do_not_depend_on_pauses() {
    let weights_after = |calls: &[u64]| {
        let mut agent = Agent::new(Rules::default(), Learner::Patterns, true);
        let method = Method::usual(Learner::Patterns);
        let mut trainer = Trainer::new(method, NonZeroUsize::MIN).unwrap();
        calls.iter().for_each(|&episodes| trainer.train(&mut agent, episodes, &|_| true).unwrap());
        let bytes = agent.to_bytes();
        let weights = bytes[bytes.len() - 4 - 4 * 256..bytes.len() - 4].as_chunks().0.iter();
        Vec::from_iter(weights.map(|&weight| f32::from_le_bytes(weight)))
    };
    assert_eq!(weights_after(&[21_000]), weights_after(&[19_950, 75, 975]));
    let swing_after = |episodes: u64| {
        let pairs = weights_after(&[episodes]).into_iter().zip(weights_after(&[episodes, 100]));
        pairs.map(|(before, after)| (before - after).abs()).sum::<f32>()
    };
    assert!(swing_after(21_000) < swing_after(19_000) / 5.0);
}
