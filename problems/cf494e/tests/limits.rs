use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("cf494e", env!("CARGO_BIN_EXE_cf494e"))
        .reads(Framing::Single)
        .answers(
            "a board of side 10^18",
            "1000000000000000000 1 262143\n1 1 1000000000000000000 1000000000000000000\n",
            "Malek\n",
        )
        .refuses(
            "a rectangle upside down",
            "5 1 1\n3 1 2 4\n",
            "",
            "line 2: expected the last row (3 to 5), found `2`",
        )
        .answers("no rectangles", "5 0 2\n", "Malek\n")
        .refuses(
            "an empty board",
            "0 0 1\n",
            "",
            "line 1: expected the side of the board (1 to 1000000000000000000), found `0`",
        )
        .refuses(
            "too many rectangles",
            "5 1000001 1\n",
            "",
            "line 1: expected the number of rectangles (0 to 1000000), found `1000001`",
        )
        .refuses(
            "moves of side 0",
            "5 1 0\n",
            "",
            "line 1: expected the largest side of a move (1 to 5), found `0`",
        )
        .refuses(
            "row 0",
            "5 1 1\n0 1 2 2\n",
            "",
            "line 2: expected the first row (1 to 5), found `0`",
        )
        .refuses(
            "column 0",
            "5 1 1\n1 0 2 2\n",
            "",
            "line 2: expected the first column (1 to 5), found `0`",
        )
        .refuses(
            "a column beyond the board",
            "5 1 1\n1 2 2 6\n",
            "",
            "line 2: expected the last column (2 to 5), found `6`",
        )
        .test_limits()
}
