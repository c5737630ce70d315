use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("agc010f", env!("CARGO_BIN_EXE_agc010f"))
        .reads(Framing::Single)
        .answers("the most stones", "2\n18446744073709551614 18446744073709551615\n1 2\n", "2\n")
        .refuses(
            "a cycle",
            "4\n1 2 3 4\n1 2\n2 3\n3 1\n",
            "",
            "line 5: expected the edges of a tree, found a cycle",
        )
        .refuses(
            "a single vertex",
            "1\n5\n",
            "",
            "line 1: expected the number of vertices (2 to 1000000), found `1`",
        )
        .refuses(
            "a vertex outside the tree",
            "2\n1 2\n1 3\n",
            "",
            "line 3: expected a vertex (1 to 2), found `3`",
        )
        .test_limits()
}
