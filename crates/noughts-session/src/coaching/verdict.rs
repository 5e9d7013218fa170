//! What the coach says of one move.

use noughts_core::{Cell, Game, Mark, Position, RowsFrom};
use noughts_engine::{Fault as Flaw, Play, ReviewedMove, Value};
use serde::{Deserialize, Serialize};

use super::Speaker;
use super::terms::after;
use crate::words::has_numbers;

/// The search's expected play is a guess, and soon a poor one.
const MOVES_EXPECTED: usize = 7;

/// With no more chance than this, a better move is only a less bad one.
const HOPELESS_PERCENT: u8 = 5;

/// What the coach makes of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// What the move did, and then how it could be punished and what would have held.
    pub sentences: Vec<String>,
    /// The marks that those speak of.
    pub marks: Vec<Cell>,
    /// The cells that would have been better.
    pub better: Vec<Cell>,
    /// A fault's lines.
    pub sidelines: Vec<Sideline>,
    /// Where the game stands after it.
    pub point: GraphPoint,
}

/// A move's place in the graph of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GraphPoint {
    /// The move's number.
    pub number: usize,
    /// O's chances after it as a percentage, with a draw as half.
    pub chance_of_o: u8,
    /// Whether that is a proved result, and not the engine's opinion.
    pub is_proved: bool,
    /// What was wrong with the move, if anything.
    pub fault: Option<Fault>,
}

/// How a move was bad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// A proved loss begins with it.
    LosingMove,
    /// It is proved to turn a win into a draw.
    MissedWin,
    /// The engine thinks that it gave much away, which may be a proved win.
    Doubt,
}

impl Fault {
    /// What stands for it beside a move.
    pub const fn sign(self) -> &'static str {
        match self {
            Self::LosingMove => "??",
            Self::MissedWin => "?!",
            Self::Doubt => "?",
        }
    }
}

/// Play that did not happen, and can be stepped through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sideline {
    /// Which of a fault's lines it is.
    pub kind: SidelineKind,
    /// The moves of both sides, in turn.
    pub moves: Vec<Cell>,
    /// Whether it follows a proof, and is not just what the engine expects.
    pub is_proved: bool,
}

/// The two lines of a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SidelineKind {
    /// The other side takes its chance, after the move.
    Punishment,
    /// A better move is played in its place.
    Better,
}

impl Verdict {
    pub(crate) fn on(
        game: &Game,
        index: usize,
        reviewed: &ReviewedMove,
        rows_from: RowsFrom,
    ) -> Self {
        let mut position = game.start().clone();
        for &cell in &game.moves()[..index] {
            position.play(cell).expect("a game's moves are legal");
        }
        let speaker = Speaker::new(position.rules(), rows_from);
        let telling =
            Telling { speaker, next: after(&position, reviewed.cell), position, reviewed };
        let (number, ReviewedMove { mark, cell, .. }) = (move_number(game, index), reviewed);
        let deeds = speaker.deeds(&telling.position, *cell);
        let sentences = [
            Some(format!(
                "Move {number}, {mark} at {}: {}.",
                speaker.name(*cell),
                telling.effect()
            )),
            deeds.as_ref().map(|deeds| format!("It {}.", deeds.words)),
            telling.sequel(),
            telling.remedy(),
        ];
        let fault = reviewed.lesson.fault.map(|fault| match fault {
            Flaw::LosingMove => Fault::LosingMove,
            Flaw::MissedWin if reviewed.after.is_some() => Fault::MissedWin,
            Flaw::MissedWin | Flaw::Doubt => Fault::Doubt,
        });
        let chance = telling.percent_after();
        Self {
            sentences: sentences.into_iter().flatten().collect(),
            marks: deeds.unwrap_or_default().marks,
            better: reviewed
                .better
                .iter()
                .copied()
                .chain(reviewed.preferred.filter(|_| fault.is_some()))
                .collect(),
            sidelines: telling.sidelines(),
            point: GraphPoint {
                number,
                chance_of_o: if *mark == Mark::O { chance } else { 100 - chance },
                is_proved: reviewed.after.is_some(),
                fault,
            },
        }
    }
}

