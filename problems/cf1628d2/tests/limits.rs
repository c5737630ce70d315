use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("cf1628d2", env!("CARGO_BIN_EXE_cf1628d2"))
        .reads(Framing::Counted)
        .varies("half-points")
        .answers("a limit of ten times the modulus", "1\n3 3 10000000070\n", "0\n")
        .refuses(
            "more additions than rounds",
            "2\n1 1 5\n2 3 1\n",
            "5\n",
            "line 3: expected the number of additions (1 to 2), found `3`",
        )
        .test_limits()
}
