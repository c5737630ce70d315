use referee::literal::rules::{Edge, Game};

/// Remove a stone from the token's vertex, and then move the token to a neighbour.
pub struct TreeGame {
    pub edges: Vec<Edge>,
}

impl Game for TreeGame {
    /// The token's vertex, and the stones on each vertex from the first.
    type Position = (usize, Vec<u64>);
    /// Where the token goes.
    type Move = usize;

    fn moves(&self, (token, stones): &Self::Position) -> impl Iterator<Item = usize> {
        let steps = self.edges.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
        steps.filter(move |(from, _)| from == token && stones[token - 1] > 0).map(|(_, to)| to)
    }

    fn after(&self, (token, stones): &Self::Position, &to: &usize) -> Self::Position {
        let mut stones = stones.clone();
        stones[token - 1] -= 1;
        (to, stones)
    }
}
