//! Luogu P6560, a token on a directed graph: one backward analysis for each query, with the goal
//! and the dead ends as losses. A vertex that gets no label is a draw. O(q(n + m)).

use std::collections::VecDeque;

use common::Adjacency;
use common::io::{number, print_line, single_case};
use proconio::input;

const MAX_VERTICES: usize = 100_000;
const MAX_EDGES: usize = 500_000;
const MAX_QUERIES: usize = 500;

/// The result for the player about to move.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Won,
    Lost,
    Drawn,
}

/// `degrees` gives the number of edges that leave each vertex.
fn analyse_backwards(
    predecessors: &Adjacency,
    degrees: &[u32],
    start: usize,
    goal: usize,
) -> Outcome {
    // For each vertex, how many moves are not yet known to lose. It is 0 once it has a label.
    let mut hopes = degrees.to_vec();
    hopes[goal] = 0;
    let ends = (0..hopes.len()).filter(|&vertex| hopes[vertex] == 0);
    let mut labelled: VecDeque<_> = ends.map(|vertex| (vertex, Outcome::Lost)).collect();
    while let Some((vertex, outcome)) = labelled.pop_front() {
        if vertex == start {
            return outcome;
        }
        for &before in predecessors.of(vertex) {
            if hopes[before] == 0 {
                continue;
            }
            if outcome == Outcome::Lost {
                hopes[before] = 0;
                labelled.push_back((before, Outcome::Won));
            } else {
                hopes[before] -= 1;
                if hopes[before] == 0 {
                    labelled.push_back((before, Outcome::Lost));
                }
            }
        }
    }
    Outcome::Drawn
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            vertices: with number("the number of vertices", 1..=MAX_VERTICES),
            edge_count: with number("the number of edges", 0..=MAX_EDGES),
            query_count: with number("the number of queries", 0..=MAX_QUERIES),
            edges: with number("a vertex", 1..=vertices).pairs(edge_count),
            queries: with number("a vertex", 1..=vertices).pairs(query_count),
        }
        // An extra vertex 0 with no edges lets us use the input's vertex numbers as indices.
        let predecessors = Adjacency::new(vertices + 1, edges.iter().map(|&(from, to)| (to, from)));
        let mut degrees = vec![0; vertices + 1];
        for (from, _) in edges {
            degrees[from] += 1;
        }
        for (start, goal) in queries {
            print_line(match analyse_backwards(&predecessors, &degrees, start, goal) {
                Outcome::Won => 1,
                Outcome::Lost => -1,
                Outcome::Drawn => 0,
            });
        }
    });
}
