//! Endings, undo, retries and rematches.

use noughts_core::{Ending, Mark, Outcome};
use noughts_engine::Level;
use noughts_session::{Answer, Command, Finding, Refusal, Role, Turn};

use crate::support::{Host, O_WINS};

#[test]
fn a_retry_is_a_new_game_and_the_old_one_stays_whole() {
    let mut host = Host::for_two();
    host.play(O_WINS).send(Command::Retry(2)).play("c3");
    assert_eq!(host.kept_moves(), [O_WINS, "b2 c3"]);
}

#[test]
fn undo_changes_a_game_in_progress_but_never_a_finished_one() {
    let mut host = Host::for_two();
    host.play("b2 c1").send(Command::Undo).play("b1 a1 a2 c3").send(Command::Undo);
    assert_eq!(host.kept_moves(), [O_WINS, "b2 b1 a1 a2"]);
    assert_eq!(host.view().score.wins.o, 0);
    host.send(Command::Redo);
    assert_eq!(host.kept_moves(), [O_WINS]);
    assert_eq!(host.view().score.wins.o, 1);
}

#[test]
fn the_person_resigns_even_while_the_computer_thinks() {
    let mut host = Host::against(Level::Best);
    host.play("b2").send(Command::Resign);
    assert!(host.question.is_none());
    assert_eq!(
        (&*host.news(), host.view().turn),
        ("O resigns.", Turn::Over(Outcome::Won(Mark::X)))
    );
    assert_eq!(host.session.record().saved.game.ending(), Some(Ending::resignation(Mark::O)));

    host.send(Command::Undo);
    assert_eq!(host.view().turn, Turn::Computer(Mark::X));
    assert!(host.question.is_some());
}

#[test]
fn a_computer_with_no_legal_move_forfeits_and_that_is_saved() {
    for finding in [Finding::Forfeit("it crashed".to_owned()), Finding::Move("b2".parse().unwrap())]
    {
        let mut host = Host::against(Level::Best);
        let number = host.play("b2").question.take().unwrap().number;
        host.receive(vec![Answer { number, finding }]);
        assert!(host.news().starts_with("X forfeits: "));
        assert_eq!(host.view().turn, Turn::Over(Outcome::Won(Mark::O)));
        let kept = host.kept.values().next().unwrap();
        assert_eq!(kept.saved.game.ending(), Some(Ending::forfeit(Mark::X)));
    }
}

#[test]
fn a_rematch_waits_for_the_end_swaps_the_starter_and_carries_the_score() {
    let mut host = Host::for_two();
    let refusal = host.play("b2").try_as(Role::Everyone, Command::Rematch).unwrap_err();
    assert_eq!(refusal, Refusal::GameNotOver);
    host.send(Command::Resign).send(Command::Rematch);
    assert_eq!(host.news(), "3 in a row wins. X goes first.");
    host.play("a1");
    assert_eq!(host.kept_moves(), ["b2", "a1"]);
    assert_eq!(host.session.record().score.wins.o, 1);
}
