use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("arc168b", env!("CARGO_BIN_EXE_arc168b"))
        .reads(Framing::Single)
        .answers("piles past 32 bits", "3\n1 8589934592 8589934593\n", "8589934592\n")
        .answers("an empty pile beside a pair", "3\n4 0 4\n", "0\n")
        .refuses(
            "too many piles",
            "10000001\n",
            "",
            "line 1: expected the number of piles (1 to 10000000), found `10000001`",
        )
        .test_limits()
}
