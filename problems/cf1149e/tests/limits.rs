use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("cf1149e", env!("CARGO_BIN_EXE_cf1149e"))
        .reads(Framing::Single)
        .refuses(
            "a cycle",
            "2 2\n1 1\n1 2\n2 1\n",
            "",
            "line 4: expected a graph without cycles, found a cycle",
        )
        .refuses(
            "a loop",
            "1 1\n1\n1 1\n",
            "",
            "line 3: expected a graph without cycles, found a cycle",
        )
        .answers("the largest tax", "1 0\n18446744073709551615\n", "WIN\n0\n")
        .refuses(
            "too many vertices",
            "2000001 0\n",
            "",
            "line 1: expected the number of vertices (1 to 2000000), found `2000001`",
        )
        .refuses(
            "too many arcs",
            "1 2000001\n",
            "",
            "line 1: expected the number of arcs (0 to 2000000), found `2000001`",
        )
        .refuses(
            "an arc to nowhere",
            "2 1\n1 1\n1 3\n",
            "",
            "line 3: expected a vertex (1 to 2), found `3`",
        )
        .test_limits()
}
