use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p3480", env!("CARGO_BIN_EXE_p3480"))
        .reads(Framing::Counted)
        .answers(
            "10,000 piles of 2^64 - 1",
            format!("1\n10000\n{}", "18446744073709551615 ".repeat(10_000)),
            "NIE\n",
        )
        .refuses(
            "a decreasing row",
            "2\n1\n1\n3\n1 5 4\n",
            "TAK\n",
            "line 5: expected piles in order of size, found one smaller than the one before",
        )
        .refuses(
            "too many piles",
            "1\n10000001\n",
            "",
            "line 2: expected the number of piles (0 to 10000000), found `10000001`",
        )
        .test_limits()
}
