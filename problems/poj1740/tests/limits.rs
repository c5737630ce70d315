use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("poj1740", env!("CARGO_BIN_EXE_poj1740"))
        .reads(Framing::UntilZero)
        .answers("empty piles", "1\n0\n3\n5 0 5\n2\n0 5\n0\n", "0\n0\n1\n")
        .answers(
            "100 piles of 2^64 - 1",
            format!("100\n{}", "18446744073709551615 ".repeat(100)),
            "0\n",
        )
        .answers(
            "piles beyond the judge's sizes",
            "2\n128 128\n2\n128 129\n3\n500 500 500\n0\n",
            "0\n1\n1\n",
        )
        .refuses(
            "too many piles",
            "10000001\n",
            "",
            "line 1: expected the number of piles (1 to 10000000), found `10000001`",
        )
        .test_limits()
}
