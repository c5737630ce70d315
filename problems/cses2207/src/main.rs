//! CSES 2207, Grundy's game. We compute the SG values up to the last lost heap, and every larger
//! heap is won. The table takes at most O(1222²), and each test case takes O(1).

use common::io::{counted_cases, number, print_line};
use common::{Grundy, mex};
use proconio::input;

/// This is computed, not proved: `examples/lost_heaps.rs` finds no larger one up to `MAX_HEAP`.
const LAST_LOST_HEAP: usize = 1222;
const MAX_HEAP: usize = 10_000_000;

/// `values` holds the SG values of the heaps from 0 up, and grows when more are needed.
fn is_lost(heap: usize, values: &mut Vec<Grundy>) -> bool {
    if heap > LAST_LOST_HEAP {
        return false;
    }
    for next in values.len()..=heap {
        let smaller_parts = 1..next.div_ceil(2);
        values.push(mex(smaller_parts.map(|part| values[part] ^ values[next - part])));
    }
    values[heap] == 0
}

fn main() {
    let mut values = Vec::new();
    counted_cases(|source| {
        input! { from source, heap: with number("a heap size", 1..=MAX_HEAP) }
        print_line(if is_lost(heap, &mut values) { "second" } else { "first" });
    });
}
