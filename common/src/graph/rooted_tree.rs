//! The order in which to work through a tree from its leaves to its root, without recursion.

/// Lists the edges as (child, parent), each after all the edges below it. The root is vertex 1.
///
/// The vertices are numbered from 1 to `edges.len() + 1`. `None` if the edges contain a cycle.
///
/// ```
/// assert_eq!(common::edges_towards_root(&[(1, 2), (3, 2)]), Some(vec![(3, 2), (2, 1)]));
/// assert_eq!(common::edges_towards_root(&[(2, 3), (3, 2)]), None);
/// ```
pub fn edges_towards_root(edges: &[(u32, u32)]) -> Option<Vec<(u32, u32)>> {
    // When a vertex has one neighbour left, the xor of its neighbours is that one.
    let mut degree = vec![0_u32; edges.len() + 2];
    let mut neighbours = vec![0; edges.len() + 2];
    for &(one, other) in edges {
        for (vertex, neighbour) in [(one, other), (other, one)] {
            degree[vertex as usize] += 1;
            neighbours[vertex as usize] ^= neighbour;
        }
    }
    let mut order = Vec::with_capacity(edges.len());
    for mut leaf in 2..degree.len() as u32 {
        while leaf != 1 && degree[leaf as usize] == 1 {
            let parent = neighbours[leaf as usize];
            order.push((leaf, parent));
            degree[leaf as usize] = 0;
            degree[parent as usize] -= 1;
            neighbours[parent as usize] ^= leaf;
            leaf = parent;
        }
    }
    (order.len() == edges.len()).then_some(order)
}
