//! Codeforces 494E, turning squares: the position is lost exactly when, for every power of two
//! p ≤ k, an even number of white cells have both coordinates divisible by p. One sweep over the
//! rectangles finds all those parities, as the bits of one number. O(m log m).

use std::ops::Range;

use common::io::{MAX_VALUE, number, print_line, single_case};
use proconio::input;

const ROOT: usize = 1;

/// Bit t is the parity of the number of rows, columns or cells with coordinates divisible by 2^t.
type Parities = u64;

/// The rows or columns between two grid lines. Line i comes just after row or column i.
type Span = (u64, u64);

struct Rectangle {
    rows: Span,
    columns: Span,
}

/// There are (x >> t) multiples of 2^t from 1 to x, and the parity of that count is bit t of x.
fn parities((from, to): Span) -> Parities {
    from ^ to
}

/// The top side of a rectangle, where `change` is 1, or its bottom side, where it is −1.
struct Event {
    line: u64,
    gaps: Range<usize>,
    change: i32,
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
    fn new(rectangles: &[Rectangle]) -> Self {
        let mut lines = Vec::new();
        for &Rectangle { columns: (left, right), .. } in rectangles {
            lines.extend([left, right]);
        }
        lines.sort_unstable();
        lines.dedup();
        let nodes = vec![Node::default(); 2 * lines.len().next_power_of_two()];
        Self { lines, nodes }
    }

    /// The gaps that make up a span. Gap i lies between `lines[i]` and `lines[i + 1]`.
    fn gaps(&self, (left, right): Span) -> Range<usize> {
        let index = |line| self.lines.partition_point(|&other| other < line);
        index(left)..index(right)
    }

    fn white(&self) -> Parities {
        self.nodes[ROOT].white
    }

    fn apply(&mut self, event: &Event) {
        self.cover(ROOT, 0..self.lines.len() - 1, &event.gaps, event.change);
    }

    /// Adds `change` to the cover count of `gaps`, in the subtree of `node`, whose range is `own`.
    fn cover(&mut self, node: usize, own: Range<usize>, gaps: &Range<usize>, change: i32) {
        if gaps.start <= own.start && own.end <= gaps.end {
            self.nodes[node].covers += change;
        } else {
            let middle = own.start + own.len() / 2;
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

/// The parities of the cells that lie in at least one rectangle.
fn union_parities(rectangles: &[Rectangle]) -> Parities {
    let mut columns = Columns::new(rectangles);
    let mut events = Vec::new();
    for rectangle in rectangles {
        let (top, bottom) = rectangle.rows;
        let gaps = columns.gaps(rectangle.columns);
        events.push(Event { line: top, gaps: gaps.clone(), change: 1 });
        events.push(Event { line: bottom, gaps, change: -1 });
    }
    events.sort_unstable_by_key(|event| event.line);

    let mut total = 0;
    let mut previous_line = 0;
    for event in events {
        // A product is odd when both of its factors are.
        total ^= parities((previous_line, event.line)) & columns.white();
        columns.apply(&event);
        previous_line = event.line;
    }
    total
}

fn starter_wins(rectangles: &[Rectangle], largest_side: u64) -> bool {
    let white = union_parities(rectangles);
    (0..=largest_side.ilog2()).any(|bit| (white >> bit) & 1 == 1)
}

fn main() {
    single_case(|source| {
        input! {
            from &mut *source,
            size: with number("the side of the board", 1..=MAX_VALUE),
            count: with number("the number of rectangles", 0..=1_000_000),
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
            rectangles.push(Rectangle { rows: (top - 1, bottom), columns: (left - 1, right) });
        }
        print_line(if starter_wins(&rectangles, largest_side) { "Hamed" } else { "Malek" });
    });
}
