//! A winning edge in Green Hackenbush, in about linear time.
//!
//! Trying every edge with `common::green_hackenbush` would take quadratic time, and that function
//! gives only the value at the root. So this keeps the value at every vertex, and follows the
//! proofs: up through the branches as in Nim, and if need be round one ring of a fused part.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::prelude::*;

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

impl Survey {
    pub fn new(graph: &[Edge]) -> Self {
        let size = 1 + graph.iter().fold(Hackenbush::ROOT, |last, &(a, b)| last.max(a).max(b));
        let mut exits = vec![Vec::new(); size];
        for (edge, &(one, other)) in graph.iter().enumerate().rev() {
            exits[one].push((edge, other));
            exits[other].push((edge, one));
        }
        let mut edges = vec![Link::default(); graph.len()];
        let (mut values, mut cycles) = (vec![0; size], vec![0; size]);
        let (mut is_reached, mut is_used) = (vec![false; size], vec![false; graph.len()]);
        // Each edge with the vertex that the search left by it.
        let (mut order, mut way_back) = (Vec::new(), Vec::new());
        let mut here = Hackenbush::ROOT;
        loop {
            is_reached[here] = true;
            if let Some((edge, there)) = exits[here].pop() {
                if std::mem::replace(&mut is_used[edge], true) {
                    continue;
                }
                order.push((edge, here));
                if is_reached[there] {
                    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(edge);
                    edges[edge].cycles = hash;
                    cycles[here] ^= hash;
                    cycles[there] ^= hash;
                    values[here] ^= 1;
                } else {
                    way_back.push((edge, here));
                    here = there;
                }
            } else if let Some((edge, parent)) = way_back.pop() {
                edges[edge] = Link { leads_to: Some(here), cycles: cycles[here] };
                values[parent] ^=
                    if cycles[here] == 0 { values[here] + 1 } else { values[here] ^ 1 };
                cycles[parent] ^= cycles[here];
                here = parent;
            } else {
                break;
            }
        }

        let (mut base, mut members) = ((0..size).collect_vec(), vec![Vec::new(); size]);
        for (edge, from) in order {
            members[base[from]].push(edge);
            if let Link { leads_to: Some(to), cycles: 1.. } = edges[edge] {
                base[to] = base[from];
            }
        }
        Self { edges, values, members }
    }

    /// The edges on no cycle that grow from the fused part at `base`, with their values.
    pub fn branches(&self, base: usize) -> impl Iterator<Item = (usize, Grundy)> {
        self.members[base].iter().filter_map(|&edge| match self.edges[edge] {
            Link { leads_to: Some(top), cycles: 0 } => Some((edge, self.values[top] + 1)),
            _ => None,
        })
    }

    /// The edges that fusion turns into loops at `base`.
    pub fn loops(&self, base: usize) -> impl Iterator<Item = usize> {
        self.members[base].iter().copied().filter(|&edge| self.edges[edge].cycles != 0)
    }

    /// An edge whose deletion leaves the value 0, given that the value is not 0 now.
    pub fn winning_edge(&self) -> Option<usize> {
        let (mut base, mut wanted) = (Hackenbush::ROOT, 0);
        loop {
            let change = self.values[base] ^ wanted;
            match self.branches(base).find(|&(_, value)| value ^ change < value) {
                Some((edge, value)) if value == change => return Some(edge),
                Some((edge, value)) => {
                    (base, wanted) = (self.edges[edge].leads_to?, (value ^ change) - 1)
                }
                // Only the lowest bit is to change, and it comes from an odd number of loops.
                None => return self.edge_of_odd_ring(base),
            }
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
        // Each edge with the xor of all the lumps beyond it. Only differences of these matter.
        let beyond = |(place, &edge): (usize, &usize)| {
            let above = self.edges[edge].leads_to.map_or(0, |top| self.values[top]);
            (edge, above ^ (place as u64 % 2))
        };
        let mut ring = ring.iter().enumerate().map(beyond).collect_vec();
        // Along a stalk, each edge adds 1. That carries into the next bit exactly at the edges in
        // step with the deleted one, so they are the ring for the next bit, and must be odd too.
        while ring.len() > 1 {
            let halves = ring.iter().enumerate().map(|(place, &(edge, beyond))| {
                ((place as u64 ^ beyond).is_multiple_of(2), (edge, beyond / 2))
            });
            let (even, odd): (Vec<_>, Vec<_>) = halves.partition(|&(is_even, _)| is_even);
            let in_step = if even.len() % 2 == 1 { even } else { odd };
            ring = in_step.into_iter().map(|(_, half)| half).collect();
        }
        Some(ring[0].0)
    }
}
