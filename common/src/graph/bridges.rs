//! Tarjan's search for bridges, the edges that lie on no cycle.

use crate::Adjacency;

/// What a depth-first search learns about an edge.
#[derive(Debug, PartialEq)]
pub enum Edge {
    /// It leads to a new vertex, and is the only way there.
    Bridge { parent: usize, child: usize },
    /// It leads to a new vertex, and there is another way there.
    OnCycle { parent: usize, child: usize },
    /// It leads from `vertex` back to the path from the root. It may be a loop.
    ClosesCycle { vertex: usize },
}

/// Each edge that is connected to `root`, once. The edge to a child comes after all the edges from
/// that child. Vertices are below `vertices`, and the time is O(vertices + edges).
///
/// ```
/// use common::Edge::{Bridge, ClosesCycle, OnCycle};
///
/// // A doubled edge, on a stalk of one.
/// assert_eq!(
///     common::edges_leaves_first(3, &[(0, 1), (1, 2), (1, 2)], 0),
///     [ClosesCycle { vertex: 2 }, OnCycle { parent: 1, child: 2 }, Bridge { parent: 0, child: 1 }]
/// );
/// ```
pub fn edges_leaves_first(vertices: usize, edges: &[(usize, usize)], root: usize) -> Vec<Edge> {
    // A vertex lists the numbers of its edges, not its neighbours, to tell parallel edges apart.
    let ends =
        edges.iter().enumerate().flat_map(|(edge, &(one, other))| [(one, edge), (other, edge)]);
    let edges_at = Adjacency::new(vertices, ends);
    let mut is_used = vec![false; edges.len()];
    // The root has depth 1, and 0 marks a vertex that is not reached yet.
    let mut depth = vec![0; vertices];
    depth[root] = 1;
    // The smallest depth that a back edge reaches from a vertex or from its descendants.
    let mut low = vec![usize::MAX; vertices];
    let mut found = Vec::with_capacity(edges.len());

    // The vertices from the root down, each with the edges that it has yet to try. This replaces
    // recursion, which would overflow the stack on a deep graph.
    let mut path = vec![(root, edges_at.of(root).iter())];
    while let Some((here, untried)) = path.last_mut() {
        let here = *here;
        if let Some(&edge) = untried.find(|&&edge| !is_used[edge]) {
            is_used[edge] = true;
            let (one, other) = edges[edge];
            let there = if one == here { other } else { one };
            if depth[there] == 0 {
                depth[there] = depth[here] + 1;
                path.push((there, edges_at.of(there).iter()));
            } else {
                low[here] = low[here].min(depth[there]);
                found.push(Edge::ClosesCycle { vertex: here });
            }
        } else {
            path.pop();
            let Some(&(parent, _)) = path.last() else { break };
            low[parent] = low[parent].min(low[here]);
            if low[here] > depth[parent] {
                found.push(Edge::Bridge { parent, child: here });
            } else {
                found.push(Edge::OnCycle { parent, child: here });
            }
        }
    }
    found
}
