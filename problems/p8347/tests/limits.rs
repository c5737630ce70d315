use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p8347", env!("CARGO_BIN_EXE_p8347"))
        .reads(Framing::Counted)
        .refuses(
            "a repeated edge",
            "2\n2\n1 2\n3\n1 2\n2 1\n",
            "Luna\n",
            "line 6: expected the edges of a tree, found a cycle",
        )
        .refuses("a loop", "1\n2\n2 2\n", "", "line 3: expected the edges of a tree, found a cycle")
        .refuses(
            "a single vertex",
            "1\n1\n",
            "",
            "line 2: expected the number of vertices (2 to 10000000), found `1`",
        )
        .refuses(
            "a vertex outside the tree",
            "1\n2\n0 1\n",
            "",
            "line 3: expected a vertex (1 to 2), found `0`",
        )
        .test_limits()
}
