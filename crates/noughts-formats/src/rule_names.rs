//! What other programs call the rules.

use noughts_core::Rule;

/// The first of these that a name contains decides. Most are opening rules, which say how the first
/// few stones are placed, and each of which belongs to one game. Tournaments play Gomoku as exactly
/// five.
const TELLING_WORDS: [(Rule, &str); 6] = [
    (Rule::Freestyle, "freestyle"),
    (Rule::Caro, "caro"),
    (Rule::Renju, "yamaguchi soosyrv yamasyrv taraguchi tarannikov sakata jonsson lianhuan"),
    (Rule::Exact, "gomoku"),
    (Rule::Renju, "renju rif"),
    (Rule::Exact, "standard swap2 longpro"),
];

/// The rule that a name such as `Gomoku - Pro` or `Taraguchi-10` most likely stands for.
pub(crate) fn rule_suggested_by(name: &str) -> Option<Rule> {
    let name = name.to_lowercase().replace([' ', '-', '_'], "");
    let is_told = |words: &str| words.split(' ').any(|word| name.contains(word));
    TELLING_WORDS.into_iter().find(|(_, words)| is_told(words)).map(|(rule, _)| rule)
}
