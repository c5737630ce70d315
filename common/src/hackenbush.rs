//! Green Hackenbush: delete an edge of a rooted graph, and all that it cuts off from the root.

use std::ops::Range;

use crate::Grundy;

#[derive(Clone)]
struct Vertex {
    /// Where the arcs are that the search has yet to follow from here.
    arcs: Range<usize>,
    /// The root has depth 1, and 0 marks a vertex that is not reached yet.
    depth: u32,
    /// The least depth that one back edge reaches from this vertex's subtree.
    reach: u32,
    value: Grundy,
    /// The arc to the parent. The root has none, and keeps a number that no arc has.
    way_back: Arc,
}

/// An edge in one direction, as its target and its number. `number ^ 1` is the other direction.
type Arc = (u32, u32);

/// The vertices, and one array in which each vertex's arcs stand together.
fn lay_out(root: usize, edges: &[(usize, usize)]) -> (Vec<Vertex>, Vec<Arc>) {
    let last = edges.iter().fold(root, |last, &(one, other)| last.max(one).max(other));
    let unseen =
        Vertex { arcs: 0..0, depth: 0, reach: u32::MAX, value: 0, way_back: (0, u32::MAX) };
    let mut vertices = vec![unseen; last + 1];
    for &(one, other) in edges {
        vertices[one].arcs.end += 1;
        vertices[other].arcs.end += 1;
    }
    // Each range starts empty at the end of its share, and grows backwards.
    let mut end = 0;
    for vertex in &mut vertices {
        end += vertex.arcs.end;
        vertex.arcs = end..end;
    }
    let mut arcs = vec![(0, 0); end];
    for (edge, &(one, other)) in (0..).zip(edges) {
        for (from, to, number) in [(one, other, 2 * edge), (other, one, 2 * edge + 1)] {
            vertices[from].arcs.start -= 1;
            arcs[vertices[from].arcs.start] = (to as u32, number);
        }
    }
    (vertices, arcs)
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
    let (mut vertices, arcs) = lay_out(root, edges);
    // A depth-first search, which stands at `here`.
    let mut here = root;
    vertices[root].depth = 1;
    loop {
        if let Some(index) = vertices[here].arcs.next() {
            let (there, number) = arcs[index];
            let depth = vertices[there as usize].depth;
            if depth == 0 {
                vertices[there as usize].depth = vertices[here].depth + 1;
                vertices[there as usize].way_back = (here as u32, number ^ 1);
                here = there as usize;
            } else {
                // No branching here: a processor cannot guess which arc is the way back.
                let vertex = &mut vertices[here];
                let closes_cycle = number != vertex.way_back.1;
                // An edge on a cycle fuses to a loop, worth 1. Only its odd arc counts it.
                vertex.value ^= Grundy::from(closes_cycle & (number % 2 == 1));
                vertex.reach = vertex.reach.min(if closes_cycle { depth } else { u32::MAX });
            }
        } else if here == root {
            return vertices[root].value;
        } else {
            let Vertex { way_back: (parent, _), reach, value, .. } = vertices[here];
            here = parent as usize;
            let parent = &mut vertices[here];
            let is_bridge = reach > parent.depth;
            parent.value ^= if is_bridge { value + 1 } else { value ^ 1 };
            parent.reach = parent.reach.min(reach);
        }
    }
}
