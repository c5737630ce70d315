use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p7589", env!("CARGO_BIN_EXE_p7589"))
        .reads(Framing::Counted)
        .answers(
            "pieces 2 · 10^18 apart",
            "1\n1 0 1\n0 -1000000000000000000 1000000000000000000\n",
            "Yes\n",
        )
        .refuses(
            "two pieces on one point",
            "1\n1 0 1\n0 -4 -4\n",
            "",
            "line 3: expected two different positions, found -4 twice",
        )
        .answers(
            "pieces at both ends of an i64",
            "1\n1 0 1\n0 -9223372036854775808 9223372036854775807\n",
            "Yes\n",
        )
        .refuses(
            "too many lines",
            "1\n1000001 0 1\n",
            "",
            "line 2: expected the number of lines (1 to 1000000), found `1000001`",
        )
        .test_limits()
}
