//! Which keys are named under a game.

use noughts_session::{ReviewView, SidelineKind, View};

use super::game::GameScreen;
use super::input::Input;
use super::keys::Key;

pub(super) fn keys(screen: &GameScreen) -> Vec<Key> {
    use Input::{Analyse, Enter, Escape, NextPuzzle, Redo, Save, Tab, Threats, Typed, Undo};
    if screen.is_asking_to_resign {
        return vec![(Typed('y'), "resign"), (Typed('n'), "play on")];
    }
    let view = screen.view();
    let again = if view.puzzle.is_some() { "next" } else { "rematch" };
    let mut keys = match (&view.review, view.is_over()) {
        _ if view.analysis.is_some() => {
            vec![(Enter, "play"), (Tab, "best move"), (Undo, "step back"), (Redo, "step on")]
        }
        _ if screen.room().is_some() => keys_in_a_room(view),
        (Some(review), is_over) => {
            let mut keys = keys_in_a_review(review);
            keys.push((Typed('t'), "retry"));
            keys.extend(is_over.then_some((Enter, again)));
            keys
        }
        (None, false) if view.puzzle.is_some() => {
            vec![(Enter, "play"), (Tab, "hint"), (Threats, "threats"), (NextPuzzle, "next puzzle")]
        }
        (None, true) => vec![
            (Enter, again),
            (Tab, "review"),
            (Analyse, "analyse"),
            (Undo, "undo"),
            (Save, "save"),
        ],
        (None, false) if view.people() == 0 => {
            vec![(Typed(' '), if screen.is_paused { "go on" } else { "pause" }), (Save, "save")]
        }
        (None, false) => vec![
            (Enter, "play"),
            (Tab, "hint"),
            (Typed('='), "values"),
            (Undo, "undo"),
            (Redo, "redo"),
            (Save, "save"),
        ],
    };
    let back = if view.move_on_show().is_some() { "back" } else { screen.back };
    keys.extend([(Typed('?'), "help"), (Escape, back)]);
    keys
}

fn keys_in_a_review(review: &ReviewView) -> Vec<Key> {
    let lines = review.sidelines.iter().map(|kind| match kind {
        SidelineKind::Punishment => (Input::Typed('w'), "why"),
        SidelineKind::Better => (Input::Typed('b'), "better"),
    });
    [(Input::Arrow(0, 1), "step"), (Input::Arrow(1, 0), "faults")]
        .into_iter()
        .chain(lines)
        .collect()
}

fn keys_in_a_room(view: &View) -> Vec<Key> {
    use Input::{Enter, Resign, Save, Tab, Typed, Undo};
    if let Some(review) = &view.review {
        return keys_in_a_review(review);
    }
    let (open, has_no_offer) = (view.open, view.offer.is_none());
    let is_seated = open.resign || open.rematch;
    let keys = [
        (open.accept, Typed('+'), "accept"),
        (open.accept, Typed('-'), "decline"),
        (is_seated && !has_no_offer && !open.accept, Typed('-'), "withdraw"),
        (open.resign, Enter, "play"),
        (open.rematch && has_no_offer, Enter, "rematch"),
        (view.is_over(), Tab, "review"),
        (is_seated && has_no_offer, Undo, "undo"),
        (open.draw && has_no_offer, Typed('='), "draw"),
        (open.resign, Resign, "resign"),
        (true, Save, "save"),
    ];
    keys.into_iter().filter(|key| key.0).map(|(_, input, action)| (input, action)).collect()
}
