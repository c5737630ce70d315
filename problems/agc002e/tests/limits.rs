use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("agc002e", env!("CARGO_BIN_EXE_agc002e"))
        .reads(Framing::Single)
        .answers("one odd pile near 10^18", "1\n999999999999999999\n", "Second\n")
        .refuses(
            "an empty pile",
            "2\n1 0\n",
            "",
            "line 2: expected a pile size (1 to 1000000000000000000), found `0`",
        )
        .test_limits()
}
