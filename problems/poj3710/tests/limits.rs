use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("poj3710", env!("CARGO_BIN_EXE_poj3710"))
        .reads(Framing::UntilEnd)
        .answers(
            "a bare root, and edges cut off from it",
            "1\n1 0\n1\n3 1\n2 3\n",
            "Harry\nHarry\n",
        )
        .refuses(
            "a vertex out of range",
            "1\n2 1\n1 2\n1\n2 1\n1 3\n",
            "Sally\n",
            "line 6: expected a vertex (1 to 2), found `3`",
        )
        .test_limits()
}
