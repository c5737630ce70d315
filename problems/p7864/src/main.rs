//! Luogu P7864, picking leaves. The stalk of a leaf is the path up from it that stops just before
//! the nearest vertex with two or more children. A tree is lost exactly when every stalk has an
//! even number of vertices. O(n) per case.

use common::io::{counted_cases, number, print_line, reject};
use proconio::input;

const MAX_VERTICES: u32 = 10_000_000;
/// A dummy parent for the root. The root is vertex 1.
const GROUND: u32 = 0;

fn has_odd_stalk(parents: &[u32]) -> bool {
    // Only "none", "one" and "several" matter, so a byte is enough.
    let mut children = vec![0_u8; parents.len()];
    for &parent in &parents[2..] {
        children[parent as usize] = children[parent as usize].saturating_add(1);
    }
    let stalk_length = |leaf: usize| {
        let (mut length, mut above) = (1, parents[leaf] as usize);
        // The child count of `GROUND` stays 0, so a stalk stops there too.
        while children[above] == 1 {
            (length, above) = (length + 1, parents[above] as usize);
        }
        length
    };
    (1..parents.len()).any(|vertex| children[vertex] == 0 && stalk_length(vertex) % 2 == 1)
}

/// Finds a vertex on a cycle. It walks up from each vertex, and checks if the walk meets itself.
fn own_ancestor(parents: &[u32]) -> Option<usize> {
    if parents.iter().zip(0..).skip(1).all(|(&parent, vertex)| parent < vertex) {
        return None;
    }
    let mut seen_from = vec![0; parents.len()];
    seen_from[1] = 1;
    (2..parents.len() as u32).find_map(|start| {
        let mut vertex = start as usize;
        while seen_from[vertex] == 0 {
            seen_from[vertex] = start;
            vertex = parents[vertex] as usize;
        }
        (seen_from[vertex] == start).then_some(vertex)
    })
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
        if let Some(vertex) = own_ancestor(&parents) {
            reject("a tree", format!("a cycle through vertex {vertex}"));
        }
        print_line(if has_odd_stalk(&parents) { "1" } else { "0" });
    });
}
