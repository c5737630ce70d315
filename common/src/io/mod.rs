//! A judge's input and output, for use with proconio's `input!`.
//!
//! ```no_run
//! use common::io::{counted_cases, number, print_line};
//!
//! counted_cases(|source| {
//!     proconio::input! {
//!         from source,
//!         n: with number("the number of piles", 0..=1_000_000),
//!         piles: [u64; n],
//!     }
//!     print_line(if common::nim_sum(piles) == 0 { "second" } else { "first" });
//! });
//! ```

mod cases;
mod fault;
mod fields;
mod input;
mod ordinary_types;
mod output;

pub use cases::{cases_until_end, cases_until_zero, counted_cases, single_case};
pub use fault::reject;
pub use fields::{List, MAX_VALUE, Number, Pair, Word, number, signed_number, word};
pub use input::Input;
pub use output::{print, print_line, print_number, print_numbers};
