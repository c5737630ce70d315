use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("hdu3595", env!("CARGO_BIN_EXE_hdu3595"))
        .reads(Framing::UntilEnd)
        .answers("no boards", "0\n1\n1 1\n", "GG\nMM\n")
        .answers(
            "piles of 2^64 - 1",
            "1\n1 18446744073709551615\n2\n1 1\n18446744073709551615 18446744073709551614\n",
            "MM\nGG\n",
        )
        .refuses(
            "too many boards",
            "1000001\n",
            "",
            "line 1: expected the number of boards (0 to 1000000), found `1000001`",
        )
        .test_limits()
}
