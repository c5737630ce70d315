use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("cf388c", env!("CARGO_BIN_EXE_cf388c"))
        .reads(Framing::Single)
        .answers(
            "totals above 2^32",
            format!("10\n{}", "1 1000000000\n".repeat(10)),
            "5000000000 5000000000\n",
        )
        .refuses(
            "an empty pile",
            "1\n0\n",
            "",
            "line 2: expected the number of cards (1 to 100000), found `0`",
        )
        .test_limits()
}
