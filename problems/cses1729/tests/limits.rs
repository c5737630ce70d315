use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("cses1729", env!("CARGO_BIN_EXE_cses1729"))
        .reads(Framing::Single)
        .answers("a list without 1", "8 1\n2\n", "LWWLLWWL\n")
        .answers("a repeated move, and one that is too large", "4 3\n1 1 10000000\n", "WLWL\n")
        .refuses(
            "too many sticks",
            "10000001 1\n1\n",
            "",
            "line 1: expected the number of sticks (1 to 10000000), found `10000001`",
        )
        .refuses(
            "too many moves",
            "200 101\n",
            "",
            "line 1: expected the number of moves (1 to 100), found `101`",
        )
        .refuses(
            "a move that takes nothing",
            "5 2\n1 0\n",
            "",
            "line 2: expected a move (1 to 10000000), found `0`",
        )
        .test_limits()
}
