//! The parts of positions and moves that several games share.

/// Two vertices. They index an array, so keep their numbers small.
pub type Edge = (usize, usize);

/// Some stones that leave one pile.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Take {
    pub pile: usize,
    pub stones: u64,
}

impl Take {
    /// Every take of at most `most` stones. The largest comes first, which keeps a search shallow.
    pub(crate) fn up_to(pile: usize, most: u64) -> impl Iterator<Item = Self> + Clone {
        (1..=most).rev().map(move |stones| Self { pile, stones })
    }

    /// The piles that remain.
    pub(crate) fn applied_to(&self, piles: &[u64]) -> Vec<u64> {
        replaced(piles, self.pile, piles[self.pile] - self.stones)
    }
}

/// One token goes to another cell.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Slide {
    pub token: usize,
    pub to: u64,
}

/// A row and a column.
pub type Cell = (u64, u64);

/// A sorted set of cells, with each of `turned` added if it was absent and removed if not.
pub(crate) fn toggled(cells: &[Cell], turned: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let mut result = Vec::with_capacity(cells.len() + 2);
    result.extend(cells);
    for cell in turned {
        match result.binary_search(&cell) {
            Ok(index) => {
                result.remove(index);
            }
            Err(index) => result.insert(index, cell),
        }
    }
    result
}

/// A copy of `items` with one of them replaced.
pub(crate) fn replaced<T: Clone>(items: &[T], index: usize, item: T) -> Vec<T> {
    let mut items = items.to_vec();
    items[index] = item;
    items
}

/// The piles in order of size, without the empty ones.
pub(crate) fn sorted_piles(mut piles: Vec<u64>) -> Vec<u64> {
    piles.retain(|&pile| pile > 0);
    piles.sort_unstable();
    piles
}
