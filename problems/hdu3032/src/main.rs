//! HDU 3032, Lasker's Nim: as in Nim, but the heaps 4k + 3 and 4k + 4 exchange their SG values.
//! O(n) time per case, and O(1) memory.

use common::Grundy;
use common::io::{MAX_VALUE, counted_cases, number, print_line};
use proconio::input;

/// The SG value of a heap that is not empty.
fn heap_value(heap: u64) -> Grundy {
    match heap % 4 {
        3 => heap + 1,
        0 => heap - 1,
        _ => heap,
    }
}

fn main() {
    counted_cases(|source| {
        input! { from &mut *source, n: u64 }
        // The judge allows little memory, so each heap is used as soon as it is read.
        let mut total = 0;
        for _ in 0..n {
            input! { from &mut *source, heap: with number("a heap size", 1..=MAX_VALUE) }
            total ^= heap_value(heap);
        }
        print_line(if total == 0 { "Bob" } else { "Alice" });
    });
}
