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
        .refuses(
            "a single cell",
            "1\n1\nR\n",
            "",
            "line 2: expected the number of cells (2 to 10000000), found `1`",
        )
        .refuses(
            "a row that is too short",
            "1\n3\nRB\n",
            "",
            "line 3: expected a row of cells (ASCII, of length 3), found `RB`",
        )
        .test_limits()
}
