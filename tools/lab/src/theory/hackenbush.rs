//! A winning edge in Green Hackenbush, in about linear time.
//!
//! Trying every edge with `common::green_hackenbush` would take quadratic time, and that function
//! gives only the value at the root. So this keeps the value at every vertex, and follows the
//! proofs: up through the branches as in Nim, and if need be round one ring of a fused part.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use common::Grundy;
use itertools::Itertools;
use rules::{Edge, Hackenbush};

/// A depth-first tree of the graph, and what it shows of the cycles.
pub struct Survey {
    edges: Vec<Link>,
    /// The value of all that stands on each vertex in the tree.
    values: Vec<Grundy>,
    /// The edges of each fused part and the branches on it, listed under its lowest vertex, in
    /// the order of the search.
    members: Vec<Vec<usize>>,
}

#[derive(Clone, Copy, Default)]
struct Link {
    /// The vertex that the search reached by this edge. `None` if the edge closes a cycle.
    leads_to: Option<usize>,
    /// Each closing edge draws a 64-bit hash, and this is the xor of those whose cycles run through
    /// the edge. So it is 0 for a branch, and equal for edges that lie on just the same cycles.
    cycles: u64,
}

/// An edge, in one direction.
#[derive(Clone, Copy)]
struct Step {
    edge: usize,
    from: usize,
    to: usize,
}

/// An edge on no cycle, and the value of it with all that it holds up.
pub struct Branch {
    pub edge: usize,
    pub value: Grundy,
}

/// An edge of a ring, with the xor of all the lumps beyond it. Only differences of these matter.
struct RingEdge {
    edge: usize,
    beyond: Grundy,
}

impl Survey {
    pub fn new(graph: &[Edge]) -> Self {
        let ends = graph.iter().flat_map(|&(one, other)| [one, other]);
        let vertices = 1 + ends.fold(Hackenbush::ROOT, usize::max);
        let mut survey = Self {
            edges: vec![Link::default(); graph.len()],
            values: vec![0; vertices],
            members: vec![Vec::new(); vertices],
        };
        let steps = survey.search(graph);
        survey.fuse(&steps);
        survey
    }

    /// Fills in `edges` and `values`. Returns the edges in the order in which it took them.
    fn search(&mut self, graph: &[Edge]) -> Vec<Step> {
        let vertices = self.values.len();
        let mut exits = vec![Vec::new(); vertices];
        for (edge, &(one, other)) in graph.iter().enumerate().rev() {
            exits[one].push(Step { edge, from: one, to: other });
            exits[other].push(Step { edge, from: other, to: one });
        }
        // For each vertex, the xor of the hashes of the cycles that leave its subtree.
        let mut cycles = vec![0; vertices];
        let mut is_reached = vec![false; vertices];
        let mut is_used = vec![false; graph.len()];
        let mut steps = Vec::new();
        let mut way_back = Vec::new();
        let mut here = Hackenbush::ROOT;
        loop {
            is_reached[here] = true;
            if let Some(step) = exits[here].pop() {
                if is_used[step.edge] {
                    continue;
                }
                is_used[step.edge] = true;
                steps.push(step);
                if is_reached[step.to] {
                    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(step.edge);
                    self.edges[step.edge].cycles = hash;
                    cycles[here] ^= hash;
                    cycles[step.to] ^= hash;
                    self.values[here] ^= 1;
                } else {
                    way_back.push(step);
                    here = step.to;
                }
            } else if let Some(Step { edge, from: parent, .. }) = way_back.pop() {
                self.edges[edge] = Link { leads_to: Some(here), cycles: cycles[here] };
                let above = self.values[here];
                let is_branch = cycles[here] == 0;
                self.values[parent] ^= if is_branch { above + 1 } else { above ^ 1 };
                cycles[parent] ^= cycles[here];
                here = parent;
            } else {
                return steps;
            }
        }
    }

    /// Fills in `members`: an edge on a cycle joins its far end to the part that it comes from.
    fn fuse(&mut self, steps: &[Step]) {
        let mut base = (0..self.values.len()).collect_vec();
        for &Step { edge, from, .. } in steps {
            self.members[base[from]].push(edge);
            if let Link { leads_to: Some(to), cycles: 1.. } = self.edges[edge] {
                base[to] = base[from];
            }
        }
    }

    /// The branches that grow from the fused part at `base`.
    pub fn branches(&self, base: usize) -> impl Iterator<Item = Branch> {
        self.members[base].iter().filter_map(|&edge| match self.edges[edge] {
            Link { leads_to: Some(top), cycles: 0 } => {
                Some(Branch { edge, value: self.values[top] + 1 })
            }
            _ => None,
        })
    }

    /// The edges that fusion turns into loops at `base`.
    pub fn loops(&self, base: usize) -> impl Iterator<Item = usize> {
        self.members[base].iter().copied().filter(|&edge| self.edges[edge].cycles != 0)
    }

    /// An edge whose deletion leaves the value 0, given that the value is not 0 now.
    pub fn winning_edge(&self) -> Option<usize> {
        let mut base = Hackenbush::ROOT;
        let mut wanted = 0;
        loop {
            let change = self.values[base] ^ wanted;
            let lowerable = self.branches(base).find(|branch| branch.value ^ change < branch.value);
            let Some(Branch { edge, value }) = lowerable else {
                // Only the lowest bit is to change, and it comes from an odd number of loops.
                return self.edge_of_odd_ring(base);
            };
            if value == change {
                return Some(edge);
            }
            base = self.edges[edge].leads_to?;
            wanted = (value ^ change) - 1;
        }
    }

    /// An edge of a fused part whose deletion changes the value by exactly 1.
    ///
    /// The edges that lie on the same cycles form a ring, with fused lumps between them. Deleting
    /// one turns the others into two stalks, and it takes a ring of odd length to balance those.
    fn edge_of_odd_ring(&self, base: usize) -> Option<usize> {
        let cycles = |&edge: &usize| self.edges[edge].cycles;
        let loops = self.loops(base).sorted_by_key(cycles).collect_vec();
        let ring =
            loops.chunk_by(|a, b| cycles(a) == cycles(b)).find(|ring| ring.len() % 2 == 1)?;
        let ring = ring.iter().enumerate().map(|(place, &edge)| {
            let above = self.edges[edge].leads_to.map_or(0, |top| self.values[top]);
            RingEdge { edge, beyond: above ^ (place as u64 % 2) }
        });
        let mut ring = ring.collect_vec();
        // Along a stalk, each edge adds 1. That carries into the next bit exactly at the edges in
        // step with the deleted one, so they are the ring for the next bit, and must be odd too.
        while ring.len() > 1 {
            let mut even = Vec::new();
            let mut odd = Vec::new();
            for (place, RingEdge { edge, beyond }) in (0..).zip(ring) {
                let half = RingEdge { edge, beyond: beyond / 2 };
                if (place ^ beyond) % 2 == 0 {
                    even.push(half);
                } else {
                    odd.push(half);
                }
            }
            ring = if even.len() % 2 == 1 { even } else { odd };
        }
        Some(ring[0].edge)
    }
}
