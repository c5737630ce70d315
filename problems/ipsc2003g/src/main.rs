//! IPSC 2003 G, Green Hackenbush. The fusion principle turns every edge on a cycle into a loop, and
//! the colon principle gives the SG value of the tree that is left. O(vertices + edges) per case.

use common::io::{counted_cases, number, print_line};
use common::{Edge, Grundy, edges_leaves_first};
use proconio::input;

const MAX_VERTICES: usize = 2_000_000;
const MAX_EDGES: usize = 2_000_000;
const ROOT: usize = 1;

/// The SG value of a graph whose vertices count from 1.
fn grundy(vertices: usize, edges: &[(usize, usize)]) -> Grundy {
    // The parts that hang on one vertex are a sum of games, so its value is the xor of theirs.
    let mut value = vec![0; vertices + 1];
    for edge in edges_leaves_first(vertices + 1, edges, ROOT) {
        match edge {
            // The colon principle: what hangs on the child acts like a path of `value[child]`
            // edges, and the bridge makes that path one edge longer.
            Edge::Bridge { parent, child } => value[parent] ^= value[child] + 1,
            // The fusion principle: the child merges into its parent, with all that hangs on it.
            // The edge between them becomes a loop, which is worth 1.
            Edge::OnCycle { parent, child } => value[parent] ^= value[child] ^ 1,
            // The two ends of this edge are merged along the cycle, so it becomes a loop too.
            Edge::ClosesCycle { vertex } => value[vertex] ^= 1,
        }
    }
    value[ROOT]
}

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            n: with number("the number of vertices", 1..=MAX_VERTICES),
            m: with number("the number of edges", 0..=MAX_EDGES),
            edges: with number("a vertex", 1..=n).pairs(m),
        }
        print_line(if grundy(n, &edges) == 0 { "Bob" } else { "Alice" });
    });
}
