//! Luogu P8347, delete a vertex and keep a component: a tree is lost exactly when every vertex has
//! an odd degree. Counting the degrees takes O(n) per case.

use common::has_cycle;
use common::io::{counted_cases, number, print_line, reject};
use proconio::input;

const MAX_VERTICES: u32 = 10_000_000;

fn all_degrees_are_odd(vertices: u32, edges: &[(u32, u32)]) -> bool {
    let mut degrees = vec![0_u32; vertices as usize];
    for &(one, other) in edges {
        degrees[one as usize - 1] += 1;
        degrees[other as usize - 1] += 1;
    }
    degrees.iter().all(|degree| degree % 2 == 1)
}

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            vertices: with number("the number of vertices", 2..=MAX_VERTICES),
            edges: with number("a vertex", 1..=vertices).pairs(vertices as usize - 1),
        }
        if has_cycle(vertices, edges.iter().copied()) {
            reject("the edges of a tree", "a cycle");
        }
        print_line(if all_degrees_are_odd(vertices, &edges) { "Luna" } else { "Hifuu" });
    });
}
