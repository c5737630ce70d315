//! A breadth-first tree of a rooted graph.

use std::mem::swap;

use rules::Edge;

pub const ROOT: usize = 1;

/// Covers all that the root reaches.
pub struct SpanningTree {
    /// The vertices, from the root outwards.
    pub order: Vec<usize>,
    /// Each vertex's place in `order`.
    pub rank: Vec<Option<usize>>,
    pub parent: Vec<usize>,
    /// The edges outside the tree. Each closes one cycle.
    pub chords: Vec<Edge>,
}

impl SpanningTree {
    /// `neighbours` has, for each vertex, the numbers of its edges and where they lead.
    pub fn new(neighbours: &[Vec<(usize, usize)>], edge_count: usize) -> Self {
        let mut tree = Self {
            order: vec![ROOT],
            rank: vec![None; neighbours.len()],
            parent: vec![ROOT; neighbours.len()],
            chords: Vec::new(),
        };
        tree.rank[ROOT] = Some(0);
        let mut is_used = vec![false; edge_count];
        let mut next = 0;
        while let Some(&vertex) = tree.order.get(next) {
            for &(edge, neighbour) in &neighbours[vertex] {
                if is_used[edge] {
                    continue;
                }
                is_used[edge] = true;
                if tree.rank[neighbour].is_some() {
                    tree.chords.push((vertex, neighbour));
                } else {
                    tree.rank[neighbour] = Some(tree.order.len());
                    tree.parent[neighbour] = vertex;
                    tree.order.push(neighbour);
                }
            }
            next += 1;
        }
        tree
    }

    /// The vertices of a chord's cycle, except the one nearest to the root.
    pub fn cycle(&self, (mut one, mut other): Edge) -> Vec<usize> {
        let mut cycle = Vec::new();
        while one != other {
            if self.rank[one] < self.rank[other] {
                swap(&mut one, &mut other);
            }
            cycle.push(one);
            one = self.parent[one];
        }
        cycle
    }
}
