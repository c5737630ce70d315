//! The four ways in which judges put cases into a file.

use proconio::source::{RuntimeReadable, Source};

use super::fault::{describe, report};
use super::input::{leftover, next_is_zero};
use super::{Input, MAX_VALUE, number, ordinary_types, output};

/// Runs `solve` on the one case that the input holds.
pub fn single_case(solve: impl FnOnce(&mut Input)) {
    ordinary_types::reject_bad_input();
    output::buffered(|| solve(&mut Input::default()));
    if let Some((line, token)) = leftover() {
        report("warning", line, "nothing after the last case", describe(Some(&token)));
    }
}

/// Reads the number of cases, and runs `solve` on each.
pub fn counted_cases(mut solve: impl FnMut(&mut Input)) {
    single_case(|source| {
        let cases = number("the number of cases", 0..=MAX_VALUE).read(source);
        for _ in 0..cases {
            solve(source);
        }
    });
}

/// Runs `solve` on each test case, until the next token is `0` or the input ends.
pub fn cases_until_zero(mut solve: impl FnMut(&mut Input)) {
    single_case(|source| {
        while !source.is_empty() && !next_is_zero() {
            solve(source);
        }
        source.next_token();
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
