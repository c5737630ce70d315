use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p5363", env!("CARGO_BIN_EXE_p5363"))
        .reads(Framing::Single)
        .answers("more coins than cells", "3 4\n", "0\n")
        .answers("one coin on 10^9 cells", "1000000000 1\n", "999999999\n")
        .refuses(
            "no coins",
            "5 0\n",
            "",
            "line 1: expected the number of coins (1 to 500), found `0`",
        )
        .test_limits()
}
