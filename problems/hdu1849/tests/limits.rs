use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("hdu1849", env!("CARGO_BIN_EXE_hdu1849"))
        .reads(Framing::UntilZero)
        .answers(
            "10,000 tokens on cell 10^18",
            format!("10000\n{}", "1000000000000000000 ".repeat(10_000)),
            "Grass Win!\n",
        )
        .refuses(
            "too many tokens",
            "10000001\n",
            "",
            "line 1: expected the number of tokens (1 to 10000000), found `10000001`",
        )
        .answers(
            "cells near 2^64",
            "3\n18446744073709551615 18446744073709551614 1\n0\n",
            "Grass Win!\n",
        )
        .test_limits()
}
