//! Green Hackenbush: delete an edge of a rooted graph, and all that it cuts off from the root.
//!
//! Two theorems give the value of any graph.
//! - The colon principle: a bridge that carries the value v is worth v + 1.
//! - The fusion principle: the vertices of a cycle can be merged into one. Each edge of the cycle
//!   becomes a loop, which is worth 1.
//!
//! The parts attached to one vertex are a sum of games, so we xor their SG values.

use crate::Grundy;
use crate::graph::bridges::{Edge, visit_leaves_first};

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
    let vertices = 1 + edges.iter().fold(root, |last, &(one, other)| last.max(one).max(other));
    let mut value = vec![0; vertices];
    visit_leaves_first(vertices, edges, root, |vertex, edge| {
        value[vertex] ^= match edge {
            Edge::Bridge { child } => value[child] + 1,
            // Merge the child into this vertex. This adds the child's value and one more loop.
            Edge::OnCycle { child } => value[child] ^ 1,
            Edge::ClosesCycle => 1,
        };
    });
    value[root]
}
