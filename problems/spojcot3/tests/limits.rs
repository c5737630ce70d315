use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("spojcot3", env!("CARGO_BIN_EXE_spojcot3"))
        .reads(Framing::Single)
        .refuses(
            "a cycle",
            "4\n0 0 0 0\n2 3\n3 4\n4 2\n",
            "",
            "line 5: expected the edges of a tree, found a cycle",
        )
        .refuses("a third colour", "1\n2\n", "", "line 2: expected a colour (0 to 1), found `2`")
        .refuses(
            "no vertices",
            "0\n",
            "",
            "line 1: expected the number of vertices (1 to 2000000), found `0`",
        )
        .refuses(
            "a vertex outside the tree",
            "2\n0 0\n1 3\n",
            "",
            "line 3: expected a vertex (1 to 2), found `3`",
        )
        .test_limits()
}
