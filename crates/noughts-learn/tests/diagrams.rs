//! Agents on boards with any counts of marks.

use std::num::NonZeroUsize;

use noughts_core::{Game, Limits, Rule, Rules, Setup};
use noughts_learn::{Agent, Learner, Method, Trainer};

#[test]
fn every_kind_of_agent_plays_a_diagram_to_its_end() {
    let limits = Limits::default().with_nodes(10);
    for &rule in Rule::ALL {
        let rules = Rules::new("2x6".parse().unwrap(), Some(5), rule).unwrap();
        for learner in [Learner::Table, Learner::Patterns, Learner::Network] {
            let mut agent = Agent::new(rules, learner, true);
            let mut trainer = Trainer::new(Method::usual(learner), NonZeroUsize::MIN).unwrap();
            trainer.train(&mut agent, 4, &|_| true).unwrap();
            for text in ["ooo.oo/...... o", "ooo.../x..... x", "xxx.../...... o", "x...../...... x"]
            {
                let start = text.parse::<Setup>().unwrap().diagram(rules).unwrap();
                let (mut game, mut player) = (Game::from(start), agent.player(0));
                while game.outcome().is_none() {
                    game.play(player.choose(&game, &limits).unwrap()).unwrap();
                }
            }
        }
    }
}
