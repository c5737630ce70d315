use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("poj1704", env!("CARGO_BIN_EXE_poj1704"))
        .reads(Framing::Counted)
        .answers(
            "cells near 10^18",
            "1\n2\n1000000000000000000 999999999999999999\n",
            "Bob will win\n",
        )
        .refuses(
            "two tokens on one cell",
            "2\n1\n2\n3\n5 2 5\n",
            "Georgia will win\n",
            "line 5: expected different cells, found two tokens on cell 5",
        )
        .refuses(
            "a token on the wall",
            "1\n2\n3 0\n",
            "",
            "line 3: expected a cell (1 to 1000000000000000000), found `0`",
        )
        .refuses(
            "too many tokens",
            "1\n10000001\n",
            "",
            "line 2: expected the number of tokens (0 to 10000000), found `10000001`",
        )
        .test_limits()
}
