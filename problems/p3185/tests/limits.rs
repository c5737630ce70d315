use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p3185", env!("CARGO_BIN_EXE_p3185"))
        .reads(Framing::Counted)
        .answers(
            "210 even piles",
            format!("1\n210\n{}", "1000000000000000000 ".repeat(210)),
            "-1 -1 -1\n0\n",
        )
        .refuses(
            "too many piles",
            "1\n501\n",
            "",
            "line 2: expected the number of piles (1 to 500), found `501`",
        )
        .test_limits()
}
