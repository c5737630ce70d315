use crate::game::Game;

/// Vertex geography: move a token along an edge, to a vertex that it has never visited.
///
/// The field lists the neighbours of each of at most 64 vertices.
pub struct Geography(pub Vec<Vec<usize>>);

impl Game for Geography {
    /// The token's vertex, and the set of those that it has left.
    type Position = (usize, u64);
    type Move = usize;

    fn moves(&self, &(token, left): &Self::Position) -> impl Iterator<Item = usize> {
        self.0[token].iter().copied().filter(move |next| left & (1 << next) == 0)
    }

    fn after(&self, &(token, left): &Self::Position, &next: &usize) -> Self::Position {
        (next, left | (1 << token))
    }
}
