use referee::literal::rules::Game;

/// Whiten two adjacent cells, of which at least one has your colour.
pub struct Painting;

/// A bit for each cell that has the mover's colour, and for each that has the opponent's.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Row {
    pub length: usize,
    pub own: u32,
    pub other: u32,
}

impl Game for Painting {
    type Position = Row;
    /// The bits of the two cells.
    type Move = u32;

    fn moves(&self, row: &Row) -> impl Iterator<Item = u32> {
        (0..row.length - 1).map(|left| 0b11 << left).filter(|pair| row.own & pair != 0)
    }

    fn after(&self, row: &Row, pair: &u32) -> Row {
        Row { length: row.length, own: row.other & !pair, other: row.own & !pair }
    }
}
