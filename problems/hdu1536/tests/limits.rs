use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("hdu1536", env!("CARGO_BIN_EXE_hdu1536"))
        .reads(Framing::UntilZero)
        .answers("the largest heap", "1 1\n2\n1 100000\n1 99999\n0\n", "LW\n")
        .answers("a position without heaps", "1 1\n1\n0\n0\n", "L\n")
        .answers(
            "1,000 moves",
            format!(
                "1000 {}\n2\n1 1000\n1 1001\n0\n",
                (1..=1000).map(|take| format!("{take} ")).collect::<String>()
            ),
            "WL\n",
        )
        .refuses(
            "too many moves",
            "1001\n",
            "",
            "line 1: expected the number of moves (1 to 1000), found `1001`",
        )
        .refuses(
            "a move that takes nothing",
            "1 0\n",
            "",
            "line 1: expected a move (1 to 100000), found `0`",
        )
        .refuses(
            "too many positions",
            "1 1\n1001\n",
            "",
            "line 2: expected the number of positions (1 to 1000), found `1001`",
        )
        .refuses(
            "too many heaps",
            "1 1\n1\n1001\n",
            "",
            "line 3: expected the number of heaps (0 to 1000), found `1001`",
        )
        .refuses(
            "too large a heap",
            "1 1\n1\n1 100001\n",
            "",
            "line 3: expected a heap size (0 to 100000), found `100001`",
        )
        .test_limits()
}
