use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p2197", env!("CARGO_BIN_EXE_p2197"))
        .reads(Framing::Counted)
        .answers(
            "100,000 piles of 10^18",
            format!("1\n100000\n{}", "1000000000000000000 ".repeat(100_000)),
            "No\n",
        )
        .refuses(
            "too many piles",
            "1\n10000001\n",
            "",
            "line 2: expected the number of piles (0 to 10000000), found `10000001`",
        )
        .answers("the largest pile", "1\n2\n18446744073709551615 18446744073709551614\n", "Yes\n")
        .test_limits()
}
