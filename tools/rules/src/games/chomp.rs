use crate::game::Game;

/// Take a counter with all that are above it and right of it. Whoever takes the bottom left one,
/// which is always the last, loses (spojclk).
#[derive(Clone, Copy)]
pub struct Chomp;

impl Game for Chomp {
    /// The heights of the columns, which never increase.
    type Position = Vec<u64>;
    /// The column and the row of the counter.
    type Move = (usize, u64);

    const MISERE: bool = true;

    fn moves(&self, heights: &Vec<u64>) -> impl Iterator<Item = (usize, u64)> {
        let columns = heights.iter().enumerate();
        columns.flat_map(|(column, &height)| (0..height).map(move |row| (column, row)))
    }

    fn after(&self, heights: &Vec<u64>, &(column, row): &(usize, u64)) -> Vec<u64> {
        let mut heights = heights.clone();
        for height in &mut heights[column..] {
            *height = row.min(*height);
        }
        heights
    }

    fn canonical(&self, mut heights: Vec<u64>) -> Vec<u64> {
        heights.truncate(heights.partition_point(|&height| height > 0));
        heights
    }
}
