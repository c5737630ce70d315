//! Chomp boards on shelves, each above its heights.

use itertools::Itertools;

use super::drawing::{Drawing, LOST, label};
use crate::notation::widest;

const COUNTER: &str = "#4f86c6";
/// A counter, with the gap beside it.
const SIDE: f64 = 14.0;
const SHELF_WIDTH: f64 = 640.0;

pub fn draw(boards: &[Vec<u64>]) -> Drawing {
    let names = boards.iter().map(|heights| heights.iter().join(",")).collect_vec();
    let tallest = boards.iter().flatten().copied().max().unwrap_or(0) as f64;
    let board_width = (widest(&names) as f64 + 1.0) * SIDE / 2.0 + 24.0;
    let shelf_height = tallest * SIDE + 36.0;
    let per_shelf = ((SHELF_WIDTH / board_width) as usize).clamp(1, boards.len().max(1));

    let mut svg = String::new();
    let mut counters = String::new();
    let mut losing_counters = String::new();
    for (index, (heights, name)) in boards.iter().zip(&names).enumerate() {
        let left = (index % per_shelf) as f64 * board_width;
        let floor = (index / per_shelf) as f64 * shelf_height + tallest * SIDE;
        for (column, &height) in heights.iter().enumerate() {
            let x = left + column as f64 * SIDE + 6.0;
            counters += &format!("M{x} {floor}v-{}", height as f64 * SIDE);
        }
        losing_counters += &format!("M{} {floor}v-12", left + 6.0);
        svg += &label(left, floor + 16.0, "", name);
    }
    // The gaps between dashes part the counters of a column.
    for (colour, path) in [(COUNTER, counters), (LOST, losing_counters)] {
        svg += &format!(
            "<path stroke=\"{colour}\" stroke-width=\"12\" stroke-dasharray=\"12 2\" d=\"{path}\"/>\n"
        );
    }
    let shelves = boards.len().div_ceil(per_shelf) as f64;
    Drawing {
        svg,
        width: per_shelf as f64 * board_width - 24.0,
        height: shelves * shelf_height - 12.0,
    }
}
