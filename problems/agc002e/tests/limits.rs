use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("agc002e", env!("CARGO_BIN_EXE_agc002e"))
        .reads(Framing::Single)
        .answers("one odd pile of the largest size", "1\n18446744073709551615\n", "Second\n")
        .refuses(
            "an empty pile",
            "2\n1 0\n",
            "",
            "line 2: expected a pile size (1 to 18446744073709551615), found `0`",
        )
        .refuses(
            "no piles",
            "0\n",
            "",
            "line 1: expected the number of piles (1 to 10000000), found `0`",
        )
        .test_limits()
}
