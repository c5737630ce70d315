use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("hdu1846", env!("CARGO_BIN_EXE_hdu1846"))
        .reads(Framing::Counted)
        .answers("piles of 2^64 - 1", "2\n18446744073709551615 4\n18446744073709551615 1\n", "second\nfirst\n")
        .refuses("a move too large to add 1 to", "1\n4 18446744073709551615\n", "", "line 2: expected the most stones in a move (1 to 1000000000000000000), found `18446744073709551615`")
        .test_limits()
}
