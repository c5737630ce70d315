use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("hdu2486", env!("CARGO_BIN_EXE_hdu2486"))
        .reads(Framing::Counted)
        .answers("a single stone, which allows no move", "1\n1 5\n", "Case 1: lose\n")
        .answers(
            "10^12, whose lowest bit is 2^12, and the 59th Fibonacci number",
            "2\n1000000000000 1\n956722026041 2\n",
            "Case 1: 4096\nCase 2: lose\n",
        )
        .answers(
            "the largest k, with piles of k + 1 and k + 2",
            "2\n1000001 1000000\n1000002 1000000\n",
            "Case 1: lose\nCase 2: 1\n",
        )
        .refuses(
            "too many stones",
            "1\n1000000000001 2\n",
            "",
            "line 2: expected the number of stones (1 to 1000000000000), found `1000000000001`",
        )
        .refuses(
            "a factor of 0",
            "2\n2 1\n5 0\n",
            "Case 1: lose\n",
            "line 3: expected the factor k (1 to 1000000), found `0`",
        )
        .test_limits()
}
