//! Luogu P8347, delete a vertex and keep a component: a tree is lost exactly when every vertex has
//! an odd degree. O(n) per case.

use common::edges_towards_root;
use common::io::{counted_cases, number, print_line, reject};
use proconio::input;

const MAX_VERTICES: u32 = 10_000_000;

fn all_degrees_are_odd(edges: &[(u32, u32)]) -> bool {
    let mut is_odd = vec![false; edges.len() + 1];
    for &(one, other) in edges {
        is_odd[one as usize - 1] ^= true;
        is_odd[other as usize - 1] ^= true;
    }
    !is_odd.contains(&false)
}

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            vertices: with number("the number of vertices", 2..=MAX_VERTICES),
            edges: with number("a vertex", 1..=vertices).pairs(vertices as usize - 1),
        }
        if edges_towards_root(&edges).is_none() {
            reject("the edges of a tree", "a cycle");
        }
        print_line(if all_degrees_are_odd(&edges) { "Luna" } else { "Hifuu" });
    });
}
