//! One game's text as a [`Tree`] and back. Here a move is a property like any other.

use std::iter;

use noughts_core::{Node, NodeId, Step, Tree, TreeError};

use super::syntax::{Token, bracketed, escaped, tokens, unescaped};
use super::values::{is_move, is_set_up};
use crate::error::ReadError;

pub(super) fn parse(text: &str) -> Result<Tree, ReadError> {
    let (mut tree, mut forks, mut size) = (Tree::default(), Vec::new(), 0);
    // `node` is the one that the text is in, if any. `last` is the same, unless that was split.
    let (mut node, mut last, mut stones) = (Some(Tree::ROOT), Tree::ROOT, Stones::SetUp);
    // The text starts with `(;`, and the tree has its root already.
    for token in tokens(text).skip(2) {
        let token = token?;
        let is_value = matches!(token, Token::Value(..));
        if matches!(token, Token::Node) || is_value && node.is_none() {
            last = tree.add(last, None);
            (node, stones, size) = (Some(last), Stones::None, size + 1);
        }
        match token {
            Token::Node => {}
            Token::Open => {
                forks.push(last);
                node = None;
            }
            Token::Close => (last, node) = (forks.pop().unwrap_or(Tree::ROOT), None),
            Token::Value(name, value) => {
                let more = Stones::in_property(&name);
                if more.needs_a_node_after(stones) {
                    (last, size) = (tree.add(last, None), size + 1);
                }
                let owner = if more == Stones::None { node.unwrap_or(last) } else { last };
                stones = if more == Stones::None { stones } else { more };
                size += usize::from(more != Stones::Move && name != "C");
                add_value(&mut tree[owner], &name, value);
            }
        }
        if size.max(forks.len()) >= Tree::MOST_NODES {
            return Err(ReadError::because(TreeError::TooLarge));
        }
    }
    Ok(tree)
}

/// How a node changes the board.
#[derive(Clone, Copy, PartialEq)]
enum Stones {
    None,
    SetUp,
    Move,
}

impl Stones {
    fn in_property(name: &str) -> Self {
        match name {
            _ if is_move(name) => Self::Move,
            _ if is_set_up(name) => Self::SetUp,
            _ => Self::None,
        }
    }

    /// SGF lets a node have one move or else set-up stones, and one with more is split in two.
    const fn needs_a_node_after(self, earlier: Self) -> bool {
        matches!(
            (earlier, self),
            (Self::Move, Self::Move | Self::SetUp) | (Self::SetUp, Self::Move)
        )
    }
}

fn add_value(node: &mut Node, name: &str, value: &str) {
    match node.properties.last_mut() {
        _ if name == "C" && node.comment.is_empty() => node.comment = unescaped(value),
        _ if name == "C" => node.comment.extend(["\n", &unescaped(value)]),
        Some((last, values)) if last == name => values.push(value.to_owned()),
        _ => node.properties.push((name.to_owned(), vec![value.to_owned()])),
    }
}

pub(super) fn print(tree: &Tree) -> String {
    let mut text = String::from("(");
    for step in tree.walk() {
        match step {
            Step::Open => text += "\n(",
            Step::Close => text += ")",
            Step::Node(id) => {
                text += if text.ends_with('(') { ";" } else { "\n;" };
                for (name, values) in &tree[id].properties {
                    text += name;
                    text.extend(values.iter().map(|value| bracketed(value)));
                }
                if !tree[id].comment.is_empty() {
                    text += &format!("C[{}]", escaped(&tree[id].comment));
                }
            }
        }
    }
    text + ")\n"
}

/// The root, and the first child of each node from there.
pub(super) fn main_line(tree: &Tree) -> impl Iterator<Item = NodeId> {
    iter::successors(Some(Tree::ROOT), |&id| tree.children(id).first().copied())
}

/// Whether `node` has a property with such a name.
pub(super) fn has(node: &Node, is_wanted: impl Fn(&str) -> bool) -> bool {
    node.properties.iter().any(|(name, _)| is_wanted(name))
}
