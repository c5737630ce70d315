use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p3185", env!("CARGO_BIN_EXE_p3185"))
        .reads(Framing::Counted)
        .answers(
            "100 even piles",
            format!("1\n100\n{}", "1000000000000000000 ".repeat(100)),
            "-1 -1 -1\n0\n",
        )
        .refuses(
            "too many piles",
            "1\n101\n",
            "",
            "line 2: expected the number of piles (1 to 100), found `101`",
        )
        .test_limits()
}
