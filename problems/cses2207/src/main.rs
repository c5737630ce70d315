//! CSES 2207, Grundy's game. We compute the SG values up to the last lost heap, and every larger
//! heap is won. The table takes about 1222²/4 steps, and each test case takes O(1).

use common::io::{counted_cases, number, print_line};
use common::{Grundy, mex};
use proconio::input;

/// This is computed, not proved: `examples/lost_heaps.rs` finds no larger one up to `MAX_HEAP`.
const LAST_LOST_HEAP: usize = 1222;
const MAX_HEAP: usize = 10_000_000;

/// The SG values of the heaps from 0 to `LAST_LOST_HEAP`.
fn heap_values() -> Vec<Grundy> {
    let mut values: Vec<Grundy> = Vec::new();
    for heap in 0..=LAST_LOST_HEAP {
        // The two parts must differ, so the smaller one is less than half of the heap.
        let smaller_parts = 1..heap.div_ceil(2);
        let options = smaller_parts.map(|part| values[part] ^ values[heap - part]);
        values.push(mex(options));
    }
    values
}

fn main() {
    let values = heap_values();
    counted_cases(|source| {
        input! { from source, heap: with number("a heap size", 1..=MAX_HEAP) }
        let is_lost = heap <= LAST_LOST_HEAP && values[heap] == 0;
        print_line(if is_lost { "second" } else { "first" });
    });
}
