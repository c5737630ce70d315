use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("cf794e", env!("CARGO_BIN_EXE_cf794e"))
        .reads(Framing::Single)
        .answers("the largest number", "2\n0 4294967295\n", "4294967295 4294967295\n")
        .refuses(
            "an empty row",
            "0\n",
            "",
            "line 1: expected the length of the row (1 to 10000000), found `0`",
        )
        .test_limits()
}
