use crate::game::Game;
use crate::pieces::Edge;

/// Delete an edge, and all that it cuts off from the root (poj3710, ipsc2003g).
#[derive(Clone, Copy)]
pub struct Hackenbush;

impl Hackenbush {
    pub const ROOT: usize = 1;

    /// Several graphs side by side, as one: they share the root and no other vertex.
    pub fn planted<'a>(graphs: impl IntoIterator<Item = &'a [Edge]>) -> Vec<Edge> {
        let mut edges = Vec::new();
        for graph in graphs {
            let used = last_vertex(&edges);
            let renamed = |vertex| if vertex == Self::ROOT { vertex } else { used + vertex - 1 };
            edges.extend(graph.iter().map(|&(one, other)| (renamed(one), renamed(other))));
        }
        Self::standing(edges)
    }

    /// The edges that are connected to the root.
    pub fn standing(mut edges: Vec<Edge>) -> Vec<Edge> {
        // Union-find: following `parent` from two connected vertices ends in the same place.
        let mut parent: Vec<usize> = (0..=last_vertex(&edges)).collect();
        for &(one, other) in &edges {
            let one = leader(&mut parent, one);
            parent[one] = leader(&mut parent, other);
        }
        let ground = leader(&mut parent, Self::ROOT);
        edges.retain(|&(vertex, _)| leader(&mut parent, vertex) == ground);
        edges
    }
}

impl Game for Hackenbush {
    /// The edges, all of them connected to the root. Loops and parallel edges are allowed.
    type Position = Vec<Edge>;
    /// The index of the edge to delete.
    type Move = usize;

    fn moves(&self, edges: &Vec<Edge>) -> impl Iterator<Item = usize> {
        0..edges.len()
    }

    fn after(&self, edges: &Vec<Edge>, &deleted: &usize) -> Vec<Edge> {
        Self::standing([&edges[..deleted], &edges[deleted + 1..]].concat())
    }
}

fn last_vertex(edges: &[Edge]) -> usize {
    edges.iter().fold(Hackenbush::ROOT, |last, &(one, other)| last.max(one).max(other))
}

fn leader(parent: &mut [usize], mut vertex: usize) -> usize {
    while parent[vertex] != vertex {
        parent[vertex] = parent[parent[vertex]];
        vertex = parent[vertex];
    }
    vertex
}
