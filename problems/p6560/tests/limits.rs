use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p6560", env!("CARGO_BIN_EXE_p6560"))
        .reads(Framing::Single)
        .answers("a start on the goal, which is already lost", "2 1 1\n2 1\n2 2\n", "-1\n")
        .answers("a loop and a repeated edge", "3 3 2\n1 1\n1 2\n1 2\n1 2\n3 1\n", "1\n-1\n")
        .refuses(
            "too many vertices",
            "100001 1 1\n",
            "",
            "line 1: expected the number of vertices (1 to 100000), found `100001`",
        )
        .refuses(
            "too many edges",
            "2 500001 1\n",
            "",
            "line 1: expected the number of edges (0 to 500000), found `500001`",
        )
        .refuses(
            "too many queries",
            "2 1 501\n",
            "",
            "line 1: expected the number of queries (0 to 500), found `501`",
        )
        .refuses(
            "an edge to nowhere",
            "2 1 1\n1 3\n",
            "",
            "line 2: expected a vertex (1 to 2), found `3`",
        )
        .refuses(
            "a goal that does not exist",
            "2 1 1\n1 2\n1 3\n",
            "",
            "line 3: expected a vertex (1 to 2), found `3`",
        )
        .test_limits()
}
