//! Luogu P7864, picking leaves. The stalk of a leaf is the path up from it that stops just before
//! the nearest vertex with two or more children. A tree is lost exactly when every stalk has an
//! even number of vertices. Measuring the stalks takes O(n) per case.

use common::has_cycle;
use common::io::{counted_cases, number, print_line, reject};
use proconio::input;

const MAX_VERTICES: u32 = 10_000_000;
/// A dummy parent for the root. The root is vertex 1.
const GROUND: u32 = 0;

/// `parents[v]` is the parent of vertex v.
fn has_odd_stalk(parents: &[u32]) -> bool {
    // Only "none", "one" and "several" matter, so the count may stop at 255.
    let mut children = vec![0_u8; parents.len()];
    for &parent in &parents[2..] {
        let count = &mut children[parent as usize];
        *count = count.saturating_add(1);
    }
    let stalk_length = |leaf: usize| {
        let mut length = 1;
        let mut above = parents[leaf] as usize;
        // The child count of `GROUND` stays 0, so a stalk stops there too.
        while children[above] == 1 {
            length += 1;
            above = parents[above] as usize;
        }
        length
    };
    let mut leaves = (1..parents.len()).filter(|&vertex| children[vertex] == 0);
    leaves.any(|leaf| stalk_length(leaf) % 2 == 1)
}

fn is_tree(parents: &[u32]) -> bool {
    let vertices = parents.len() as u32 - 1;
    let edges = (2..=vertices).map(|child| (child, parents[child as usize]));
    // If every parent comes before its child, there can be no cycle, and we need not search.
    edges.clone().all(|(child, parent)| parent < child) || !has_cycle(vertices, edges)
}

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            count: with number("the number of vertices", 1..=MAX_VERTICES),
            mut parents: with number("a parent", 1..=count).times(count as usize - 1),
        }
        // The input starts at vertex 2. Add two entries so that `parents[v]` is the parent of v.
        parents.splice(0..0, [GROUND; 2]);
        if !is_tree(&parents) {
            reject("a tree", "a cycle");
        }
        print_line(if has_odd_stalk(&parents) { 1 } else { 0 });
    });
}
