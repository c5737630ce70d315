use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("arc168b", env!("CARGO_BIN_EXE_arc168b"))
        .reads(Framing::Single)
        .answers("piles past 32 bits", "3\n1 8589934592 8589934593\n", "8589934592\n")
        .refuses(
            "an empty pile",
            "2\n1 0\n",
            "",
            "line 2: expected a pile size (1 to 1000000000000000000), found `0`",
        )
        .test_limits()
}
