use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p5363", env!("CARGO_BIN_EXE_p5363"))
        .reads(Framing::Single)
        .answers("more coins than cells", "3 4\n", "0\n")
        .answers("one coin on 10^9 cells", "1000000000 1\n", "999999999\n")
        // One coin wins from every cell but the first.
        .answers("one coin on the longest strip", "18446744073709551615 1\n", "688856451\n")
        .answers("no cells", "0 1\n", "0\n")
        .refuses(
            "no coins",
            "5 0\n",
            "",
            "line 1: expected the number of coins (1 to 500), found `0`",
        )
        .test_limits()
}
