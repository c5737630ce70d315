use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("cf1704f", env!("CARGO_BIN_EXE_cf1704f"))
        .reads(Framing::Counted)
        .refuses(
            "another letter",
            "2\n2\nRB\n3\nRWB\n",
            "Alice\n",
            "line 5: expected the letter R or B, found `W`",
        )
        .test_limits()
}
