use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p7864", env!("CARGO_BIN_EXE_p7864"))
        .reads(Framing::Counted)
        .refuses("a cycle", "2\n1\n4\n1 4 3\n", "1\n", "line 4: expected a tree, found a cycle")
        .refuses(
            "a vertex that is its own parent",
            "1\n2\n2\n",
            "",
            "line 3: expected a tree, found a cycle",
        )
        .refuses(
            "a parent outside the tree",
            "1\n2\n3\n",
            "",
            "line 3: expected a parent (1 to 2), found `3`",
        )
        .refuses(
            "no vertices",
            "1\n0\n",
            "",
            "line 2: expected the number of vertices (1 to 10000000), found `0`",
        )
        .test_limits()
}
