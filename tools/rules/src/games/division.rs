use itertools::Itertools;

use crate::game::Game;
use crate::pieces::replaced;

/// In one row, divide one or more entries, each by a divisor of its own above 1 (uva11859).
#[derive(Clone, Copy)]
pub struct Division;

impl Game for Division {
    type Position = Vec<Vec<u64>>;
    /// Which row, and what it becomes.
    type Move = (usize, Vec<u64>);

    fn moves(&self, rows: &Self::Position) -> impl Iterator<Item = Self::Move> {
        rows.iter().enumerate().flat_map(|(index, row)| {
            let divided = row.iter().map(|&entry| divisors(entry)).multi_cartesian_product();
            divided.filter(move |new| new != row).map(move |new| (index, new))
        })
    }

    fn after(&self, rows: &Self::Position, (index, row): &Self::Move) -> Self::Position {
        replaced(rows, *index, row.clone())
    }

    fn canonical(&self, mut rows: Self::Position) -> Self::Position {
        for row in &mut rows {
            row.retain(|&entry| entry > 1);
            row.sort_unstable();
        }
        rows.retain(|row| !row.is_empty());
        rows.sort_unstable();
        rows
    }
}

/// By trial, in O(√number).
fn divisors(number: u64) -> Vec<u64> {
    let small = (1..=number.isqrt()).filter(|&divisor| number.is_multiple_of(divisor));
    small.flat_map(|divisor| [divisor, number / divisor]).dedup().collect()
}
