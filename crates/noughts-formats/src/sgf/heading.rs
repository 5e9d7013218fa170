//! The properties that say what a game is: its board, rule, players, set-up stones and result.
//!
//! A study keeps only those that another program spelt differently from us. They are written back
//! for as long as they are true, and ours are written otherwise.

use noughts_core::{Mark, SavedGame, Tree};

use super::main_line::MainLine;
use super::nodes::{has, main_line, print};
use super::syntax::escaped;
use super::values::{colour, is_move, point, result_value, rule_value, sides};
use crate::reader::Reader;

pub(super) const UTF_8: &str = "UTF-8";
/// The properties that go together in saying where the game starts.
const START: [&str; 4] = ["AB", "AW", "AE", "PL"];
/// The others, each of which stands alone.
const SINGLE: [&str; 8] = ["FF", "GM", "CA", "SZ", "RU", "PB", "PW", "RE"];

type Property = (String, Vec<String>);

pub(super) fn is_part(name: &str) -> bool {
    SINGLE.contains(&name) || START.contains(&name)
}

/// The side that is written as Black. Other programs expect it to be whoever moved first, but a
/// record in which White did has a `PL` in its study, and keeps its colours.
pub fn black_in(saved: &SavedGame) -> Mark {
    let says_who_plays = |study: &Tree| has(&study[Tree::ROOT], |name| name == "PL");
    let keeps_colours = saved.study.as_ref().is_some_and(says_who_plays);
    if keeps_colours { Mark::O } else { saved.game.start().first_mover() }
}

fn property(name: &str, value: &str) -> Property {
    (name.to_owned(), vec![value.to_owned()])
}

/// The heading as we spell it.
fn ours(saved: &SavedGame, black: Mark) -> Vec<Property> {
    let start = saved.game.start();
    let mut heading = vec![
        property("FF", "4"),
        property("GM", "4"),
        property("CA", UTF_8),
        property("SZ", &sides(start.size())),
        property("RU", &rule_value(start.rules().rule())),
    ];
    for mark in [black, black.other()] {
        let (colour, name) = (colour(mark, black), name_of(saved, mark));
        if !name.is_empty() {
            heading.push(property(&format!("P{colour}"), &escaped(name)));
        }
        let stones = start.size().cells().filter(|&cell| start.mark_at(cell) == Some(mark));
        heading.push((format!("A{colour}"), stones.map(point).collect()));
    }
    if start.mark_count() > 0 || start.to_move() != black {
        heading.push(property("PL", colour(start.to_move(), black)));
    }
    heading.extend(result_value(&saved.game, black).map(|result| property("RE", &result)));
    heading.retain(|(_, values)| !values.is_empty());
    heading
}

/// A person's name, or the computer's, or nothing.
fn name_of(saved: &SavedGame, mark: Mark) -> &str {
    let name = saved.names.as_ref().map(|names| &*names[mark.index()]).filter(|it| !it.is_empty());
    name.or(saved.players[mark.index()].as_deref().filter(|&it| it != "human")).unwrap_or_default()
}

/// Takes from a `tree` that was read as `saved` whatever [`restore`] would put back.
pub(super) fn remove_what_is_ours(tree: &mut Tree, saved: &SavedGame) {
    let (ours, root) = (ours(saved, Mark::O), &mut tree[Tree::ROOT].properties);
    let is_ours = |(name, values): &Property| {
        let has_all = |some: &[String], of: &[String]| of.iter().all(|it| some.contains(it));
        ours.iter().any(|it| it.0 == *name && has_all(&it.1, values) && has_all(values, &it.1))
    };
    let is_start = |property: &Property| START.contains(&&*property.0);
    let is_start_ours = root.iter().filter(|it| is_start(it)).all(is_ours);
    root.retain(|it| match &*it.0 {
        // These two describe the file that was read, and not the one that will be written.
        "FF" | "CA" => false,
        _ if is_start(it) => !is_start_ours,
        _ => !is_ours(it),
    });
    let start = saved.game.start();
    if start.first_mover() == Mark::X && !root.iter().any(|it| it.0 == "PL") {
        root.push(property("PL", colour(start.to_move(), Mark::O)));
    }
}

/// Gives a `tree`, whose moves are properties by now, the whole heading of `saved`.
pub(super) fn restore(tree: &mut Tree, saved: &SavedGame, black: Mark) {
    let line = Vec::from_iter(main_line(tree));
    let has_any = |names: &[&str]| line.iter().any(|&id| has(&tree[id], |it| names.contains(&it)));
    let mut kept = Vec::from_iter(SINGLE.into_iter().filter(|name| has_any(&[name])));
    let before_moves = line.iter().take_while(|&&id| !has(&tree[id], is_move)).count();
    if has_any(&START) {
        kept.extend(START);
    }
    if !kept.is_empty() {
        let said = said_by(tree, saved);
        kept.retain(|name| said.as_ref().is_some_and(|said| is_true(name, said, saved, black)));
    }
    for (depth, &id) in line.iter().enumerate() {
        let is_heading =
            |name: &str| SINGLE.contains(&name) || depth < before_moves && is_part(name);
        tree[id].properties.retain(|(name, _)| !is_heading(name) || kept.contains(&&**name));
    }
    let missing = ours(saved, black).into_iter().filter(|(name, _)| !kept.contains(&&**name));
    tree[Tree::ROOT].properties.splice(..0, missing);
}

/// What a reader would make of `tree` as it is, if it knew the board.
fn said_by(tree: &Tree, saved: &SavedGame) -> Option<MainLine> {
    let mut tree = tree.clone();
    if !has(&tree[Tree::ROOT], |name| name == "SZ") {
        tree[Tree::ROOT].properties.push(property("SZ", &sides(saved.game.start().size())));
    }
    MainLine::of(&print(&tree), &Reader::default()).ok()
}

fn is_true(
    name: &str,
    MainLine { game: said, usual_rule, .. }: &MainLine,
    saved: &SavedGame,
    black: Mark,
) -> bool {
    let (game, start) = (&saved.game, saved.game.start());
    let rule = start.rules().rule();
    match name {
        "FF" | "CA" => false,
        "GM" => true,
        "SZ" => said.size == start.size(),
        "RU" => said.foreign_rule.is_none() && *usual_rule == rule,
        "PB" => said.names[0] == name_of(saved, black),
        "PW" => said.names[1] == name_of(saved, black.other()),
        _ if black != Mark::O => false,
        "RE" if game.ending().is_some() => said.ending == game.ending(),
        "RE" => said.ending.map(|ending| ending.outcome) == game.outcome(),
        _ => {
            let is_there = |&(cell, mark): &(_, _)| start.mark_at(cell) == Some(mark);
            said.set_up.len() == start.mark_count()
                && said.set_up.iter().all(is_there)
                && said.first.is_none_or(|first| first == start.to_move())
        }
    }
}

pub(super) fn declare_utf8(tree: &mut Tree) {
    let root = &mut tree[Tree::ROOT].properties;
    match root.iter_mut().find(|(name, _)| name == "CA") {
        Some(declared) => *declared = property("CA", UTF_8),
        None => root.push(property("CA", UTF_8)),
    }
}
