//! Maximum matchings of bipartite graphs, by augmenting paths.

use crate::Adjacency;

/// As many edges as possible, no two of which share a vertex.
///
/// ```
/// // The path 0 - 1 - 2. A maximum matching has one edge, so it leaves out one of the ends.
/// let mut matching = common::Matching::maximum(3, &[(0, 1), (1, 2)]);
/// assert_eq!(matching.partner(1), Some(0));
/// assert_eq!(matching.avoidable(), [true, false, true]);
/// assert!(!matching.remove(0));
/// assert!(matching.remove(1));
/// ```
pub struct Matching {
    neighbours: Adjacency,
    partner: Vec<Option<usize>>,
    removed: Vec<bool>,
    /// The vertices that searches have reached in an even number of steps.
    reached: Vec<usize>,
    /// For each of those, the vertex two steps before it. A search's start points to itself.
    came_from: Vec<Option<usize>>,
}

impl Matching {
    /// The graph must be bipartite, but you need not give its two sides. Vertices count from 0.
    /// O(vertices · edges) at worst, and far less on most graphs.
    pub fn maximum(vertices: usize, edges: &[(usize, usize)]) -> Self {
        let reversed = edges.iter().map(|&(one, other)| (other, one));
        let mut matching = Self {
            neighbours: Adjacency::new(vertices, edges.iter().copied().chain(reversed)),
            partner: vec![None; vertices],
            removed: vec![false; vertices],
            reached: Vec::new(),
            came_from: vec![None; vertices],
        };
        for vertex in 0..vertices {
            if matching.partner[vertex].is_none() {
                matching.augment(vertex);
            }
        }
        matching
    }

    /// The vertex that `vertex` is matched with.
    pub fn partner(&self, vertex: usize) -> Option<usize> {
        self.partner[vertex]
    }

    /// For each vertex, whether some maximum matching leaves it uncovered. In vertex geography
    /// these are the starts from which the player about to move loses. O(vertices + edges).
    pub fn avoidable(&self) -> Vec<bool> {
        let mut avoidable: Vec<bool> = self.partner.iter().map(Option::is_none).collect();
        let mut pending: Vec<usize> =
            (0..avoidable.len()).filter(|&at| avoidable[at] && !self.removed[at]).collect();
        while let Some(uncovered) = pending.pop() {
            // An uncovered vertex can take a neighbour away from that neighbour's partner.
            for left_out in self.neighbours.of(uncovered).iter().filter_map(|&at| self.partner[at])
            {
                if !avoidable[left_out] {
                    avoidable[left_out] = true;
                    pending.push(left_out);
                }
            }
        }
        avoidable
    }

    /// Deletes `vertex`, and keeps the matching maximum. Returns whether the matching got smaller,
    /// which means that every maximum matching covered `vertex`. O(vertices + edges).
    pub fn remove(&mut self, vertex: usize) -> bool {
        self.removed[vertex] = true;
        let Some(left_out) = self.partner[vertex].take() else { return false };
        self.partner[left_out] = None;
        self.forget_from(0);
        !self.augment(left_out)
    }

    /// Finds an augmenting path from the unmatched `start` by BFS, and flips it. A failed search
    /// keeps its marks, because no augmenting path can use those vertices until the graph changes.
    fn augment(&mut self, start: usize) -> bool {
        let first = self.reached.len();
        self.reached.push(start);
        self.came_from[start] = Some(start);
        let mut next = first;
        while let Some(&here) = self.reached.get(next) {
            for &neighbour in self.neighbours.of(here) {
                match self.partner[neighbour] {
                    None if !self.removed[neighbour] => {
                        self.flip(here, neighbour);
                        self.forget_from(first);
                        return true;
                    }
                    Some(beyond) if self.came_from[beyond].is_none() => {
                        self.came_from[beyond] = Some(here);
                        self.reached.push(beyond);
                    }
                    _ => {}
                }
            }
            next += 1;
        }
        false
    }

    /// Matches `here` with `free`. That frees its old partner for the vertex before, and so on.
    fn flip(&mut self, mut here: usize, mut free: usize) {
        loop {
            self.partner[free] = Some(here);
            let old_partner = self.partner[here].replace(free);
            let (Some(freed), Some(before)) = (old_partner, self.came_from[here]) else { return };
            (here, free) = (before, freed);
        }
    }

    fn forget_from(&mut self, first: usize) {
        for vertex in self.reached.drain(first..) {
            self.came_from[vertex] = None;
        }
    }
}
