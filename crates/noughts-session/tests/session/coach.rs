//! Questions, and answers that come late.

use noughts_core::{ByMark, RowsFrom, Rule, Rules, Size};
use noughts_engine::{Fault, Level, Value};
use noughts_session::{Command, Role, SidelineKind, Task};
use noughts_words::Narrator;

use crate::english::{english, spaced};
use crate::support::{Host, O_WINS};

#[test]
fn an_answer_to_an_old_question_is_dropped() {
    let mut host = Host::against(Level::Best);
    let late = host.play("a1").answers();
    host.send(Command::Undo).play("c3").receive(late);
    assert_eq!(host.view().moves.len(), 1);
    assert_eq!(host.think().view().moves.len(), 2);
}

#[test]
fn values_follow_each_move_until_they_are_hidden() {
    let mut host = Host::for_two();
    host.send(Command::Values(true)).think().play("b2");
    assert_eq!(host.view().values, None);
    let view = host.think().view();
    let words = english(Narrator::of(&view).values(&view.values.unwrap()));
    assert_eq!(words, "Draw: a1, c1, a3 and c3. Loss: b1, a2, c2 and b3.");
    assert!(host.send(Command::Values(false)).play("a1").question.is_none());
}

#[test]
fn values_name_the_useful_cells_and_count_the_rest() {
    let rules = Rules::new(Size::GOMOKU, None, Rule::Freestyle).unwrap();
    let with_first = |few, value, rest| {
        let cells = Size::GOMOKU.cells().enumerate();
        let values =
            Vec::from_iter(cells.map(|(at, it)| (it, if at < few { value } else { rest })));
        english(Narrator::new(rules, RowsFrom::Top).values(&values))
    };
    assert_eq!(with_first(2, None, Some(Value::Loss)), "Not proved: a1 and b1. Loss: 223 cells.");
    assert_eq!(
        with_first(11, Some(Value::Win), None),
        "Win: a1, b1, c1, d1, e1, f1, g1, h1, i1 and 2 more. Not proved: 214 cells."
    );
}

#[test]
fn what_has_been_said_follows_a_change_in_how_rows_are_counted() {
    let mut host = Host::for_two();
    host.play(O_WINS).send(Command::Review).think();
    assert!(host.comment().starts_with("Move 2, X at b1:"));
    host.session.count_rows(RowsFrom::Bottom);
    assert!(host.comment().starts_with("Move 2, X at b3:"));
}

#[test]
fn a_review_opens_where_the_game_turned_and_is_worked_out_once() {
    let mut host = Host::for_two();
    let view = host.play(O_WINS).send(Command::Review).think().view();
    assert_eq!(view.review.unwrap().number, 2);
    assert_eq!(view.board.last, Some("b1".parse().unwrap()));
    assert_eq!(view.moves[1].fault, Some(Fault::LosingMove));

    host.send(Command::LeaveReview).send(Command::Show(5)).send(Command::Step(9));
    assert!(host.question.is_none());
    assert_eq!(host.view().review.unwrap().number, 5);
    assert_eq!(host.send(Command::PreviousFault).view().review.unwrap().number, 2);
}

#[test]
fn a_review_holds_up_the_computer_until_it_is_left() {
    let mut host = Host::against(Level::Easy);
    assert!(host.play("b2").send(Command::Review).think().question.is_none());
    let question = host.send(Command::LeaveReview).question.take().unwrap();
    assert_eq!(question.task, Task::Move("easy".to_owned()));
}

fn gomoku(rule: Rule, moves: &str) -> Host {
    let rules = Rules::new(Size::GOMOKU, None, rule).unwrap();
    let mut host = Host::with(rules, ByMark::default(), 5000, None);
    host.play(moves);
    host
}

#[test]
fn a_faults_lines_can_be_stepped_through_to_the_end_and_left() {
    let mut host = Host::for_two();
    host.play(O_WINS).send(Command::Review).think();
    let at_the_fault = host.view();
    let view = host.send(Command::Follow(SidelineKind::Punishment)).send(Command::Step(99)).view();
    assert_eq!((view.board.lines.len(), view.review.unwrap().has_later), (1, false));
    host.send(Command::Follow(SidelineKind::Better)).send(Command::Step(99));
    assert!(host.comment().ends_with("Draw after 9 moves."));
    assert_eq!(host.send(Command::Step(-99)).view(), at_the_fault);
    let no_fault =
        host.send(Command::Show(1)).try_as(Role::Everyone, Command::Follow(SidelineKind::Better));
    assert!(no_fault.is_err());
}

#[test]
fn a_review_speaks_of_threes_and_fours_and_tells_a_missed_win_from_a_losing_move() {
    let mut host = gomoku(Rule::Freestyle, "h8 h9 i8 i9 j8 a1 o15 k8");
    let view = host.send(Command::Review).think().send(Command::Show(6)).view();
    let words = host.comment();
    for part in
        ["losing move", "doesn't stop O's open three (h8 i8 j8)", "O wins in 2", "open four"]
    {
        assert!(words.contains(part), "{words}");
    }
    assert!(spaced(view.marked).contains("h8 i8 j8"));
    assert_eq!([5, 6].map(|at| view.moves[at].fault), [Fault::LosingMove, Fault::Doubt].map(Some));
    assert!(host.send(Command::Step(1)).comment().contains("miss a win"));

    let view = Host::for_two().play("b2 b1 b3").send(Command::Review).think().view();
    assert_eq!(view.moves[2].fault, Some(Fault::MissedWin));
}

#[test]
fn the_advice_comes_first_its_terms_are_explained_and_it_stays_for_another_try() {
    let mut host = gomoku(Rule::Freestyle, "h8 i9 i8 h9 j8 a1");
    let view = host.send(Command::Review).think().view();
    let (advice, words) = (view.review.unwrap().better[0], host.comment());
    let place = |part: &str| words.find(part).unwrap_or_else(|| panic!("{words}"));
    assert!(place(&format!("{advice} was better")) < place("It doesn't stop"));
    assert!(place("makes an open four") < place("An open four can become five"));
    assert_eq!(host.send(Command::Retry(6)).view().hint, Some(advice));
}

#[test]
fn threats_are_told_for_both_sides() {
    let told = |host: &mut Host| host.send(Command::Threats).news();
    assert_eq!(
        told(&mut gomoku(Rule::Freestyle, "h8 a1 i8 a3 j8")),
        "X threatens nothing. O has an open three (h8 i8 j8), and can make an open four at g8 or k8."
    );
    assert_eq!(
        told(Host::for_two().play("a1 b2 c3 a3")),
        "O can make two threats at once at c1. X can finish a line at c1, with b2 a3."
    );
    // Renju forbids the double three that freestyle would warn of.
    let two_twos = "f8 a1 g8 c1 h6 e15 h7 o1";
    assert!(told(&mut gomoku(Rule::Freestyle, two_twos)).contains("double three at"));
    assert!(!told(&mut gomoku(Rule::Renju, two_twos)).contains("double three at"));
}

#[test]
fn a_four_that_cannot_be_blocked_is_called_a_foul() {
    let mut host = gomoku(Rule::Renju, "f8 i9 g8 j10 h6 k11 h7 a1 m13 l12");
    let words = host.send(Command::Show(10)).think().comment();
    assert!(words.contains("O's block at h8 would be a foul (double three)"), "{words}");
}
