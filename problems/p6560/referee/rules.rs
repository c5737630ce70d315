//! A token moves along the edges of a directed graph, until it is on the goal.

use referee::literal::rules::Game;

pub struct Token<'a> {
    pub edges: &'a [(u64, u64)],
    pub goal: u64,
}

impl Game for Token<'_> {
    type Position = u64;
    type Move = u64;

    fn moves(&self, &token: &u64) -> impl Iterator<Item = u64> {
        let usable = move |&&(from, _): &&(u64, u64)| from == token && token != self.goal;
        self.edges.iter().filter(usable).map(|&(_, to)| to)
    }

    fn after(&self, _: &u64, &to: &u64) -> u64 {
        to
    }
}
