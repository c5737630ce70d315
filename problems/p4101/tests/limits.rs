use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p4101", env!("CARGO_BIN_EXE_p4101"))
        .reads(Framing::Counted)
        .answers("10^18 stones in one pile", "1\n1000000000000000000 1000000000000000000\n", "0\n")
        // They end in one pile, after 2^64 − 2 moves.
        .answers("the most stones", "1\n18446744073709551615 18446744073709551615\n", "1\n")
        .answers("no stones", "1\n0 5\n", "1\n")
        .refuses(
            "a cap of 0",
            "2\n2 2\n5 0\n",
            "0\n",
            "line 3: expected the most stones in a pile (1 to 18446744073709551615), found `0`",
        )
        .test_limits()
}
