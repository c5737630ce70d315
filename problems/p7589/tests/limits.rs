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
        .refuses(
            "a repeated line",
            "1\n2 0 1\n7 1 2\n7 3 4\n",
            "",
            "line 4: expected lines of different heights, found 7 twice",
        )
        .refuses(
            "a negative number of retreats",
            "1\n1 -1 1\n0 1 2\n",
            "",
            "line 2: expected the number of retreats (0 to 1000000000000000000), found `-1`",
        )
        .test_limits()
}
