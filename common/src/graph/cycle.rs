//! Finding a cycle in an undirected graph, with a disjoint-set union.

/// Whether the edges contain a cycle, in O(vertices + edges · log vertices).
///
/// The vertices are numbered from 1 to `vertices`. A loop or a repeated edge counts as a cycle.
/// So `vertices - 1` edges form a tree exactly when this is false.
///
/// ```
/// assert!(!common::has_cycle(4, [(3, 4), (1, 2), (2, 4)]));
/// assert!(common::has_cycle(4, [(3, 4), (2, 3), (2, 4)]));
/// assert!(common::has_cycle(2, [(2, 2)]));
/// ```
pub fn has_cycle(vertices: u32, edges: impl IntoIterator<Item = (u32, u32)>) -> bool {
    // The links from any vertex lead to the leader of its component, which links to itself.
    let mut links: Vec<u32> = (0..=vertices).collect();
    for (one, other) in edges {
        let one = leader(&mut links, one);
        let other = leader(&mut links, other);
        if one == other {
            return true;
        }
        links[one.max(other) as usize] = one.min(other);
    }
    false
}

fn leader(links: &mut [u32], mut vertex: u32) -> u32 {
    while links[vertex as usize] != vertex {
        // Skipping every other link halves the path for later searches.
        let next = links[vertex as usize];
        let after_next = links[next as usize];
        links[vertex as usize] = after_next;
        vertex = after_next;
    }
    vertex
}
