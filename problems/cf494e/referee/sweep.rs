//! The SG value of a union of rectangles. The sweep goes across the columns, and its tree finds the
//! rows that are covered least often, so it sees the black cells and not the white ones.

use referee::prelude::Itertools;

/// Bit t is the parity of the number of multiples of 2^t from `first` to before `end`.
fn multiples(first: u64, end: u64) -> u64 {
    let below = |limit: u64, bit: u32| (limit - 1) >> bit;
    (0..30).map(|bit| ((below(end, bit) - below(first, bit)) % 2) << bit).sum()
}

/// The least cover below a node, less that below its parent, and the rows that have it.
#[derive(Clone, Copy, Default)]
struct Node {
    excess: i32,
    rows: u64,
}

fn combine(tree: &mut [Node], node: usize) {
    let least = tree[2 * node].excess.min(tree[2 * node + 1].excess);
    tree[node] = Node { excess: tree[node].excess + least, rows: 0 };
    for child in [2 * node, 2 * node + 1] {
        tree[child].excess -= least;
        tree[node].rows ^= if tree[child].excess == 0 { tree[child].rows } else { 0 };
    }
}

/// Changes the cover of every leaf before `node`.
fn cover_before(tree: &mut [Node], mut node: usize, change: i32) {
    while node > 1 {
        if node % 2 == 1 {
            tree[node - 1].excess += change;
        }
        node /= 2;
        combine(tree, node);
    }
}

pub fn value(rectangles: &[[u64; 4]], largest_side: u64) -> u64 {
    let starts = rectangles.iter().flat_map(|&[top, _, bottom, _]| [top, bottom + 1]);
    let starts = starts.sorted_unstable().dedup().collect_vec();
    // The last leaf is never covered, so the root's rows are black.
    let width = starts.len().next_power_of_two();
    let mut tree = vec![Node::default(); 2 * width];
    for (leaf, (&first, &end)) in starts.iter().tuple_windows().enumerate() {
        tree[width + leaf].rows = multiples(first, end);
    }
    (1..width).rev().for_each(|node| combine(&mut tree, node));
    let all_rows = tree[1].rows;

    let sides = rectangles.iter().flat_map(|&[top, left, bottom, right]| {
        [(left, top, bottom, 1), (right + 1, top, bottom, -1)]
    });
    let (mut parities, mut previous) = (0, 1);
    for (column, top, bottom, change) in sides.sorted_unstable() {
        parities ^= multiples(previous, column) & (all_rows ^ tree[1].rows);
        let leaf = |row| width + starts.partition_point(|&start| start < row);
        cover_before(&mut tree, leaf(bottom + 1), change);
        cover_before(&mut tree, leaf(top), -change);
        previous = column;
    }
    parities %= 2 << largest_side.ilog2();
    parities ^ parities >> 1
}
