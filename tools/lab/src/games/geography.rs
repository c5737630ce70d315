use anyhow::Result;
use common::{Adjacency, Matching};
use itertools::Itertools;
use rules::search::{Outcome, Search};
use rules::{DirectedGraph, TokenOnGraph, UndirectedGeography};

use super::graph::{LAST_VERTEX, edges_or, read_token, table_of_starts};
use crate::engine::{Analysis, Entry, Opened, Playable, Source};
use crate::notation::{MoveName, spaced_pairs};
use crate::request::{Request, TableRequest};
use crate::table::Table;

const THEOREM: &str = "the mover wins exactly when every maximum matching covers the token";

pub const ENTRY: Entry = Entry {
    name: "geography",
    rules: "Move the token from vertex --at along undirected edges. No vertex may be visited twice.",
    example: "1,2 2,3 3,4 1,4 1,5",
    problems: &[],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    let token = TokenOnGraph { edges: request.edges(LAST_VERTEX)?, at: read_token(request)? };
    Ok(Opened::board(UndirectedGeography, token))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let edges = edges_or(ENTRY.example, request)?;
    let start = |at| TokenOnGraph { edges: edges.clone(), at };
    if let Some(matching) = matching(&start(1)) {
        let is_lost = matching.avoidable();
        return table_of_starts(&edges, Source::Theorem(THEOREM), |at| {
            Ok(Outcome::from(!is_lost[at]))
        });
    }
    let mut search = Search::new(UndirectedGeography);
    table_of_starts(&edges, Source::LiteralSearch, |at| Ok(Outcome::from(search.wins(&start(at))?)))
}

impl Playable for UndirectedGeography {
    const MOVE_FORM: &str = DirectedGraph::MOVE_FORM;

    fn notation(&self, token: &TokenOnGraph) -> String {
        format!("{} --at {}", spaced_pairs(&token.edges), token.at)
    }

    fn picture(&self, token: &TokenOnGraph) -> String {
        as_directed(token).picture(&token.at)
    }

    fn read_move(&self, token: &TokenOnGraph, typed: &[u64]) -> Result<usize> {
        as_directed(token).read_move(&token.at, typed)
    }

    fn name_move(&self, token: &TokenOnGraph, to: &usize) -> MoveName {
        as_directed(token).name_move(&token.at, to)
    }

    fn solve(&self, token: &TokenOnGraph) -> Result<Analysis<usize>> {
        let Some(matching) = matching(token) else { return Analysis::by_search(*self, token) };
        let loses = matching.avoidable()[token.at];
        Ok(Analysis::by_theorem(THEOREM, loses, || matching.partner(token.at)))
    }

    fn working(&self, token: &TokenOnGraph, _: &[u64]) -> String {
        let Some(mut matching) = matching(token) else {
            return "The graph has an odd cycle, and the lab matches only bipartite graphs.".into();
        };
        let mut matched = token.edges.clone();
        matched.retain(|&(one, other)| matching.partner(one) == Some(other));
        let size = if matching.remove(token.at) { "smaller" } else { "just as large" };
        format!(
            "A maximum matching: {}\nWithout vertex {}, a maximum matching is {size}.",
            spaced_pairs(&matched),
            token.at
        )
    }
}

/// For one move, the game is the same as on this directed graph.
fn as_directed(token: &TokenOnGraph) -> DirectedGraph {
    DirectedGraph::new(token.arcs())
}

/// A maximum matching, if the graph is bipartite.
fn matching(token: &TokenOnGraph) -> Option<Matching> {
    let ends = token.edges.iter().flat_map(|&(one, other)| [one, other]);
    let vertices = 1 + ends.fold(token.at, usize::max);
    let neighbours = Adjacency::new(vertices, token.arcs());
    let mut sides = vec![None; vertices];
    let mut pending = (0..vertices).map(|vertex| (vertex, false)).collect_vec();
    while let Some((vertex, side)) = pending.pop() {
        if sides[vertex].is_none() {
            sides[vertex] = Some(side);
            pending.extend(neighbours.of(vertex).iter().map(|&next| (next, !side)));
        }
    }
    if token.edges.iter().any(|&(one, other)| sides[one] == sides[other]) {
        return None;
    }
    Some(Matching::maximum(vertices, &token.edges))
}
