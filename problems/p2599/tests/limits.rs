use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p2599", env!("CARGO_BIN_EXE_p2599"))
        .reads(Framing::Counted)
        .answers(
            "10,000 piles of 10^18",
            format!("1\n10000\n{}", "1000000000000000000 ".repeat(10_000)),
            "0\n",
        )
        .answers("ends near 2^64", "1\n3\n18446744073709551614 5 18446744073709551615\n", "1\n")
        .answers("empty piles", "2\n3\n0 2 2\n1\n0\n", "0\n0\n")
        .refuses(
            "too many piles",
            "1\n10000001\n",
            "",
            "line 2: expected the number of piles (0 to 10000000), found `10000001`",
        )
        .test_limits()
}
