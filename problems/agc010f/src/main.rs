//! AtCoder AGC010 F, Tree Game. Only a move to a vertex with fewer stones can help, so a vertex is
//! winning exactly when some neighbour with fewer stones is losing. We process the vertices in
//! increasing order of stones, in O(n log n).

use common::edges_towards_root;
use common::io::{MAX_VALUE, number, print_numbers, reject, single_case};
use proconio::input;

const MAX_VERTICES: u32 = 1_000_000;

fn winning_starts(stones: &[u64], edges: &[(u32, u32)]) -> Vec<u64> {
    let mut steps_down = Vec::with_capacity(edges.len());
    for &(one, other) in edges {
        let (one, other) = (one as usize - 1, other as usize - 1);
        let (from, to) = if stones[one] > stones[other] { (one, other) } else { (other, one) };
        if stones[from] > stones[to] {
            steps_down.push((from, to));
        }
    }
    // In this order, all the steps out of a vertex come before any step into it.
    steps_down.sort_unstable_by_key(|&(from, _)| stones[from]);
    let mut wins = vec![false; stones.len()];
    for (from, to) in steps_down {
        wins[from] |= !wins[to];
    }
    (1..).zip(wins).filter_map(|(vertex, wins)| wins.then_some(vertex)).collect()
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            vertices: with number("the number of vertices", 2..=MAX_VERTICES),
            stones: with number("a number of stones", 0..=MAX_VALUE).times(vertices as usize),
            edges: with number("a vertex", 1..=vertices).pairs(vertices as usize - 1),
        }
        if edges_towards_root(&edges).is_none() {
            reject("the edges of a tree", "a cycle");
        }
        print_numbers(winning_starts(&stones, &edges));
    });
}
