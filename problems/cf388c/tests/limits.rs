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
            "line 2: expected the number of cards (1 to 1000), found `0`",
        )
        .refuses(
            "too many piles",
            "10001\n",
            "",
            "line 1: expected the number of piles (1 to 10000), found `10001`",
        )
        .refuses(
            "too large a card",
            "1\n1 1000000001\n",
            "",
            "line 2: expected a card (0 to 1000000000), found `1000000001`",
        )
        .test_limits()
}
