//! Whole game trees against known counts. The benchmark of the same name has the large boards.

#[path = "common/tree.rs"]
mod tree;

#[test]
fn small_trees_match_the_table() {
    let rows: Vec<_> = tree::expected().filter(|(_, counts)| counts.is_small()).collect();
    assert_eq!(rows.len(), 5);
    for (rules, expected) in rows {
        assert_eq!(tree::count(rules), expected, "{rules}");
    }
}
