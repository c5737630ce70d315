//! Luogu P6560 as textbooks solve it: one backward analysis for each query. O(q(n + m)).

use common::Adjacency;
use common::io::{number, print_line, single_case};
use proconio::input;

/// For each vertex, whether the player about to move wins, or `None` for a draw.
fn analyse(predecessors: &Adjacency, degrees: &[usize], goal: usize) -> Vec<Option<bool>> {
    let mut hopes = degrees.to_vec();
    hopes[goal] = 0;
    let mut wins = vec![None; hopes.len()];
    let mut pending: Vec<usize> = (0..hopes.len()).filter(|&at| hopes[at] == 0).collect();
    pending.iter().for_each(|&vertex| wins[vertex] = Some(false));
    while let Some(vertex) = pending.pop() {
        let is_lost = wins[vertex] == Some(false);
        for &before in predecessors.of(vertex) {
            if wins[before].is_none() {
                hopes[before] -= 1;
                if is_lost || hopes[before] == 0 {
                    wins[before] = Some(is_lost);
                    pending.push(before);
                }
            }
        }
    }
    wins
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            vertices: with number("the number of vertices", 1..=1_000_000_usize),
            edge_count: with number("the number of edges", 0..=5_000_000),
            query_count: with number("the number of queries", 0..=5000),
            edges: with number("a vertex", 1..=vertices).pairs(edge_count),
            queries: with number("a vertex", 1..=vertices).pairs(query_count),
        }
        let predecessors = Adjacency::new(vertices + 1, edges.iter().map(|&(from, to)| (to, from)));
        let mut degrees = vec![0; vertices + 1];
        edges.iter().for_each(|&(from, _)| degrees[from] += 1);
        for (start, goal) in queries {
            let outcome = analyse(&predecessors, &degrees, goal)[start];
            print_line(outcome.map_or("0", |wins| if wins { "1" } else { "-1" }));
        }
    });
}
