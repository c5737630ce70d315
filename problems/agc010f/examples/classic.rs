//! AtCoder AGC010 F, Tree Game, by the classic method: a fresh depth-first search from every start.
//! O(n²), and the recursion may be n calls deep.

use proconio::input;
use proconio::marker::Usize1;

/// The search never turns back, since the vertex that it came from has more stones.
fn wins(vertex: usize, stones: &[u32], neighbours: &[Vec<usize>]) -> bool {
    let mut lower = neighbours[vertex].iter().filter(|&&next| stones[next] < stones[vertex]);
    lower.any(|&next| !wins(next, stones, neighbours))
}

fn main() {
    input! { n: usize, stones: [u32; n], edges: [(Usize1, Usize1); n - 1] }
    let mut neighbours = vec![Vec::new(); n];
    for (one, other) in edges {
        neighbours[one].push(other);
        neighbours[other].push(one);
    }
    let winning = (0..n).filter(|&start| wins(start, &stones, &neighbours));
    let words: Vec<String> = winning.map(|start| (start + 1).to_string()).collect();
    println!("{}", words.join(" "));
}
