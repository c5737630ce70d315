//! The adjacency lists of a directed graph, packed into one array. On a large graph this is faster
//! than a `Vec` for each vertex.

/// For each vertex, the vertices that its arcs lead to. Vertices count from 0.
///
/// ```
/// let graph = common::Adjacency::new(3, [(0, 2), (2, 1), (0, 1)].into_iter());
/// assert_eq!(graph.of(0), [1, 2]);
/// assert_eq!(graph.of(1), []);
/// ```
pub struct Adjacency {
    /// The list of vertex v is `targets[starts[v]..starts[v + 1]]`.
    starts: Vec<usize>,
    targets: Vec<usize>,
}

impl Adjacency {
    /// A counting sort of the arcs, in O(vertices + arcs). Each list has its last arc first.
    pub fn new(vertices: usize, arcs: impl Iterator<Item = (usize, usize)> + Clone) -> Self {
        let mut starts = vec![0; vertices + 1];
        for (from, _) in arcs.clone() {
            starts[from] += 1;
        }
        for vertex in 0..vertices {
            starts[vertex + 1] += starts[vertex];
        }
        // Each entry now marks the end of its list, and moves to the start as the list is filled.
        let mut targets = vec![0; starts[vertices]];
        for (from, to) in arcs {
            starts[from] -= 1;
            targets[starts[from]] = to;
        }
        Self { starts, targets }
    }

    /// The vertices that the arcs from `vertex` lead to.
    pub fn of(&self, vertex: usize) -> &[usize] {
        &self.targets[self.starts[vertex]..self.starts[vertex + 1]]
    }
}
