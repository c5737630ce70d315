//! Green Hackenbush: delete an edge of a rooted graph, and all that it cuts off from the root.
//!
//! Two theorems give the value of any graph.
//! - The colon principle: a bridge that carries the value v is worth v + 1.
//! - The fusion principle: the vertices of a cycle can be merged into one. Each edge of the cycle
//!   becomes a loop, which is worth 1.
//!
//! The parts attached to one vertex are a sum of games, so we xor their SG values.

use crate::{Edge, Grundy, edges_leaves_first};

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
    let largest = edges.iter().map(|&(one, other)| one.max(other)).max().unwrap_or(0);
    let vertices = largest.max(root) + 1;
    let mut value = vec![0; vertices];
    for edge in edges_leaves_first(vertices, edges, root) {
        match edge {
            Edge::Bridge { parent, child } => value[parent] ^= value[child] + 1,
            // Merge the child into its parent. This adds the child's value and one more loop.
            Edge::OnCycle { parent, child } => value[parent] ^= value[child] ^ 1,
            Edge::ClosesCycle { vertex } => value[vertex] ^= 1,
        }
    }
    value[root]
}
