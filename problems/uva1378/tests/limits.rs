use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("uva1378", env!("CARGO_BIN_EXE_uva1378"))
        .reads(Framing::UntilZero)
        .answers(
            "100 piles, with stones only in the last two",
            format!("100\n{}999999999999999999 1000000000000000000\n0\n", "0 ".repeat(98)),
            "Game 1: 98 99 99\n",
        )
        .refuses(
            "too many piles",
            "2\n1 0\n101\n",
            "Game 1: 0 1 1\n",
            "line 3: expected the number of piles (1 to 100), found `101`",
        )
        .test_limits()
}
