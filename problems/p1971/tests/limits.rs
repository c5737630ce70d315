use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p1971", env!("CARGO_BIN_EXE_p1971"))
        .reads(Framing::Single)
        .refuses(
            "an unknown piece",
            "1 3\n.0X\n",
            "",
            "line 2: expected `O`, `X` or `.`, found `0`",
        )
        .refuses("two gaps", "1 3\n.O.\n", "", "line 2: expected exactly one gap, found 2")
        .refuses(
            "a jump",
            "1 4\n.XXO\n1\n1 4\n1 3\n",
            "",
            "line 4: expected an `O` next to the gap, found the move 1 4",
        )
        .refuses(
            "a move back",
            "1 3\n.OX\n1\n1 2\n1 1\n",
            "",
            "line 5: expected an `X` next to the gap, found the move 1 1",
        )
        .refuses(
            "too many rows",
            "151 1\n",
            "",
            "line 1: expected the number of rows (1 to 150), found `151`",
        )
        .refuses(
            "too many columns",
            "1 151\n",
            "",
            "line 1: expected the number of columns (1 to 150), found `151`",
        )
        .refuses(
            "too many rounds",
            "1 3\n.OX\n11251\n",
            "",
            "line 3: expected the number of rounds (0 to 11250), found `11251`",
        )
        .refuses(
            "a row off the board",
            "1 3\n.OX\n1\n2 1\n",
            "",
            "line 4: expected a row (1 to 1), found `2`",
        )
        .refuses(
            "a column off the board",
            "1 3\n.OX\n1\n1 4\n",
            "",
            "line 4: expected a column (1 to 3), found `4`",
        )
        .test_limits()
}
