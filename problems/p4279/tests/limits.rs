use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p4279", env!("CARGO_BIN_EXE_p4279"))
        .reads(Framing::Counted)
        .answers(
            "piles of 10^18, and empty ones",
            "2\n2\n1000000000000000000 1000000000000000000\n3\n1 0 1\n",
            "Brother\nJohn\n",
        )
        .refuses(
            "too many piles",
            "1\n10000001\n",
            "",
            "line 2: expected the number of piles (0 to 10000000), found `10000001`",
        )
        .test_limits()
}
