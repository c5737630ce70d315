use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p5970", env!("CARGO_BIN_EXE_p5970"))
        .reads(Framing::Single)
        .answers("two equal piles of 10^7", "2 100\n10000000 10000000\n", "1\n")
        .refuses("a step of 0", "1 0\n1\n", "", "line 1: expected the step d (1 to 100), found `0`")
        .test_limits()
}
