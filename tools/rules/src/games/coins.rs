use itertools::iproduct;

use crate::game::Game;

/// Turn over a set of coins that is connected by edges, and holds a coin showing tails whose row
/// and column are both the largest in the set (p2594).
///
/// A set of coins is a mask with one bit for each, so the grid holds at most 64.
#[derive(Clone, Copy)]
pub struct Coins {
    rows: usize,
    columns: usize,
    first_column: u64,
}

impl Coins {
    /// `None` unless the grid has from 1 to 64 coins.
    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        if !(1..=64).contains(&rows.checked_mul(columns)?) {
            return None;
        }
        let first_column = (0..rows).map(|row| 1 << (row * columns)).sum();
        Some(Self { rows, columns, first_column })
    }

    /// The numbers of rows and of columns.
    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    /// The set that holds one coin.
    pub fn coin(&self, row: usize, column: usize) -> u64 {
        1 << (row * self.columns + column)
    }

    /// The row and column of each coin in a set, in reading order.
    pub fn cells(&self, set: u64) -> impl Iterator<Item = (usize, usize)> + use<> {
        let columns = self.columns;
        let bits = (0..self.rows * columns).filter(move |bit| set >> bit & 1 == 1);
        bits.map(move |bit| (bit / columns, bit % columns))
    }

    /// The coins that share an edge with one in the set, and perhaps bits beyond the grid.
    pub fn neighbours(&self, set: u64) -> u64 {
        let right = (set << 1) & !self.first_column;
        let left = (set & !self.first_column) >> 1;
        let width = self.columns as u32;
        left | right | set.unbounded_shl(width) | set.unbounded_shr(width)
    }

    /// Each connected set with this bottom right corner, once.
    fn connected_sets(&self, row: usize, column: usize) -> impl Iterator<Item = u64> {
        let rectangle: u64 =
            iproduct!(0..=row, 0..=column).map(|(row, column)| self.coin(row, column)).sum();
        let corner = self.coin(row, column);
        // A set so far, and the coins that may yet join it.
        let mut stack = vec![(corner, rectangle ^ corner)];
        std::iter::from_fn(move || {
            let (set, mut undecided) = stack.pop()?;
            let mut touching = self.neighbours(set) & undecided;
            while touching != 0 {
                let coin = 1 << touching.trailing_zeros();
                touching ^= coin;
                undecided ^= coin;
                stack.push((set | coin, undecided));
            }
            Some(set)
        })
    }
}

impl Game for Coins {
    /// The coins that show tails.
    type Position = u64;
    /// The coins to turn.
    type Move = u64;

    fn moves(&self, &tails: &u64) -> impl Iterator<Item = u64> {
        self.cells(tails).flat_map(|(row, column)| self.connected_sets(row, column))
    }

    fn after(&self, tails: &u64, turned: &u64) -> u64 {
        tails ^ turned
    }
}
