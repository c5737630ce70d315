//! Codeforces 494E, turning squares: the position is lost exactly when, for every power of two
//! p ≤ k, an even number of white cells have both coordinates divisible by p. One sweep over the
//! rectangles finds all those parities, as the bits of one number. O(m log m).

use std::ops::Range;

use common::io::{MAX_VALUE, number, print_line, single_case};
use proconio::input;

const MAX_RECTANGLES: usize = 1_000_000;

/// Bit t is the parity of the number of rows, columns or cells with coordinates divisible by 2^t.
type Parities = u64;

/// The rows or columns between two grid lines. Line i comes just after row or column i.
type Span = (u64, u64);

fn parities((from, to): Span) -> Parities {
    from ^ to
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// How many rectangles cover all of this node's columns and are counted at this node.
    covers: i32,
    white: Parities,
}

/// A segment tree over the gaps between some grid lines. Node i has the children 2i and 2i + 1.
struct Columns {
    lines: Vec<u64>,
    nodes: Vec<Node>,
}

impl Columns {
    /// Adds `change` to the cover count of `gaps`, in the subtree of `node`, whose range is `own`.
    fn cover(&mut self, node: usize, own: Range<usize>, gaps: &Range<usize>, change: i32) {
        if gaps.start <= own.start && own.end <= gaps.end {
            self.nodes[node].covers += change;
        } else {
            let middle = own.start.midpoint(own.end);
            if gaps.start < middle {
                self.cover(2 * node, own.start..middle, gaps, change);
            }
            if middle < gaps.end {
                self.cover(2 * node + 1, middle..own.end, gaps, change);
            }
        }
        self.nodes[node].white = if self.nodes[node].covers > 0 {
            parities((self.lines[own.start], self.lines[own.end]))
        } else if own.len() > 1 {
            self.nodes[2 * node].white ^ self.nodes[2 * node + 1].white
        } else {
            0
        };
    }
}

/// The parities of the union of rectangles, each given as its rows and its columns.
fn union_parities(rectangles: &[(Span, Span)]) -> Parities {
    let mut lines: Vec<u64> = rectangles.iter().flat_map(|&(_, (from, to))| [from, to]).collect();
    lines.sort_unstable();
    lines.dedup();

    let mut events = Vec::with_capacity(2 * rectangles.len());
    for &((top, bottom), (left, right)) in rectangles {
        let place = |line| lines.partition_point(|&other| other < line);
        let gaps = place(left)..place(right);
        events.extend([(top, gaps.clone(), 1), (bottom, gaps, -1)]);
    }
    events.sort_unstable_by_key(|&(line, ..)| line);

    let all_gaps = 0..lines.len().saturating_sub(1);
    let nodes = vec![Node::default(); 2 * all_gaps.len().next_power_of_two()];
    let mut columns = Columns { lines, nodes };
    let (mut total, mut previous) = (0, 0);
    for (line, gaps, change) in events {
        // A product is odd when both of its factors are.
        total ^= parities((previous, line)) & columns.nodes[1].white;
        columns.cover(1, all_gaps.clone(), &gaps, change);
        previous = line;
    }
    total
}

fn starter_wins(rectangles: &[(Span, Span)], largest_side: u64) -> bool {
    union_parities(rectangles).trailing_zeros() <= largest_side.ilog2()
}

fn main() {
    single_case(|source| {
        input! {
            from &mut *source,
            size: with number("the side of the board", 1..=MAX_VALUE),
            count: with number("the number of rectangles", 0..=MAX_RECTANGLES),
            largest_side: with number("the largest side of a move", 1..=size),
        }
        let mut rectangles = Vec::new();
        for _ in 0..count {
            input! {
                from &mut *source,
                top: with number("the first row", 1..=size),
                left: with number("the first column", 1..=size),
                bottom: with number("the last row", top..=size),
                right: with number("the last column", left..=size),
            }
            rectangles.push(((top - 1, bottom), (left - 1, right)));
        }
        print_line(if starter_wins(&rectangles, largest_side) { "Hamed" } else { "Malek" });
    });
}
