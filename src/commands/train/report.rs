//! What is said before a run and after it.

use indicatif::HumanCount;
use noughts_arena::training::{Decline, Forecast, GAMES_TO_RATE, Run, Standing, TEST_NODES};
use noughts_arena::{Audit, Tally};
use serde::Serialize;

use crate::text::{as_argument, joined, listed, printable};

/// A score further than this from a half is a win or a loss of the match.
const MARGIN: f64 = 0.1;
const NEVER_LOST: &str = "It never lost to";

#[derive(Serialize)]
pub(super) struct Figures {
    /// In the agent's whole life.
    pub(super) episodes: u64,
    pub(super) new_episodes: u64,
    pub(super) seconds: f64,
    /// Where the agent went, which is beside `--out` if that changed under the run.
    pub(super) file: String,
    /// Where the agent that it replaces is kept.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) earlier: Option<String>,
    /// How it is worse than the agent that was resumed, if it is seen to be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) worse: Option<String>,
}

pub(super) fn decline(decline: Decline) -> String {
    match decline {
        Decline::CanBeBeaten => "it was unbeatable, and now it can be beaten".to_owned(),
        Decline::MoreMistakes(was, is) => format!("its mistakes have risen from {was} to {is}"),
        Decline::LostAMatch(Tally { wins, draws, losses, .. }) => {
            format!("against its earlier self it won {wins}, drew {draws} and lost {losses}")
        }
    }
}

pub(super) fn forecast(Forecast { time, is_upper_bound }: Forecast) -> String {
    let about = if is_upper_bound { "at most" } else { "about" };
    let time = match time.as_secs() {
        ..=1 => return "This should take about a second.".to_owned(),
        seconds @ ..120 => format!("{seconds} seconds"),
        seconds => format!("{} minutes", (seconds + 30) / 60),
    };
    format!("This should take {about} {time}. --time changes that, and Ctrl-C stops and saves.")
}

pub(super) fn standing(standing: &Standing) -> Vec<String> {
    let nodes = HumanCount(TEST_NODES);
    let mut lines =
        vec![format!("Quick games, at {nodes} nodes a move and taking turns to start:")];
    let played = standing.iter().filter(|(_, tally)| tally.games() > 0);
    lines.extend(played.map(|(level, Tally { wins, draws, losses, .. })| {
        format!("  {level:<7}{wins:>3} won, {draws:>3} drawn, {losses:>3} lost")
    }));
    lines.extend([levels_beaten(standing), String::new()]);
    lines
}

fn levels_beaten(standing: &Standing) -> String {
    let finding = |tally: &Tally| match tally.score().filter(|_| tally.games() >= GAMES_TO_RATE) {
        Some(score) if score > 0.5 + MARGIN => "It beats",
        Some(score) if score < 0.5 - MARGIN => "It loses to",
        Some(_) if tally.losses == 0 => NEVER_LOST,
        Some(_) => "It is about even with",
        None => "A longer --time would leave room to rate it against",
    };
    let alike = standing.chunk_by(|a, b| finding(&a.1) == finding(&b.1));
    let sentences = alike.map(|it| {
        let finding = finding(&it[0].1);
        let conjunction = if finding == NEVER_LOST { "or" } else { "and" };
        format!("{finding} {}.", listed(it.iter().map(|it| it.0), conjunction))
    });
    joined(sentences, " ")
}

pub(super) fn summary(run: &Run, figures: &Figures, was_cut_short: bool) -> Vec<String> {
    let Figures { episodes, new_episodes, seconds, ref file, .. } = *figures;
    let (rules, learner) = (run.best_agent().rules(), run.best_agent().learner());
    let opponent = run.opponent();
    let in_all = (new_episodes < episodes).then(|| format!(", {} in all", HumanCount(episodes)));
    let in_all = in_all.unwrap_or_default();
    let mut lines = vec![
        format!("Trained on {rules}, against {opponent}. Learner: {learner}."),
        format!("Episodes: {} in {seconds:.2} s{in_all}.", HumanCount(new_episodes)),
    ];
    if run.best_episode() < episodes {
        let best = HumanCount(run.best_episode());
        lines.push(format!(
            "It is saved as it was at episode {best}, when it did best against hard."
        ));
    }
    lines.extend(figures.worse.as_ref().map(|how| format!("It got worse: {how}.")));
    lines.extend(
        figures.earlier.as_ref().map(|file| format!("The agent as it was is kept in {file}.")),
    );
    lines.push(String::new());

    // A name that starts with a dash would be taken for a flag.
    let name = if file.starts_with('-') { format!("./{file}") } else { file.clone() };
    let (file, agent) = (as_argument(&name), as_argument(&format!("agent:{name}")));
    if was_cut_short {
        lines.push("It stopped early, and what it had learned is saved.".to_owned());
        lines.push(format!("Go on training:      noughts train --resume {file}"));
    }
    lines.extend([
        format!("See what it thinks:  noughts inspect {file}"),
        match Audit::covers(rules) {
            true => format!("Try to beat it:      noughts audit {agent}"),
            false => format!("Rate it:             noughts match {agent} medium"),
        },
        format!("Play it:             noughts --vs {agent}"),
    ]);
    lines.into_iter().map(printable).collect()
}

#[cfg(test)]
mod tests {
    use noughts_engine::Level;

    use super::*;

    #[test]
    fn each_level_is_beaten_even_or_lost_to() {
        let said = |scores: [(usize, usize); 4]| {
            levels_beaten(&std::array::from_fn(|index| {
                let (wins, losses) = scores[index];
                (Level::ALL[index + 1], Tally { wins, losses, ..Tally::default() })
            }))
        };
        assert_eq!(
            said([(20, 0), (13, 7), (11, 9), (2, 18)]),
            "It beats easy and medium. It is about even with hard. It loses to best."
        );
        let unbeaten = Tally { wins: 13, draws: 87, ..Tally::default() };
        assert!(levels_beaten(&[(Level::Hard, unbeaten); 4]).starts_with("It never lost to hard"));
        assert!(
            said([(6, 0), (6, 0), (2, 0), (0, 0)]).ends_with("to rate it against hard and best.")
        );
    }
}
