use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p5675", env!("CARGO_BIN_EXE_p5675"))
        .reads(Framing::Single)
        .answers("piles near 10^18", "2\n1000000000000000000 999999999999999999\n", "1\n")
        .answers(
            "2,000 equal piles, as 2000 * 2^1998",
            format!("2000\n{}", "7 ".repeat(2000)),
            "609255382\n",
        )
        .refuses(
            "too many piles",
            "100001\n",
            "",
            "line 1: expected the number of piles (1 to 100000), found `100001`",
        )
        .refuses(
            "a pile too large for the basis",
            "1\n1152921504606846976\n",
            "",
            "line 2: expected a pile size (0 to 1000000000000000000), found `1152921504606846976`",
        )
        .test_limits()
}
