use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p5970", env!("CARGO_BIN_EXE_p5970"))
        .reads(Framing::Single)
        .answers("two equal piles of 10^6", "2 100\n1000000 1000000\n", "1\n")
        .refuses("a step of 0", "1 0\n1\n", "", "line 1: expected the step d (1 to 100), found `0`")
        .refuses(
            "no piles",
            "0 1\n",
            "",
            "line 1: expected the number of piles (1 to 1000000), found `0`",
        )
        .refuses(
            "too large a pile",
            "1 1\n1000001\n",
            "",
            "line 2: expected a pile size (1 to 1000000), found `1000001`",
        )
        .test_limits()
}
