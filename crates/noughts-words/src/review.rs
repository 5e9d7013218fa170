//! A review: the verdict on each move, and where the reviewer has got to.

use noughts_engine::{Fault, Value};
use noughts_session::{Comment, ReviewView, Verdict};

use crate::{Narrator, Phrase, game, phrase};

impl Narrator {
    /// The paragraphs of a whole report: for each fault its own, and then the summary alone.
    pub fn report(&self, faults: &[Verdict], summary: &[Comment]) -> Vec<Vec<Phrase>> {
        let faults = faults.iter().map(|fault| self.verdict(fault));
        faults.chain([vec![self.comments(summary)]]).collect()
    }

    /// The paragraphs on the move that is on the board.
    pub fn review_comment(&self, review: &ReviewView) -> Vec<Phrase> {
        let Some(line) = &review.following else {
            let still_thinking = || vec![phrase!("review-still-thinking")];
            return review.verdict.as_ref().map_or_else(still_thinking, |it| self.verdict(it));
        };
        let played =
            phrase!("review-step", mark = line.last.mark, cell = self.cell(line.last.cell));
        let effects = line.effects.iter().map(|effect| self.comment(effect));
        let result = line.outcome.map(|outcome| game::result(outcome, line.last.number));
        [Phrase::sentences([played].into_iter().chain(effects))].into_iter().chain(result).collect()
    }

    /// Which sideline is on show, what the review of so many `moves` comes to, or how far it is.
    pub fn review_status(&self, review: &ReviewView, moves: usize) -> Phrase {
        match (&review.following, &review.report, review.graph.len()) {
            (Some(line), ..) => phrase!(
                "review-sideline",
                kind = Phrase::choice(line.kind),
                number = review.number,
                is_proved = line.is_proved,
                played = line.played,
                length = line.length,
            ),
            (_, Some((_, summary)), _) => self.comments(summary),
            (.., done) if done < moves => phrase!("review-progress", done, moves),
            _ => phrase!("review-closer-look"),
        }
    }

    fn verdict(&self, verdict: &Verdict) -> Vec<Phrase> {
        let details = [&verdict.effects, &verdict.sequel, &verdict.remedy];
        let details = details.into_iter().filter(|it| !it.is_empty()).map(|it| self.comments(it));
        [self.judgement(verdict)].into_iter().chain(details).collect()
    }

    /// What the move did to the mover's prospects.
    fn judgement(&self, verdict: &Verdict) -> Phrase {
        let Verdict { mark, cell, fault, values: [before, after], chances: [was, is], .. } =
            *verdict;
        let key = match (fault, before, after) {
            (Some(Fault::MissedWin), _, Some(_)) => "review-missed-win",
            (Some(Fault::MissedWin), ..) => "review-seems-to-miss-win",
            (Some(Fault::LosingMove), Some(_), _) => "review-turned-into-loss",
            (Some(Fault::LosingMove), ..) => "review-losing-move",
            (Some(Fault::Doubt), ..) => "review-doubt",
            (_, _, Some(Value::Win)) if verdict.is_last => "review-wins",
            (_, _, Some(Value::Win)) => "review-keeps-win",
            (_, Some(Value::Loss), _) => "review-already-lost",
            (_, _, Some(Value::Loss)) => "review-thought-already-lost",
            (_, Some(Value::Draw), Some(_)) => "review-keeps-draw",
            (_, _, Some(Value::Draw)) => "review-leaves-draw",
            (_, Some(_), None) if is.is_some() => "review-leaves-opinion",
            (_, Some(_), None) => "review-leaves-unknown",
            (_, None, None) if is.is_some() => "review-opinion",
            (_, None, None) => "review-unknown",
        };
        let args = vec![
            ("number", verdict.point.number.into()),
            ("mark", mark.into()),
            ("cell", self.cell(cell)),
            ("before", Phrase::choice(before)),
            ("was", was.unwrap_or(50).into()),
            ("percent", is.unwrap_or(50).into()),
        ];
        Phrase::message(key, args)
    }
}
