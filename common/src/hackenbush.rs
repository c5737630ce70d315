//! Green Hackenbush: delete an edge of a rooted graph, and all that it cuts off from the root.

use crate::Grundy;

const NO_ARC: usize = usize::MAX;

#[derive(Clone)]
struct Vertex {
    /// The head of the list of arcs that the search has yet to follow from here.
    next_arc: usize,
    /// The root has depth 1, and 0 marks a vertex that is not reached yet.
    depth: u32,
    /// The least depth that one back edge reaches from this vertex's subtree.
    reach: u32,
    value: Grundy,
}

/// The value of a graph, in O(vertices + edges) and without recursion.
///
/// Loops and parallel edges are allowed, and what is not connected to `root` is worth nothing.
/// Vertices index an array, so keep their numbers small.
///
/// ```
/// // A stalk of two edges, and then a triangle on a stalk of one.
/// assert_eq!(common::green_hackenbush(1, &[(1, 2), (2, 3)]), 2);
/// assert_eq!(common::green_hackenbush(1, &[(1, 2), (2, 3), (3, 4), (4, 2)]), 2);
/// ```
pub fn green_hackenbush(root: usize, edges: &[(usize, usize)]) -> Grundy {
    let last = edges.iter().fold(root, |last, &(from, to)| last.max(from).max(to));
    let unseen = Vertex { next_arc: NO_ARC, depth: 0, reach: u32::MAX, value: 0 };
    let mut vertices = vec![unseen; last + 1];
    // Each is (target, next arc from the same vertex). `arc ^ 1` is the same edge, backwards.
    let mut arcs = Vec::with_capacity(2 * edges.len());
    for &(one, other) in edges {
        for (from, to) in [(one, other), (other, one)] {
            arcs.push((to, vertices[from].next_arc));
            vertices[from].next_arc = arcs.len() - 1;
        }
    }

    // A depth-first search, which keeps the arcs that lead from `here` back to the root.
    let mut way_back = Vec::with_capacity(last);
    let mut here = root;
    vertices[root].depth = 1;
    loop {
        let arc = vertices[here].next_arc;
        if let Some(&(there, next_arc)) = arcs.get(arc) {
            vertices[here].next_arc = next_arc;
            if vertices[there].depth == 0 {
                vertices[there].depth = vertices[here].depth + 1;
                way_back.push(arc ^ 1);
                here = there;
            } else if way_back.last() != Some(&arc) {
                // An edge on a cycle fuses to a loop, worth 1. Only its odd arc counts it.
                vertices[here].value ^= arc as Grundy & 1;
                vertices[here].reach = vertices[here].reach.min(vertices[there].depth);
            }
        } else if let Some(arc) = way_back.pop() {
            let Vertex { reach, value, .. } = vertices[here];
            here = arcs[arc].0;
            let parent = &mut vertices[here];
            let is_bridge = reach > parent.depth;
            parent.value ^= if is_bridge { value + 1 } else { value ^ 1 };
            parent.reach = parent.reach.min(reach);
        } else {
            return vertices[root].value;
        }
    }
}
