use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("uva1378", env!("CARGO_BIN_EXE_uva1378"))
        .reads(Framing::UntilZero)
        .answers(
            "230 piles, with stones only in the last two",
            format!("230\n{}999999999999999999 1000000000000000000\n0\n", "0 ".repeat(228)),
            "Game 1: 228 229 229\n",
        )
        .refuses(
            "too many piles",
            "2\n1 0\n501\n",
            "Game 1: 0 1 1\n",
            "line 3: expected the number of piles (1 to 500), found `501`",
        )
        .test_limits()
}
