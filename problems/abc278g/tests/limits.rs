use std::process::ExitCode;

use end_to_end::{Framing, Solution};

const MIRRORING: &str = "
    judge:   6 1 2
    program: First
    program: 3 2
    judge:   5 1
    program: 2 1
    judge:   1 1
    program: 6 1
    judge:   0 0";

/// Only one move is left after the judge's, so the reply is forced.
const GOING_SECOND: &str = "
    judge:   5 2 2
    program: Second
    judge:   2 2
    program: 4 2
    judge:   0 0";

#[test]
fn limits() -> ExitCode {
    Solution::new("abc278g", env!("CARGO_BIN_EXE_abc278g"))
        .plays("the sample", MIRRORING)
        .plays("second", GOING_SECOND)
        .reads(Framing::Single)
        .answers("a judge that stops the game", "6 1 2\n-1 -1\n", "First\n3 2\n")
        .answers("20,000 cards", "20000 19998 19999\n0 0\n", "First\n2 19998\n")
        .refuses(
            "L above R",
            "6 3 2\n",
            "",
            "line 1: expected the longest move (3 to 6), found `2`",
        )
        .refuses(
            "a card that is gone",
            "6 1 2\n2 2\n",
            "First\n3 2\n",
            "line 2: expected cards that are still there, found 2 to 3",
        )
        .refuses(
            "a move that is too short",
            "5 2 2\n1 1\n",
            "Second\n",
            "line 2: expected a legal move, found 1 1",
        )
        .refuses(
            "too many cards",
            "20001 1 1\n",
            "",
            "line 1: expected the number of cards (1 to 20000), found `20001`",
        )
        .refuses(
            "a move of no cards",
            "6 0 2\n",
            "",
            "line 1: expected the shortest move (1 to 6), found `0`",
        )
        .refuses(
            "a move that is too long",
            "5 2 2\n1 3\n",
            "Second\n",
            "line 2: expected a legal move, found 1 3",
        )
        .test_limits()
}
