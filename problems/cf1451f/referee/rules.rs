use referee::literal::rules::Game;

/// Lower a cell, and then set the further cells of a path that steps right and down. The statement
/// allows any new values, which no search can list, so here they are at most `cap`.
pub struct Nullify {
    pub columns: usize,
    pub cap: u64,
}

impl Nullify {
    /// Lists the move whose path stops at `cell`, and all the moves whose paths go on from there.
    fn extend(&self, cells: &[u64], cell: usize, value: u64, moves: &mut Vec<Vec<u64>>) {
        let mut cells = cells.to_vec();
        cells[cell] = value;
        let right = Some(cell + 1).filter(|next| !next.is_multiple_of(self.columns));
        let down = Some(cell + self.columns).filter(|&next| next < cells.len());
        for next in right.into_iter().chain(down) {
            (0..=self.cap).for_each(|value| self.extend(&cells, next, value, moves));
        }
        moves.push(cells);
    }
}

impl Game for Nullify {
    /// The cells, row by row.
    type Position = Vec<u64>;
    /// The cells after the move.
    type Move = Vec<u64>;

    fn moves(&self, cells: &Vec<u64>) -> impl Iterator<Item = Vec<u64>> {
        cells.iter().enumerate().flat_map(|(start, &old)| {
            let mut moves = Vec::new();
            (0..old).for_each(|lower| self.extend(cells, start, lower, &mut moves));
            moves
        })
    }

    fn after(&self, _: &Vec<u64>, cells: &Vec<u64>) -> Vec<u64> {
        cells.clone()
    }
}
