//! AtCoder AGC017 D, Hackenbush on a tree. The SG value of a vertex is the xor of (SG value + 1)
//! over all its children. O(N).

use common::edges_towards_root;
use common::io::{number, print_line, reject, single_case};
use proconio::input;

const MAX_VERTICES: u32 = 10_000_000;
const ROOT: usize = 1;

/// The SG value of a tree. Each edge is (child, parent), and comes after those below it.
fn tree_value(edges: &[(u32, u32)]) -> u32 {
    let mut values = vec![0; edges.len() + 2];
    for &(child, parent) in edges {
        values[parent as usize] ^= values[child as usize] + 1;
    }
    values[ROOT]
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            vertices: with number("the number of vertices", 1..=MAX_VERTICES),
            edges: with number("a vertex", 1..=vertices).pairs(vertices as usize - 1),
        }
        let Some(edges) = edges_towards_root(&edges) else {
            reject("the edges of a tree", "a cycle");
        };
        print_line(if tree_value(&edges) == 0 { "Bob" } else { "Alice" });
    });
}
