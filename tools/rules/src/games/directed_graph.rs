use std::rc::Rc;

use itertools::Itertools;

use crate::game::Game;
use crate::pieces::Edge;

/// Move a token along a directed edge.
///
/// The game may have cycles, and then needs [`Backward`](crate::search::Backward).
#[derive(Clone)]
pub struct DirectedGraph {
    edges: Rc<[Edge]>,
}

impl DirectedGraph {
    pub fn new(edges: impl IntoIterator<Item = Edge>) -> Self {
        Self { edges: edges.into_iter().sorted().dedup().collect() }
    }

    /// Sorted, and without repeats.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }
}

impl Game for DirectedGraph {
    /// The token's vertex.
    type Position = usize;
    type Move = usize;

    fn moves(&self, &at: &usize) -> impl Iterator<Item = usize> {
        let start = self.edges.partition_point(|&(from, _)| from < at);
        let end = self.edges.partition_point(|&(from, _)| from <= at);
        self.edges[start..end].iter().map(|&(_, to)| to)
    }

    fn after(&self, _: &usize, &to: &usize) -> usize {
        to
    }
}
