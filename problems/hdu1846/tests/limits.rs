use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("hdu1846", env!("CARGO_BIN_EXE_hdu1846"))
        .reads(Framing::Counted)
        .answers(
            "piles of 10^18",
            "2\n1000000000000000000 9\n1000000000000000000 2\n",
            "second\nfirst\n",
        )
        .refuses(
            "a word after a whole case",
            "2\n4 3\n4 three\n",
            "second\n",
            "line 3: expected the most stones in a move (1 to 1000000000000000000), found `three`",
        )
        .test_limits()
}
