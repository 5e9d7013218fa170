//! The analysis board.

use noughts_core::{ByMark, Mark, Outcome, Rule, Rules, Size};
use noughts_engine::Level;
use noughts_session::Command::*;
use noughts_session::{AnalysisView, Finding, Refusal, Role, Standing, Task};

use crate::english::spaced;
use crate::support::{Host, O_WINS};

fn analysis(host: &Host) -> AnalysisView {
    host.view().analysis.unwrap()
}

fn line(host: &Host) -> String {
    spaced(host.view().moves.iter().map(|it| it.cell))
}

#[test]
fn either_side_moves_while_the_game_and_its_computer_wait() {
    let mut host = Host::against(Level::Easy);
    let late = host.play("b2").answers();
    host.send(Analyse).play("b1 a1").receive(late).think();
    assert_eq!(line(&host), "b2 b1 a1");
    assert_eq!((analysis(&host).number, analysis(&host).mover), (3, Some(Mark::X)));
    assert_eq!(analysis(&host).standing, Standing::Proved(Outcome::Won(Mark::O)));
    assert_eq!(analysis(&host).chance_of_o, Some(100));
    assert_eq!(host.kept_moves(), ["b2"]);

    host.send(LeaveAnalysis);
    assert_eq!(line(&host), "b2");
    assert_eq!(host.question.unwrap().task, Task::Move("easy".to_owned()));
}

#[test]
fn a_branch_loses_no_earlier_line() {
    let mut host = Host::for_two();
    host.play(O_WINS).send(Analyse).send(Step(-4)).play("a1 c3");
    assert_eq!(line(&host), "b2 a1 c3");
    host.send(Undo).send(Undo);
    assert_eq!(spaced(analysis(&host).branches), "b1 a1");
    host.play("b1").send(Redo);
    assert_eq!((line(&host).as_str(), analysis(&host).number), (O_WINS, 3));
    host.send(Show(5));
    assert_eq!((analysis(&host).mover, host.view().open.redo), (None, false));
    assert_eq!(host.kept_moves(), [O_WINS]);
}

#[test]
fn it_opens_at_the_move_that_a_review_shows() {
    let mut host = Host::for_two();
    host.play(O_WINS).send(Show(2)).send(Analyse).think();
    assert_eq!((host.view().review, analysis(&host).number), (None, 2));
    assert_eq!(analysis(&host).candidates[0].win_in, Some(3));
}

#[test]
fn an_opinion_is_called_one_and_is_turned_round_for_x() {
    let rules = Rules::new(Size::new(15, 15).unwrap(), None, Rule::Freestyle).unwrap();
    let mut host = Host::new(rules, ByMark::default());
    host.play("h8").send(Analyse).think();
    let AnalysisView { candidates, chance_of_o, standing, mover, .. } = analysis(&host);
    assert_eq!((candidates.len(), mover), (3, Some(Mark::X)));
    assert_eq!(chance_of_o, Some(100 - candidates[0].percent.unwrap()));
    assert_eq!(Some(standing), chance_of_o.map(Standing::Opinion));
}

#[test]
fn the_engine_rests_while_nobody_watches_and_once_it_is_done() {
    let mut host = Host::for_two();
    assert!(host.send(Analyse).question.is_some());
    assert!(host.send(Watch(false)).play("b2").question.is_none());
    assert!(host.send(Watch(true)).question.is_some());
    assert!(host.think().send(Watch(false)).send(Watch(true)).question.is_none());
}

#[test]
fn a_search_that_starts_again_does_not_undo_what_is_on_show() {
    let rules = Rules::new(Size::new(15, 15).unwrap(), None, Rule::Freestyle).unwrap();
    let mut host = Host::new(rules, ByMark::default());
    let mut answers = host.play("h8").send(Analyse).answers();
    let Finding::Appraisal(deepest) = answers.pop().unwrap().finding else { panic!() };
    answers[0].finding = Finding::Outlook(deepest.clone());
    let again = host.receive(answers).send(Watch(false)).send(Watch(true)).answers();
    assert!(matches!(&again[0].finding, Finding::Outlook(it) if it.depth < deepest.depth));
    assert_eq!(analysis(host.receive(again[..1].to_vec())).depth, deepest.depth);
}

#[test]
fn the_game_behind_it_cannot_be_ended_and_a_shared_game_has_none() {
    let mut host = Host::for_two();
    assert!(host.try_as(Role::Side(Mark::O), Analyse).is_err());
    host.play("a1").send(Analyse).play("b2");
    for command in [Resign, Draw, Retry(1), Values(false)] {
        let refusal = host.try_as(Role::Everyone, command).unwrap_err();
        assert_eq!(refusal, Refusal::AnalysisIsOpen);
    }
    assert_eq!(line(host.send(Review)), "a1");
}
