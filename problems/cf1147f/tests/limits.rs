use std::process::ExitCode;

use end_to_end::{Framing, Solution};

/// The graphs of the judge's sample. The editorial works out the matching of the first.
const SAMPLE: &str = "
    judge:   2
    judge:   3
    judge:   3 1 9
    judge:   2 5 7
    judge:   6 4 8
    program: B
    judge:   D 3
    program: 5
    judge:   1
    program: 4
    judge:   2
    program: 6
    judge:   -1
    judge:   1
    judge:   1
    program: B
    judge:   I 1
    program: 2
    judge:   -1";

#[test]
fn limits() -> ExitCode {
    Solution::new("cf1147f", env!("CARGO_BIN_EXE_cf1147f"))
        .plays("the sample", SAMPLE)
        .reads(Framing::Counted)
        .answers("a judge that stops the games", "2\n1\n1\nD 2\n-2\n", "B\n1\n")
        .refuses(
            "a repeated weight",
            "1\n2\n1 2\n2 4\n",
            "",
            "line 4: expected different weights, found 2 twice",
        )
        .refuses(
            "another letter",
            "1\n1\n1\nX 1\n",
            "B\n",
            "line 4: expected `I` or `D`, found `X`",
        )
        .refuses(
            "a visited vertex",
            "1\n1\n1\nI 1\n1\n",
            "B\n2\n",
            "line 5: expected a legal move, found 1",
        )
        .refuses(
            "a move in the wrong direction",
            "1\n2\n4 3\n2 1\nI 1\n2\n",
            "B\n4\n",
            "line 6: expected a legal move, found 2",
        )
        .answers("weights above n²", "1\n2\n40 30\n20 0\nI 1\n-1\n", "B\n4\n")
        .refuses(
            "a large graph",
            "1\n501\n",
            "",
            "line 2: expected the size of a side (1 to 500), found `501`",
        )
        .refuses(
            "a start that does not exist",
            "1\n1\n1\nI 3\n",
            "B\n",
            "line 4: expected the starting vertex (1 to 2), found `3`",
        )
        .test_limits()
}
