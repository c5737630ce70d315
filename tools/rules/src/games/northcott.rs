use crate::game::Game;
use crate::pieces::Slide;

/// Each row holds one piece of each player. Slide one of your own along its row, either way, never
/// onto or past the other (hdu1730).
///
/// The game has cycles, and needs [`Backward`](crate::search::Backward).
#[derive(Clone, Copy)]
pub struct Northcott {
    /// The columns are numbered from 1 to `width`.
    pub width: u64,
}

impl Game for Northcott {
    /// In each row, the column of the mover's piece and then of the opponent's.
    type Position = Vec<(u64, u64)>;
    /// A token is known by its row.
    type Move = Slide;

    fn moves(&self, rows: &Self::Position) -> impl Iterator<Item = Slide> {
        rows.iter().enumerate().flat_map(|(token, &(own, other))| {
            let side = if own < other { 1..other } else { other + 1..self.width + 1 };
            side.filter(move |&to| to != own).map(move |to| Slide { token, to })
        })
    }

    fn after(&self, rows: &Self::Position, slide: &Slide) -> Self::Position {
        let mut swapped: Self::Position = rows.iter().map(|&(own, other)| (other, own)).collect();
        let (_, moved) = &mut swapped[slide.token];
        *moved = slide.to;
        swapped
    }

    fn canonical(&self, mut rows: Self::Position) -> Self::Position {
        rows.sort_unstable();
        rows
    }
}
