use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p1247", env!("CARGO_BIN_EXE_p1247"))
        .reads(Framing::Single)
        .answers(
            "piles near 10^18",
            "2\n999999999999999999 1000000000000000000\n",
            "1 2\n999999999999999999 999999999999999999\n",
        )
        .refuses(
            "too many piles",
            "10000001\n",
            "",
            "line 1: expected the number of piles (0 to 10000000), found `10000001`",
        )
        .test_limits()
}