/// The number of the move at `index`. It counts the marks that the game started with.
pub(crate) fn move_number(game: &Game, index: usize) -> usize {
    game.start().mark_count() + index + 1
}

/// No opinion is a certainty.
fn opinion_in_percent(chance: f32) -> u8 {
    (100.0 * chance).round().clamp(1.0, 99.0) as u8
}

struct Telling<'a> {
    speaker: Speaker,
    /// Before the move, and after it.
    position: Position,
    next: Position,
    reviewed: &'a ReviewedMove,
}

impl Telling<'_> {
    fn percent_after(&self) -> u8 {
        let chance = self.reviewed.chance();
        if self.reviewed.after.is_some() {
            (100.0 * chance) as u8
        } else {
            opinion_in_percent(chance)
        }
    }

    fn percent_before(&self) -> Option<u8> {
        let thousandths = self.reviewed.lesson.instead.thousandths?;
        Some(opinion_in_percent(f32::from(thousandths) / 1000.0))
    }

    /// `X wins in 4, by fours`, if that is proved after the move.
    fn proved_win(&self) -> Option<String> {
        let winner = match self.reviewed.after? {
            Value::Win => self.reviewed.mark,
            Value::Draw => return None,
            Value::Loss => self.reviewed.mark.other(),
        };
        let wins = self.speaker.wins(&self.next, winner, &self.reviewed.lesson.then);
        self.next.outcome().is_none().then(|| format!("{winner} {wins}"))
    }

    fn effect(&self) -> String {
        let ReviewedMove { mark, before, after, ref lesson, .. } = *self.reviewed;
        let has_opinion = lesson.then.thousandths.is_some();
        let chance = format!("the engine puts {mark}'s chance at {}%", self.percent_after());
        match (lesson.fault, before, after) {
            (Some(Flaw::MissedWin), _, Some(_)) => {
                "this missed a win, and leaves a draw".to_owned()
            }
            (Some(Flaw::MissedWin), ..) => format!("this seems to miss a win, and {chance}"),
            (Some(Flaw::LosingMove), Some(before), _) => {
                format!("this turned a {before} into a loss")
            }
            (Some(Flaw::LosingMove), ..) => "this is a losing move".to_owned(),
            (Some(Flaw::Doubt), ..) => format!(
                "the engine doubts this, and thinks that {mark}'s chance fell from {}% to {}%",
                self.percent_before().unwrap_or(50),
                self.percent_after()
            ),
            (_, _, Some(Value::Win)) if self.next.outcome().is_some() => "this wins".to_owned(),
            (_, _, Some(Value::Win)) => "this keeps a win".to_owned(),
            (_, Some(Value::Loss), _) => format!("{mark} was already lost"),
            (_, _, Some(Value::Loss)) => format!("the engine thinks that {mark} was already lost"),
            (_, Some(Value::Draw), Some(_)) => "this keeps the draw".to_owned(),
            (_, _, Some(Value::Draw)) => "after this, it is a draw with perfect play".to_owned(),
            (_, Some(before), None) if has_opinion => {
                format!("{mark} had a proved {before}, and now {chance}")
            }
            (_, Some(before), None) => {
                format!("{mark} had a {before}, and what this leaves is not proved")
            }
            (_, None, None) if has_opinion => chance,
            (_, None, None) => "nothing is proved here".to_owned(),
        }
    }

    /// What should have been played.
    fn remedy(&self) -> Option<String> {
        let (ReviewedMove { mark, before, better, preferred, lesson, .. }, speaker) =
            (self.reviewed, self.speaker);
        let best = lesson.instead.moves.first().copied().filter(|&best| best != self.reviewed.cell);
        let deeds = |cell| {
            speaker
                .deeds(&self.position, cell)
                .map(|it| format!(" {} {}.", speaker.name(cell), it.words))
                .unwrap_or_default()
        };
        let win = best.filter(|_| *before == Some(Value::Win)).map(|best| {
            format!(
                "{} {}.",
                speaker.name(best),
                speaker.wins(&self.position, *mark, &lesson.instead)
            )
        });
        match (lesson.fault, *before, *preferred) {
            (None, ..) => win
                .filter(|_| is_slower(&lesson.then, &lesson.instead))
                .map(|win| format!("There was a quicker way: {win}")),
            (_, Some(Value::Win), _) if better.len() <= 1 => Some(win? + &deeds(best?)),
            (_, Some(before), _) if !better.is_empty() => {
                let win = win.map(|win| format!(" {win}")).unwrap_or_default();
                Some(format!("{} would have kept the {before}.{win}", speaker.any_of(better)))
            }
            (_, Some(before), Some(cell)) => {
                Some(format!("{} would have kept the {before}.", speaker.name(cell)))
            }
            (_, _, Some(cell)) => {
                let chance = match self.percent_before() {
                    Some(..=HOPELESS_PERCENT) => format!(", though {mark} looks lost even so"),
                    Some(percent) if lesson.fault != Some(Flaw::Doubt) => {
                        format!(", with a chance of {percent}%")
                    }
                    _ => String::new(),
                };
                let name = speaker.name(cell);
                Some(format!(
                    "The engine's opinion, not a proof, is that {name} was better{chance}.{}",
                    deeds(cell)
                ))
            }
            _ if lesson.is_rough => None,
            _ => Some(format!(
                "The engine finds nothing better, so {mark} may have been lost already."
            )),
        }
    }

    /// What comes of the move: how soon it wins or loses, and how a fault is punished.
    fn sequel(&self) -> Option<String> {
        let (speaker, opponent) = (self.speaker, self.reviewed.mark.other());
        let win = self.proved_win().map(|win| format!("Now {win}."));
        let Some(Sideline { moves, is_proved, .. }) = self.punishment() else { return win };
        let reply = speaker.name(moves[0]);
        let which = speaker
            .deeds(&self.next, moves[0])
            // On a small board the reply speaks for itself.
            .filter(|_| !has_numbers(self.next.size()))
            .map(|it| format!(", which {}", it.words))
            .unwrap_or_default();
        let answer = match is_proved {
            true => format!("{opponent} could answer {reply}{which}."),
            false => format!("The engine expects {opponent} to answer {reply}{which}."),
        };
        let rest = speaker.line(&after(&self.next, moves[0]), &moves[1..]);
        let rest = (win.is_some() && !rest.is_empty()).then(|| format!("Then {rest}."));
        Some(Vec::from_iter([win, Some(answer), rest].into_iter().flatten()).join(" "))
    }

    fn punishment(&self) -> Option<Sideline> {
        self.sideline(SidelineKind::Punishment, &self.reviewed.lesson.then, self.reviewed.after)
    }

    fn sidelines(&self) -> Vec<Sideline> {
        let ReviewedMove { cell, before, lesson, .. } = self.reviewed;
        let better = self.sideline(SidelineKind::Better, &lesson.instead, *before);
        self.punishment().into_iter().chain(better.filter(|it| it.moves[0] != *cell)).collect()
    }

    fn sideline(&self, kind: SidelineKind, play: &Play, value: Option<Value>) -> Option<Sideline> {
        self.reviewed.lesson.fault?;
        let most = if value.is_some() { usize::MAX } else { MOVES_EXPECTED };
        let moves: Vec<Cell> = play.moves.iter().copied().take(most).collect();
        (!moves.is_empty()).then_some(Sideline { kind, moves, is_proved: value.is_some() })
    }
}

/// Whether a move that leads to `then` is proved to win later than `instead` does.
fn is_slower(then: &Play, instead: &Play) -> bool {
    then.win_in
        .zip(instead.win_in)
        .is_some_and(|(then, instead)| then.is_quickest && then.moves >= instead.moves)
}
