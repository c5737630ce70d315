//! The four ways in which judges put cases into a file.

use std::io::{IsTerminal, stdin};

use proconio::source::{RuntimeReadable, Source};

use super::fault::{describe, report};
use super::input::{next_is_zero, token_line};
use super::{Input, MAX_VALUE, number, output};

/// Runs `solve` on the one case that the input holds.
pub fn single_case(solve: impl FnOnce(&mut Input)) {
    let mut source = Input::default();
    output::buffered(|| solve(&mut source));
    // Skip this check on a terminal, where it would wait for the user to end the input.
    if !stdin().is_terminal() && !source.is_empty() {
        let found = describe(source.next_token());
        report("warning", token_line(), "nothing after the last case", found);
    }
}

/// Reads the number of cases, and runs `solve` on each.
pub fn counted_cases(mut solve: impl FnMut(&mut Input)) {
    let count = number("the number of cases", 0..=MAX_VALUE);
    single_case(|source| (0..count.read(source)).for_each(|_| solve(source)));
}

/// Runs `solve` on each test case, until the next token is `0` or the input ends.
pub fn cases_until_zero(mut solve: impl FnMut(&mut Input)) {
    single_case(|source| {
        while next_is_zero() == Some(false) {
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
