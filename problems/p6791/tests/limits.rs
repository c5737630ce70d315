use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p6791", env!("CARGO_BIN_EXE_p6791"))
        .reads(Framing::Counted)
        .refuses(
            "a largest pile of 0",
            "2\n1 5\n1 0\n",
            "2\n",
            "line 3: expected the largest pile (1 to 1000000000000000000), found `0`",
        )
        .answers(
            "limits that allow no move and every move",
            "2\n0 10\n18446744073709551615 10\n",
            "0\n9\n",
        )
        .test_limits()
}
