//! Tarjan's search for bridges, the edges that lie on no cycle.

/// What a depth-first search learns about an edge that it follows from a vertex.
pub enum Edge {
    /// It leads to a new vertex, and is the only way there.
    Bridge { child: usize },
    /// It leads to a new vertex, and there is another way there.
    OnCycle { child: usize },
    /// It leads back to a vertex on the path from the root. It may be a loop.
    ClosesCycle,
}

/// Calls `visit(vertex, edge)` once for each edge that is connected to `root`. The edge to a child
/// comes after all the edges from that child. O(vertices + edges).
pub fn visit_leaves_first(
    vertices: usize,
    edges: &[(usize, usize)],
    root: usize,
    mut visit: impl FnMut(usize, Edge),
) {
    let mut unused = UnusedEdges::new(vertices, edges);
    // The root has depth 1, and 0 marks a vertex that is not reached yet.
    let mut depth = vec![0; vertices];
    // The smallest depth that a back edge reaches from a vertex or from its descendants.
    let mut low = vec![usize::MAX; vertices];
    // `path` replaces recursion, which would overflow the stack on a deep graph.
    let mut path = Vec::with_capacity(vertices);
    path.push(root);
    depth[root] = 1;
    while let Some(&here) = path.last() {
        match unused.take_from(here) {
            Some(child) if depth[child] == 0 => {
                path.push(child);
                depth[child] = path.len();
            }
            Some(ancestor) => {
                low[here] = low[here].min(depth[ancestor]);
                visit(here, Edge::ClosesCycle);
            }
            None => {
                path.pop();
                let Some(&parent) = path.last() else { return };
                low[parent] = low[parent].min(low[here]);
                if low[here] > depth[parent] {
                    visit(parent, Edge::Bridge { child: here });
                } else {
                    visit(parent, Edge::OnCycle { child: here });
                }
            }
        }
    }
}

/// A linked list of the edges at each vertex. Edge e has the ends 2e and 2e + 1.
struct UnusedEdges<'a> {
    edges: &'a [(usize, usize)],
    used: Vec<bool>,
    first_end: Vec<Option<usize>>,
    next_end: Vec<Option<usize>>,
}

impl<'a> UnusedEdges<'a> {
    fn new(vertices: usize, edges: &'a [(usize, usize)]) -> Self {
        let mut first_end = vec![None; vertices];
        let mut next_end = Vec::with_capacity(2 * edges.len());
        for (edge, &(one, other)) in edges.iter().enumerate() {
            next_end.push(first_end[one].replace(2 * edge));
            next_end.push(first_end[other].replace(2 * edge + 1));
        }
        Self { edges, used: vec![false; edges.len()], first_end, next_end }
    }

    /// Uses up one edge at `vertex`, in both directions, and gives the vertex at its other end.
    fn take_from(&mut self, vertex: usize) -> Option<usize> {
        while let Some(end) = self.first_end[vertex] {
            self.first_end[vertex] = self.next_end[end];
            let edge = end / 2;
            if !self.used[edge] {
                self.used[edge] = true;
                let (one, other) = self.edges[edge];
                return Some(if one == vertex { other } else { one });
            }
        }
        None
    }
}
