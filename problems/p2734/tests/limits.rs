use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p2734", env!("CARGO_BIN_EXE_p2734"))
        .reads(Framing::Single)
        .answers("one number", "1\n7\n", "7 0\n")
        .answers(
            "totals above 2^32",
            format!("10\n{}", "1000000000 ".repeat(10)),
            "5000000000 5000000000\n",
        )
        .refuses(
            "too long a row",
            "10001\n",
            "",
            "line 1: expected the length of the row (1 to 10000), found `10001`",
        )
        .refuses(
            "too large a number",
            "1\n1000000001\n",
            "",
            "line 2: expected a number (0 to 1000000000), found `1000000001`",
        )
        .test_limits()
}
