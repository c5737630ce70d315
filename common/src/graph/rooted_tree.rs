//! The order in which to work through a tree from its leaves to its root, without recursion.

/// Lists the edges as (child, parent), each after all the edges below it. The root is vertex 1.
///
/// It takes O(n) time. The vertices are numbered from 1 to `edges.len() + 1`.
/// `None` if the edges contain a cycle.
///
/// ```
/// assert_eq!(common::edges_towards_root(&[(1, 2), (3, 2)]), Some(vec![(3, 2), (2, 1)]));
/// assert_eq!(common::edges_towards_root(&[(2, 3), (3, 2)]), None);
/// ```
pub fn edges_towards_root(edges: &[(u32, u32)]) -> Option<Vec<(u32, u32)>> {
    // We need no adjacency lists: when a vertex has one neighbour left, the xor of its neighbours
    // is that one.
    let vertices = edges.len() + 1;
    let mut degree = vec![0_u32; vertices + 1];
    let mut neighbours_xor = vec![0; vertices + 1];
    for &(one, other) in edges {
        for (vertex, neighbour) in [(one, other), (other, one)] {
            degree[vertex as usize] += 1;
            neighbours_xor[vertex as usize] ^= neighbour;
        }
    }

    let mut order = Vec::with_capacity(edges.len());
    for mut vertex in 2..=vertices as u32 {
        // Remove the vertex if it is a leaf. That may make its parent a leaf, and so on.
        while vertex != 1 && degree[vertex as usize] == 1 {
            let parent = neighbours_xor[vertex as usize];
            order.push((vertex, parent));
            degree[vertex as usize] = 0;
            degree[parent as usize] -= 1;
            neighbours_xor[parent as usize] ^= vertex;
            vertex = parent;
        }
    }
    // A vertex on a cycle never becomes a leaf.
    if order.len() == edges.len() { Some(order) } else { None }
}
