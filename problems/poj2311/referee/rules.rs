use referee::literal::rules::Game;

/// The two sides of a piece of paper.
pub type Piece = [u64; 2];

/// A cut divides one side of one piece, at a distance from the corner.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Cut {
    piece: usize,
    side: usize,
    at: u64,
}

/// Cut any piece along a grid line. Whoever cuts off a single cell wins.
pub struct Cutting;

impl Game for Cutting {
    type Position = Vec<Piece>;
    type Move = Cut;

    /// Once there is a single cell, the game is over: the loser is left without a move.
    fn moves(&self, pieces: &Vec<Piece>) -> impl Iterator<Item = Cut> {
        let in_play = if pieces.contains(&[1, 1]) { 0 } else { pieces.len() };
        let sides = (0..in_play).flat_map(|piece| [(piece, 0), (piece, 1)]);
        sides.flat_map(|(piece, side)| {
            (1..pieces[piece][side]).map(move |at| Cut { piece, side, at })
        })
    }

    fn after(&self, pieces: &Vec<Piece>, &Cut { piece, side, at }: &Cut) -> Vec<Piece> {
        let mut pieces = pieces.clone();
        let mut cut_off = pieces[piece];
        cut_off[side] = at;
        pieces[piece][side] -= at;
        pieces.push(cut_off);
        pieces
    }

    /// The narrowest piece comes first, so the search tries a quick win before anything else.
    fn canonical(&self, mut pieces: Vec<Piece>) -> Vec<Piece> {
        for piece in &mut pieces {
            piece.sort_unstable();
        }
        pieces.sort_unstable();
        pieces
    }
}
