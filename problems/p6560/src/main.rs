//! Luogu P6560, a token on a directed graph: backward analysis, with the goal and the dead ends as
//! losses. It runs for 128 queries at once, with one bit for each. A batch takes O((n + m) log m)
//! on an acyclic graph, and at worst 128 times as long on any other.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::{replace, take};

use common::Adjacency;
use common::io::{number, print_line, reject, single_case};
use proconio::input;

const MAX_VERTICES: usize = 1_000_000;
const MAX_EDGES: usize = 5_000_000;
const MAX_QUERIES: usize = 5000;

/// A set of the queries of one batch.
type Queries = u128;

/// What is known about a token on one vertex.
struct Verdicts {
    decided: Queries,
    won: Queries,
    /// The queries that are decided here, but not yet passed on to the predecessors.
    news: Queries,
}

/// For each vertex and query, the number of moves that are not yet known to lose. The numbers are
/// in binary, and one word holds the same digit for all the queries.
struct Hopes {
    starts: Vec<usize>,
    digits: Vec<Queries>,
}

impl Hopes {
    fn new(degrees: &[usize]) -> Self {
        let (mut starts, mut digits) = (vec![0], Vec::new());
        for &(mut degree) in degrees {
            while degree > 0 {
                digits.push(if degree % 2 == 1 { Queries::MAX } else { 0 });
                degree /= 2;
            }
            starts.push(digits.len());
        }
        Self { starts, digits }
    }

    /// Subtracts 1 in each of `queries`, and gives those that have reached 0.
    fn count_down(&mut self, vertex: usize, queries: Queries) -> Queries {
        let (mut borrow, mut zero) = (queries, queries);
        for digit in &mut self.digits[self.starts[vertex]..self.starts[vertex + 1]] {
            *digit ^= borrow;
            borrow &= *digit;
            zero &= !*digit;
        }
        zero
    }
}

/// Numbers the vertices so that every edge that is on no cycle leads to a smaller number. This is
/// the order in which a depth-first search of the reversed edges finishes, from last to first.
fn ranks(vertices: usize, edges: &[(usize, usize)]) -> Vec<usize> {
    let predecessors = Adjacency::new(vertices, edges.iter().map(|&(from, to)| (to, from)));
    let (mut ranks, mut unranked) = (vec![0; vertices], vertices);
    let (mut seen, mut path) = (vec![false; vertices], Vec::new());
    for root in 0..vertices {
        if !replace(&mut seen[root], true) {
            path.push((root, predecessors.of(root).iter()));
        }
        while let Some((vertex, untried)) = path.last_mut() {
            if let Some(&next) = untried.find(|&&next| !replace(&mut seen[next], true)) {
                path.push((next, predecessors.of(next).iter()));
            } else {
                unranked -= 1;
                ranks[*vertex] = unranked;
                path.pop();
            }
        }
    }
    ranks
}

/// Backward analysis. `lost` gives, for each vertex, the queries in which it is lost immediately.
fn analyse(predecessors: &Adjacency, mut hopes: Hopes, lost: &[Queries]) -> Vec<Verdicts> {
    let mut verdicts: Vec<_> =
        lost.iter().map(|&lost| Verdicts { decided: lost, won: 0, news: lost }).collect();
    // Any order is correct, but going from small numbers to large handles many queries together.
    let mut waiting: BinaryHeap<_> =
        (0..lost.len()).filter(|&at| lost[at] != 0).map(Reverse).collect();
    let mut next_sweep = Vec::new();
    while let Some(Reverse(vertex)) = waiting.pop() {
        let (news, won) = (take(&mut verdicts[vertex].news), verdicts[vertex].won);
        for &before in predecessors.of(vertex) {
            let known = &mut verdicts[before];
            let open = news & !known.decided;
            if open == 0 {
                continue;
            }
            let wins = open & !won;
            let decided = wins | hopes.count_down(before, open & won);
            if decided != 0 && known.news == 0 {
                if before > vertex {
                    waiting.push(Reverse(before));
                } else {
                    next_sweep.push(Reverse(before));
                }
            }
            known.won |= wins;
            known.decided |= decided;
            known.news |= decided;
        }
        if waiting.is_empty() {
            waiting.extend(next_sweep.drain(..));
        }
    }
    verdicts
}

/// For each start and goal, whether the first player wins, or `None` for a draw.
fn outcomes(
    vertices: usize,
    edges: &[(usize, usize)],
    queries: &[(usize, usize)],
) -> Vec<Option<bool>> {
    let rank = ranks(vertices, edges);
    let predecessors =
        Adjacency::new(vertices, edges.iter().map(|&(from, to)| (rank[to], rank[from])));
    let mut degrees = vec![0; vertices];
    edges.iter().for_each(|&(from, _)| degrees[rank[from]] += 1);
    let mut outcomes = Vec::new();
    for batch in queries.chunks(Queries::BITS as usize) {
        let mut lost: Vec<_> =
            degrees.iter().map(|&degree| if degree == 0 { Queries::MAX } else { 0 }).collect();
        for (bit, &(_, goal)) in batch.iter().enumerate() {
            lost[rank[goal]] |= 1 << bit;
        }
        let verdicts = analyse(&predecessors, Hopes::new(&degrees), &lost);
        for (bit, &(start, _)) in batch.iter().enumerate() {
            let Verdicts { decided, won, .. } = verdicts[rank[start]];
            outcomes.push(((decided >> bit) & 1 == 1).then_some((won >> bit) & 1 == 1));
        }
    }
    outcomes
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
        if let Some((start, _)) = queries.iter().find(|(start, goal)| start == goal) {
            reject("a start that is not the goal", format!("the query {start} {start}"));
        }
        // An extra vertex 0 with no edges lets us use the input's vertex numbers as indices.
        for outcome in outcomes(vertices + 1, &edges, &queries) {
            print_line(outcome.map_or("0", |wins| if wins { "1" } else { "-1" }));
        }
    });
}
