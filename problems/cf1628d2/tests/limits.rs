use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("cf1628d2", env!("CARGO_BIN_EXE_cf1628d2"))
        .reads(Framing::Counted)
        .varies("half-points")
        // Bob must add three times, so the value is 3k.
        .answers("the largest k", "1\n3 3 18446744073709551615\n", "747032014\n")
        .refuses(
            "more additions than rounds",
            "2\n1 1 5\n2 3 1\n",
            "5\n",
            "line 3: expected the number of additions (1 to 2), found `3`",
        )
        .refuses(
            "no rounds",
            "1\n0 0 1\n",
            "",
            "line 2: expected the number of rounds (1 to 10000000), found `0`",
        )
        .refuses(
            "too many rounds in all",
            "2\n10000000 1 0\n1 1 5\n",
            "0\n",
            "line 3: expected at most 10000000 rounds in all, found 10000001",
        )
        .test_limits()
}
