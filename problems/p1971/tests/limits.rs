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
        .test_limits()
}
