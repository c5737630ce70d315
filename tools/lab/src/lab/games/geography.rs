use common::{Adjacency, Matching};

use super::graph::{Graph, LAST_VERTEX, edges_or, read_token, table_of_starts};
use crate::prelude::*;

const THEOREM: &str = "the mover wins exactly when every maximum matching covers the token";

#[derive(Clone, Copy)]
pub struct Geography;

/// The edges that touch no vertex that the token has left, and where the token is.
type Token = (Vec<Edge>, usize);

impl Game for Geography {
    type Position = Token;
    type Move = usize;

    fn moves(&self, (edges, at): &Token) -> impl Iterator<Item = usize> {
        both_ways(edges).filter(move |(from, _)| from == at).map(|(_, to)| to)
    }

    fn after(&self, (edges, at): &Token, &to: &usize) -> Token {
        (edges.iter().filter(|(one, other)| one != at && other != at).copied().collect(), to)
    }
}

impl Lab for Geography {
    const NAME: &str = "geography";
    const RULES: &str =
        "Move the token from vertex --at along undirected edges. No vertex may be visited twice.";
    const EXAMPLE: &str = "1,2 2,3 3,4 1,4 1,5";
    const MOVE_FORM: &str = Graph::MOVE_FORM;

    fn open(request: &mut Request) -> Result<Opened> {
        Opened::at(Geography, (request.edges(LAST_VERTEX)?, read_token(request)?))
    }

    fn table(request: &mut TableRequest) -> Result<Table> {
        let edges = edges_or(Self::EXAMPLE, request)?;
        if let Some(lost) = matching(&edges, 0).map(|matching| matching.avoidable()) {
            return table_of_starts(&edges, THEOREM, |at| Ok((!lost[at]).into()));
        }
        let mut search = Search::new(Geography);
        table_of_starts(&edges, LITERAL_SEARCH, |at| Ok(search.wins(&(edges.clone(), at))?.into()))
    }

    fn show(&self, (edges, at): &Token) -> (String, String) {
        let (_, picture) = as_directed(edges).show(at);
        (format!("{} --at {at}", spaced_pairs(edges)), picture)
    }

    fn read_move(&self, (edges, at): &Token, typed: &[u64]) -> Result<usize> {
        as_directed(edges).read_move(at, typed)
    }

    fn name_move(&self, (edges, at): &Token, to: &usize) -> (Vec<u64>, String) {
        as_directed(edges).name_move(at, to)
    }

    fn solve(&self, token @ (edges, at): &Token) -> Result<Analysis<usize>> {
        let Some(matching) = matching(edges, *at) else { return Analysis::by_search(*self, token) };
        Ok(Analysis::by_theorem(THEOREM, matching.avoidable()[*at], || matching.partner(*at)))
    }

    fn working(&self, (edges, at): &Token, _: &[u64]) -> String {
        let Some(mut matching) = matching(edges, *at) else {
            return "The graph has an odd cycle, and the lab matches only bipartite graphs.".into();
        };
        let matched = edges.iter().filter(|&&(one, other)| matching.partner(one) == Some(other));
        let matched = spaced_pairs(&matched.copied().collect_vec());
        let size = if matching.remove(*at) { "smaller" } else { "just as large" };
        format!("A maximum matching: {matched}\nWithout vertex {at}, a maximum matching is {size}.")
    }
}

/// A loop is left out, since it leads to a visited vertex.
fn both_ways(edges: &[Edge]) -> impl Iterator<Item = Edge> + Clone {
    let edges = edges.iter().filter(|(one, other)| one != other);
    edges.flat_map(|&(one, other)| [(one, other), (other, one)])
}

/// For one move, the game is the same as on this directed graph.
fn as_directed(edges: &[Edge]) -> Graph {
    Graph::new(both_ways(edges).collect())
}

/// A maximum matching, if the graph is bipartite.
fn matching(edges: &[Edge], at: usize) -> Option<Matching> {
    let vertices = 1 + edges.iter().fold(at, |largest, &(one, other)| largest.max(one).max(other));
    let neighbours = Adjacency::new(vertices, both_ways(edges));
    let mut sides = vec![None; vertices];
    let mut pending = (0..vertices).map(|vertex| (vertex, false)).collect_vec();
    while let Some((vertex, side)) = pending.pop() {
        if sides[vertex].is_none() {
            sides[vertex] = Some(side);
            pending.extend(neighbours.of(vertex).iter().map(|&next| (next, !side)));
        }
    }
    let is_bipartite = edges.iter().all(|&(one, other)| sides[one] != sides[other]);
    is_bipartite.then(|| Matching::maximum(vertices, edges))
}
