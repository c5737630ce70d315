use anyhow::{Context, Result};
use itertools::Itertools;
use rules::search::{Backward, Outcome};
use rules::{DirectedGraph, Edge, Game};

use crate::engine::{Analysis, Entry, Opened, Playable, Source};
use crate::notation::{MoveName, moves, spaced, spaced_pairs, within};
use crate::request::{Request, TableRequest};
use crate::table::{Body, Table};

pub const LAST_VERTEX: u64 = 100_000;

pub const ENTRY: Entry = Entry {
    name: "graph",
    rules: "Move the token from vertex --at along directed edges FROM,TO. Endless play is a draw.",
    example: "1,2 1,5 2,3 3,2 3,4 4,5",
    problems: &[],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    Ok(Opened::board(DirectedGraph::new(request.edges(LAST_VERTEX)?), read_token(request)?))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let edges = edges_or(ENTRY.example, request)?;
    let mut search = Backward::new(DirectedGraph::new(edges.clone()));
    table_of_starts(&edges, Source::LiteralSearch, |at| Ok(search.outcome(&at)?))
}

impl Playable for DirectedGraph {
    const MOVE_FORM: &str = "the vertex to move to";

    fn notation(&self, at: &usize) -> String {
        format!("{} --at {at}", spaced_pairs(self.edges()))
    }

    fn picture(&self, at: &usize) -> String {
        format!("The token is on {at}. It can move to: {}", spaced(self.moves(at)))
    }

    fn read_move(&self, at: &usize, typed: &[u64]) -> Result<usize> {
        let [to] = moves::exactly(typed)?;
        let next = self.moves(at).find(|&next| next as u64 == to);
        next.with_context(|| format!("the token cannot move from {at} to {to}"))
    }

    fn name_move(&self, at: &usize, &to: &usize) -> MoveName {
        MoveName { typed: vec![to as u64], words: format!("move the token from {at} to {to}") }
    }

    fn solve(&self, at: &usize) -> Result<Analysis<usize>> {
        Analysis::by_backward(self.clone(), at)
    }

    fn working(&self, at: &usize, _: &[u64]) -> String {
        let mut search = Backward::new(self.clone());
        let [lost, drawn, won] = [Outcome::Lost, Outcome::Drawn, Outcome::Won]
            .map(|outcome| spaced(self.moves(at).filter(|to| search.outcome(to) == Ok(outcome))));
        format!(
            "A vertex is won if a move leads to a lost one, and lost if all moves lead to won ones.\n\
             What these rules never decide is drawn. The token's moves lead to:\n\n  \
             lost:   {lost}\n  drawn:  {drawn}\n  won:    {won}"
        )
    }
}

/// The vertex that `--at` names.
pub fn read_token(request: &mut Request) -> Result<usize> {
    Ok(within("--at", request.at.take().unwrap_or(1), 1..=LAST_VERTEX)? as usize)
}

/// The edges of a table, which are those of the `example` unless some are given.
pub fn edges_or(example: &str, request: &mut TableRequest) -> Result<Vec<Edge>> {
    if request.game.words.is_empty() {
        request.game.words.push(example.into());
    }
    request.game.edges(LAST_VERTEX)
}

/// The `outcome` with the token on each vertex.
pub fn table_of_starts(
    edges: &[Edge],
    source: Source,
    mut outcome: impl FnMut(usize) -> Result<Outcome>,
) -> Result<Table> {
    let vertices = edges.iter().flat_map(|&(from, to)| [from, to]).sorted().dedup();
    let mut entries = Vec::new();
    for at in vertices {
        let word = match outcome(at)? {
            Outcome::Won => "won",
            Outcome::Lost => "lost",
            Outcome::Drawn => "drawn",
        };
        entries.push(vec![at.to_string(), word.to_string()]);
    }
    let body = Body::list(&["token on", "outcome"], entries);
    Ok(Table::new("Outcomes for the player about to move", body, source))
}
