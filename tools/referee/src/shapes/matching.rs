//! Boards as graphs, and Kuhn's depth-first matching.

/// For each open cell, the open cells that share a side with it. Cells count from 0, row by row.
pub fn board(rows: usize, columns: usize, is_open: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
    let around = |cell: usize| {
        let (row, column) = (cell / columns, cell % columns);
        let sides = [
            (row > 0).then(|| cell - columns),
            (column > 0).then(|| cell - 1),
            (column + 1 < columns).then(|| cell + 1),
            (row + 1 < rows).then(|| cell + columns),
        ];
        sides.into_iter().flatten().filter(|&next| is_open(cell) && is_open(next)).collect()
    };
    (0..rows * columns).map(around).collect()
}

pub struct Kuhn<'a> {
    pub neighbours: &'a [Vec<usize>],
    pub partner: Vec<Option<usize>>,
    /// The vertices that searches have entered, or must not enter.
    pub seen: Vec<bool>,
}

impl<'a> Kuhn<'a> {
    /// A maximum matching, grown from one `side`. The vertices of that side which end up `seen`
    /// are those that some maximum matching leaves uncovered.
    pub fn maximum(neighbours: &'a [Vec<usize>], side: &[usize]) -> Self {
        let vertices = neighbours.len();
        let mut kuhn = Self { neighbours, partner: vec![None; vertices], seen: Vec::new() };
        loop {
            kuhn.seen = vec![false; vertices];
            let grows = |&&start: &&usize| kuhn.partner[start].is_none() && kuhn.augment(start);
            if side.iter().filter(grows).count() == 0 {
                return kuhn;
            }
        }
    }

    pub fn augment(&mut self, vertex: usize) -> bool {
        if std::mem::replace(&mut self.seen[vertex], true) {
            return false;
        }
        let around = &self.neighbours[vertex];
        let free = around.iter().find(|&&next| !self.seen[next] && self.partner[next].is_none());
        let can_be_freed =
            |&&next: &&usize| self.partner[next].is_some_and(|own| self.augment(own));
        let Some(&next) = free.or_else(|| around.iter().find(can_be_freed)) else { return false };
        (self.partner[vertex], self.partner[next]) = (Some(next), Some(vertex));
        true
    }
}
