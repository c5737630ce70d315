//! The four ways in which judges put cases into a file.

use proconio::source::{RuntimeReadable, Source};

use super::output::set_buffer;
use super::reader::BLOCK;
use super::{Input, MAX_VALUE, number};

/// Runs `solve` on the one case that the input holds.
pub fn single_case(solve: impl FnOnce(&mut Input)) {
    let mut source = Input::default();
    set_buffer(BLOCK);
    solve(&mut source);
    set_buffer(0);
    source.warn_of_leftovers();
}

/// Reads the number of cases, and runs `solve` on each.
pub fn counted_cases(mut solve: impl FnMut(&mut Input)) {
    single_case(|source| {
        for _ in 0..number("the number of cases", 0..=MAX_VALUE).read(source) {
            solve(source);
        }
    });
}

/// Runs `solve` on each case, until a `0` stands in place of one or the input ends.
pub fn cases_until_zero(mut solve: impl FnMut(&mut Input)) {
    single_case(|source| {
        while !source.is_empty() && !source.skip_zero() {
            solve(source);
        }
    });
}

/// Runs `solve` on each case, until the input ends.
pub fn cases_until_end(mut solve: impl FnMut(&mut Input)) {
    single_case(|source| {
        while !source.is_empty() {
            solve(source);
        }
    });
}
