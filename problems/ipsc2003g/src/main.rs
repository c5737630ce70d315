//! IPSC 2003 G, Green Hackenbush. An edge on a cycle has SG value 1, and a bridge has 1 more than
//! the part above it. Values are combined by xor. O(vertices + edges) per case.

use common::green_hackenbush;
use common::io::{counted_cases, number, print_line};
use proconio::input;

const MAX_VERTICES: usize = 2_000_000;
const MAX_EDGES: usize = 2_000_000;
const ROOT: usize = 1;

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            vertices: with number("the number of vertices", 1..=MAX_VERTICES),
            count: with number("the number of edges", 0..=MAX_EDGES),
            edges: with number("a vertex", 1..=vertices).pairs(count),
        }
        print_line(if green_hackenbush(ROOT, &edges) == 0 { "Bob" } else { "Alice" });
    });
}
