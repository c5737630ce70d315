use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p4576", env!("CARGO_BIN_EXE_p4576"))
        .reads(Framing::Single)
        .refuses(
            "one cell for both pieces",
            "3 2 2 2 2\n",
            "",
            "line 1: expected two different cells, found both pieces on one cell",
        )
        .refuses(
            "a large board",
            "65 1 1 2 2\n",
            "",
            "line 1: expected the side of the board (2 to 64), found `65`",
        )
        .refuses(
            "a piece off the board",
            "3 1 4 2 2\n",
            "",
            "line 1: expected a row or a column (1 to 3), found `4`",
        )
        .test_limits()
}
