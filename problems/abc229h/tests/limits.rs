use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("abc229h", env!("CARGO_BIN_EXE_abc229h"))
        .reads(Framing::Single)
        .answers(
            "one black piece on 10 rows",
            format!("10\n{}B.........\n", "..........\n".repeat(9)),
            "Takahashi\n",
        )
        .refuses(
            "an unknown piece",
            "2\nW.\n.w\n",
            "",
            "line 3: expected `W`, `B` or `.`, found `w`",
        )
        .refuses(
            "a short row",
            "2\nW\n..\n",
            "",
            "line 2: expected a row of the board (ASCII, of length 2), found `W`",
        )
        .refuses(
            "too large a board",
            "11\n",
            "",
            "line 1: expected the size of the board (1 to 10), found `11`",
        )
        .test_limits()
}
