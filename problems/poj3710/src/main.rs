//! POJ 3710, Hackenbush on trees with rings. An odd ring has the SG value 1 and an even ring has 0.
//! A branch is worth 1 more than what hangs on its end. O(vertices + edges) per graph.

use common::io::{cases_until_end, number, print_line};
use common::{Edge, Grundy, edges_leaves_first};
use proconio::input;

const MAX_GRAPHS: usize = 1000;
const MAX_VERTICES: usize = 10_000;
const MAX_EDGES: usize = 10_000;
const ROOT: usize = 1;

/// The SG value of a tree with rings, whose vertices count from 1.
fn grundy(vertices: usize, edges: &[(usize, usize)]) -> Grundy {
    // A vertex is worth the xor of the branches and the rings that hang on it.
    let mut value = vec![0; vertices + 1];
    for edge in edges_leaves_first(vertices + 1, edges, ROOT) {
        match edge {
            // An edge of the tree, by the colon principle.
            Edge::Bridge { parent, child } => value[parent] ^= value[child] + 1,
            // The last edge of a ring starts a count of the ring's edges, modulo 2.
            Edge::ClosesCycle { vertex } => value[vertex] ^= 1,
            // Each earlier edge adds itself to the count and passes it back. So the vertex that
            // the ring hangs on receives 1 from an odd ring, and 0 from an even one.
            Edge::OnCycle { parent, child } => value[parent] ^= value[child] ^ 1,
        }
    }
    value[ROOT]
}

fn main() {
    cases_until_end(|source| {
        input! { from &mut *source, graphs: with number("the number of graphs", 0..=MAX_GRAPHS) }
        // The graphs are a sum of games.
        let mut total = 0;
        for _ in 0..graphs {
            input! {
                from &mut *source,
                vertices: with number("the number of vertices", 1..=MAX_VERTICES),
                k: with number("the number of edges", 0..=MAX_EDGES),
                edges: with number("a vertex", 1..=vertices).pairs(k),
            }
            total ^= grundy(vertices, &edges);
        }
        print_line(if total == 0 { "Harry" } else { "Sally" });
    });
}
