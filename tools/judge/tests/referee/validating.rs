//! Inputs that break a statement.

use crate::referee;

#[test]
fn each_fault_is_named() {
    for (id, input, fault) in [
        ("hdu1846", "2 1 1 1001 1", "case 2: expected the pile (1 to 1000), found `1001`"),
        ("hdu1846", "2 1 1", "case 2: expected the pile, found the end of the input"),
        ("hdu1846", "1 1 1 1", "expected nothing after the last case, found `1`"),
        ("hdu2516", "2", "case 2: expected the pile, found the end of the input"),
        ("hdu2516", "0", "the input holds no case"),
        ("hdu6312", "1 1 1 1 1 1 1 1 1 1 1", "the input holds 11 cases, and 10 are allowed"),
        ("hdu1730", "1 5 2 2", "case 1: two pieces share a cell"),
        ("hdu3404", "1 2 1 1 1 1", "case 1: a light is given twice"),
        ("ipsc2003g", "1 3 1 1 2", "case 1: the graph is not connected"),
        ("p2148", "1 3 1 1 1", "case 1: the number of piles is odd"),
        ("p2490", "9 3 1", "case 1: the number of pieces is odd"),
        ("p2594", "1 1 3 HT", "case 1: expected 3 coins, found `HT`"),
        ("p3210", "2 1 1", "case 1: no pile is 0"),
        ("p3480", "1 2 2 1", "case 1: the piles decrease"),
        ("p3480", "1 2 5000 5001", "case 1: the piles hold more than 10000 pebbles"),
        ("poj1704", "1 2 3 3", "case 1: two tokens share a cell"),
        ("poj1740", "1 0 0", "case 1: expected a pile size (1 to 100), found `0`"),
        // A loop, a branch on a ring, and two rings with an edge in common.
        ("poj3710", "1 1 1 1 1", "case 1: a graph is not a tree with rings"),
        ("poj3710", "1 4 4 1 2 2 3 3 1 3 4", "case 1: a graph is not a tree with rings"),
        ("poj3710", "1 2 3 1 2 1 2 1 2", "case 1: a graph is not a tree with rings"),
        ("spojclk", "1 1 2 0 0 0 0 0 0 0 0", "case 1: the heights increase"),
    ] {
        assert_eq!(referee(id).fault(input).unwrap().as_deref(), Some(fault), "{id}");
    }
}
