//! Maximum matchings of bipartite graphs, by augmenting paths (Kuhn's algorithm).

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
    is_removed: Vec<bool>,
    /// The vertices that searches have reached in an even number of steps. It is their queue too.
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
            is_removed: vec![false; vertices],
            reached: Vec::new(),
            came_from: vec![None; vertices],
        };
        for vertex in 0..vertices {
            if matching.is_free(vertex) {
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
            (0..avoidable.len()).filter(|&vertex| self.is_free(vertex)).collect();
        while let Some(uncovered) = pending.pop() {
            // An uncovered vertex can take a neighbour away from that neighbour's partner.
            for &neighbour in self.neighbours.of(uncovered) {
                let Some(left_out) = self.partner[neighbour] else { continue };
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
        let partner = self.partner[vertex];
        self.remove_essential(vertex);
        let Some(left_out) = partner else { return false };
        // The graph has changed, so the marks of failed searches no longer hold.
        self.forget_from(0);
        !self.augment(left_out)
    }

    /// Deletes `vertex` without a search, in O(1). The matching stays maximum if every maximum
    /// matching covered `vertex`.
    ///
    /// ```
    /// let mut path = common::Matching::maximum(3, &[(0, 1), (1, 2)]);
    /// path.remove_essential(1);
    /// assert_eq!(path.partner(0), None);
    /// assert!(!path.remove(2));
    /// ```
    pub fn remove_essential(&mut self, vertex: usize) {
        self.is_removed[vertex] = true;
        if let Some(left_out) = self.partner[vertex] {
            self.partner[vertex] = None;
            self.partner[left_out] = None;
        }
    }

    fn is_free(&self, vertex: usize) -> bool {
        self.partner[vertex].is_none() && !self.is_removed[vertex]
    }

    /// Finds an augmenting path from the free `start` by breadth-first search, and flips it. A
    /// failed search keeps its marks, because no later augmenting path can use those vertices.
    fn augment(&mut self, start: usize) -> bool {
        let first = self.reached.len();
        self.reached.push(start);
        self.came_from[start] = Some(start);
        let mut next = first;
        while next < self.reached.len() {
            let here = self.reached[next];
            next += 1;
            for &neighbour in self.neighbours.of(here) {
                if let Some(beyond) = self.partner[neighbour] {
                    if self.came_from[beyond].is_none() {
                        self.came_from[beyond] = Some(here);
                        self.reached.push(beyond);
                    }
                } else if !self.is_removed[neighbour] {
                    self.flip(here, neighbour);
                    self.forget_from(first);
                    return true;
                }
            }
        }
        false
    }

    /// Matches `here` with `free`. That frees its old partner for the vertex before, and so on.
    fn flip(&mut self, mut here: usize, mut free: usize) {
        loop {
            let old_partner = self.partner[here];
            self.partner[here] = Some(free);
            self.partner[free] = Some(here);
            // Only the start of the path had no partner.
            let Some(freed) = old_partner else { return };
            free = freed;
            here = self.came_from[here].expect("the search reached this vertex");
        }
    }

    /// Takes the marks off the vertices in `reached[first..]`.
    fn forget_from(&mut self, first: usize) {
        for vertex in self.reached.drain(first..) {
            self.came_from[vertex] = None;
        }
    }
}
