use std::rc::Rc;

use crate::prelude::*;

pub const LAST_VERTEX: u64 = 100_000;

/// The edges, sorted.
#[derive(Clone)]
pub struct Graph(Rc<[Edge]>);

impl Graph {
    pub fn new(edges: Vec<Edge>) -> Self {
        Self(edges.into_iter().sorted().dedup().collect())
    }
}

impl Game for Graph {
    /// Where the token is.
    type Position = usize;
    type Move = usize;

    fn moves(&self, &at: &usize) -> impl Iterator<Item = usize> {
        let later = &self.0[self.0.partition_point(|&(from, _)| from < at)..];
        later.iter().map_while(move |&(from, to)| (from == at).then_some(to))
    }

    fn after(&self, _: &usize, &to: &usize) -> usize {
        to
    }
}

impl Lab for Graph {
    const NAME: &str = "graph";
    const RULES: &str =
        "Move the token from vertex --at along directed edges FROM,TO. Endless play is a draw.";
    const EXAMPLE: &str = "1,2 1,5 2,3 3,2 3,4 4,5";
    const MOVE_FORM: &str = "the vertex to move to";

    fn open(request: &mut Request) -> Result<Opened> {
        Opened::at(Graph::new(request.edges(LAST_VERTEX)?), read_token(request)?)
    }

    fn table(request: &mut TableRequest) -> Result<Table> {
        let edges = edges_or(Self::EXAMPLE, request)?;
        let mut search = Backward::new(Graph::new(edges.clone()));
        table_of_starts(&edges, LITERAL_SEARCH, |at| Ok(search.outcome(&at)?))
    }

    fn show(&self, at: &usize) -> (String, String) {
        let picture = format!("The token is on {at}. It can move to: {}", spaced(self.moves(at)));
        (format!("{} --at {at}", spaced_pairs(&self.0)), picture)
    }

    fn read_move(&self, at: &usize, typed: &[u64]) -> Result<usize> {
        let [to] = takes::exactly(typed)?;
        let next = self.moves(at).find(|&next| next as u64 == to);
        next.with_context(|| format!("the token cannot move from {at} to {to}"))
    }

    fn name_move(&self, at: &usize, &to: &usize) -> (Vec<u64>, String) {
        (vec![to as u64], format!("move the token from {at} to {to}"))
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
    source: &str,
    mut outcome: impl FnMut(usize) -> Result<Outcome>,
) -> Result<Table> {
    let vertices = edges.iter().flat_map(|&(from, to)| [from, to]).sorted().dedup();
    let line = |at: usize| Ok(vec![at.to_string(), format!("{:?}", outcome(at)?).to_lowercase()]);
    let body = Body::list(&["token on", "outcome"], vertices.map(line).collect::<Result<_>>()?);
    Ok(Table::new("Outcomes for the player about to move", body, source))
}
