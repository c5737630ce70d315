use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p3210", env!("CARGO_BIN_EXE_p3210"))
        .reads(Framing::Single)
        .answers(
            "totals beyond 64 bits",
            format!("42\n0 {}", "1000000000000000000 ".repeat(41)),
            "21000000000000000000 20000000000000000000\n",
        )
        .refuses(
            "a row with no taken pile",
            "3\n1 2 3\n",
            "",
            "line 2: expected at least one pile of 0, found none",
        )
        .answers(
            "piles of 2^64 - 1",
            "4\n0 18446744073709551615 18446744073709551615 18446744073709551615\n",
            "36893488147419103230 18446744073709551615\n",
        )
        .refuses(
            "too many piles",
            "10000001\n",
            "",
            "line 1: expected the number of piles (1 to 10000000), found `10000001`",
        )
        .test_limits()
}
