use crate::game::Game;
use crate::pieces::Edge;

/// [`Geography`](crate::Geography) on an undirected graph of any size. The graph is part of the
/// position, and loses each vertex that the token leaves.
#[derive(Clone, Copy)]
pub struct UndirectedGeography;

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct TokenOnGraph {
    /// The edges that touch no vertex that the token has left.
    pub edges: Vec<Edge>,
    /// The token's vertex.
    pub at: usize,
}

impl TokenOnGraph {
    /// Each edge in both directions. A loop is left out, since it leads to a visited vertex.
    pub fn arcs(&self) -> impl Iterator<Item = Edge> + Clone {
        let edges = self.edges.iter().filter(|(one, other)| one != other);
        edges.flat_map(|&(one, other)| [(one, other), (other, one)])
    }
}

impl Game for UndirectedGeography {
    type Position = TokenOnGraph;
    type Move = usize;

    fn moves(&self, token: &TokenOnGraph) -> impl Iterator<Item = usize> {
        token.arcs().filter(|&(from, _)| from == token.at).map(|(_, to)| to)
    }

    fn after(&self, token: &TokenOnGraph, &to: &usize) -> TokenOnGraph {
        let mut edges = token.edges.clone();
        edges.retain(|&(one, other)| one != token.at && other != token.at);
        TokenOnGraph { edges, at: to }
    }
}
