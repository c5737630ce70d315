//! A judge's input and output, for use with proconio's `input!`.
//!
//! ```no_run
//! use common::io::{MAX_VALUE, counted_cases, number, print_line};
//! use proconio::input;
//!
//! counted_cases(|source| {
//!     input! {
//!         from source,
//!         count: with number("the number of piles", 1..=1000),
//!         piles: with number("a pile size", 0..=MAX_VALUE).times(count),
//!     }
//!     print_line(if common::nim_sum(piles) == 0 { "No" } else { "Yes" });
//! });
//! ```

mod cases;
mod fault;
mod fields;
mod input;
mod output;
mod reader;

pub use cases::{cases_until_end, cases_until_zero, counted_cases, single_case};
pub use fault::reject;
pub use fields::{List, MAX_VALUE, Number, Pair, Word, number, word};
pub use input::Input;
pub use output::{print, print_line, print_number, print_numbers};
