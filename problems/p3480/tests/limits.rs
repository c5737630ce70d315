use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p3480", env!("CARGO_BIN_EXE_p3480"))
        .reads(Framing::Counted)
        .answers("10,000 piles of 10^18", format!("1\n10000\n{}", "1000000000000000000 ".repeat(10_000)), "NIE\n")
        .refuses("a decreasing row", "2\n1\n1\n3\n1 5\n4\n", "TAK\n", "line 6: expected a pile no smaller than the one before (5 to 1000000000000000000), found `4`")
        .test_limits()
}
