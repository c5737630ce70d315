//! Boards as graphs, and Kuhn's depth-first matching.

/// For each open cell, the open cells that share a side with it. Cells count from 0, row by row.
pub fn board(rows: usize, columns: usize, is_open: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
    let around = |cell: usize| {
        let row = cell / columns;
        let column = cell % columns;
        let mut sides = Vec::new();
        if row > 0 {
            sides.push(cell - columns);
        }
        if column > 0 {
            sides.push(cell - 1);
        }
        if column + 1 < columns {
            sides.push(cell + 1);
        }
        if row + 1 < rows {
            sides.push(cell + columns);
        }
        sides.retain(|&next| is_open(cell) && is_open(next));
        sides
    };
    (0..rows * columns).map(around).collect()
}

/// A matching in a bipartite graph, which grows by augmenting paths.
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
            let mut has_grown = false;
            for &start in side {
                if kuhn.partner[start].is_none() && kuhn.augment(start) {
                    has_grown = true;
                }
            }
            if !has_grown {
                return kuhn;
            }
        }
    }

    /// Looks for an augmenting path from `vertex`. If it finds one, `vertex` gets a new partner.
    pub fn augment(&mut self, vertex: usize) -> bool {
        if self.seen[vertex] {
            return false;
        }
        self.seen[vertex] = true;
        let Some(next) = self.free_a_neighbour(vertex) else { return false };
        self.partner[vertex] = Some(next);
        self.partner[next] = Some(vertex);
        true
    }

    /// A neighbour without a partner, or else one whose partner has now found another.
    fn free_a_neighbour(&mut self, vertex: usize) -> Option<usize> {
        let around = &self.neighbours[vertex];
        for &next in around {
            if !self.seen[next] && self.partner[next].is_none() {
                return Some(next);
            }
        }
        for &next in around {
            if let Some(partner) = self.partner[next]
                && self.augment(partner)
            {
                return Some(next);
            }
        }
        None
    }
}
