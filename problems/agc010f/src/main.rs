//! AtCoder AGC010 F, Tree Game. Only a move to a vertex with fewer stones can help, so a vertex is
//! winning exactly when some neighbour with fewer stones is losing. We process the vertices in
//! increasing order of stones, in O(n log n).

use common::has_cycle;
use common::io::{number, print_line, reject, single_case};
use proconio::input;

const MAX_VERTICES: u32 = 1_000_000;

/// Vertices count from 1, both in the edges and in the result.
fn winning_starts(stones: &[u64], edges: &[(u32, u32)]) -> Vec<usize> {
    let stones_on = |vertex: u32| stones[vertex as usize - 1];
    let mut steps_down = Vec::new();
    for &(one, other) in edges {
        if stones_on(one) > stones_on(other) {
            steps_down.push((one, other));
        } else if stones_on(other) > stones_on(one) {
            steps_down.push((other, one));
        }
    }
    // In this order, all the steps out of a vertex come before any step into it.
    steps_down.sort_unstable_by_key(|&(from, _)| stones_on(from));
    let mut wins = vec![false; stones.len() + 1];
    for (from, to) in steps_down {
        if !wins[to as usize] {
            wins[from as usize] = true;
        }
    }
    (1..=stones.len()).filter(|&vertex| wins[vertex]).collect()
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            vertices: with number("the number of vertices", 2..=MAX_VERTICES),
            stones: [u64; vertices as usize],
            edges: with number("a vertex", 1..=vertices).pairs(vertices as usize - 1),
        }
        if has_cycle(vertices, edges.iter().copied()) {
            reject("the edges of a tree", "a cycle");
        }
        let starts = winning_starts(&stones, &edges);
        let words: Vec<String> = starts.iter().map(ToString::to_string).collect();
        print_line(words.join(" "));
    });
}
