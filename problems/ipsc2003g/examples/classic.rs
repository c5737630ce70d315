//! IPSC 2003 G, Green Hackenbush, by the classic recursive low-link search. A bridge has an SG
//! value of 1 more than the part above it. Any other edge becomes a loop, which has SG value 1.
//! O(N + M) per case.

use proconio::input;

struct Search {
    /// For each vertex, its neighbours and the numbers of the edges to them.
    neighbours: Vec<Vec<(usize, usize)>>,
    used: Vec<bool>,
    /// The root has depth 1, and 0 marks a vertex that is not reached yet.
    depth: Vec<usize>,
    /// The smallest depth that a back edge reaches from a vertex or from its descendants.
    low: Vec<usize>,
}

impl Search {
    fn new(vertices: usize, edges: &[(usize, usize)]) -> Self {
        let mut neighbours = vec![Vec::new(); vertices + 1];
        for (edge, &(one, other)) in edges.iter().enumerate() {
            neighbours[one].push((other, edge));
            neighbours[other].push((one, edge));
        }
        let zeros = vec![0; vertices + 1];
        Self { neighbours, used: vec![false; edges.len()], depth: zeros.clone(), low: zeros }
    }

    /// The xor of all that the search finds from `here`.
    fn value(&mut self, here: usize, depth: usize) -> usize {
        self.depth[here] = depth;
        self.low[here] = depth;
        let mut value = 0;
        while let Some((there, edge)) = self.neighbours[here].pop() {
            // Mark edges, not parents: a second edge to the parent makes a cycle.
            if self.used[edge] {
                continue;
            }
            self.used[edge] = true;
            if self.depth[there] == 0 {
                let carried = self.value(there, depth + 1);
                let is_bridge = self.low[there] > depth;
                value ^= if is_bridge { carried + 1 } else { carried ^ 1 };
                self.low[here] = self.low[here].min(self.low[there]);
            } else {
                value ^= 1;
                self.low[here] = self.low[here].min(self.depth[there]);
            }
        }
        value
    }
}

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { vertices: usize, count: usize, edges: [(usize, usize); count] }
        let value = Search::new(vertices, &edges).value(1, 1);
        println!("{}", if value == 0 { "Bob" } else { "Alice" });
    }
}
