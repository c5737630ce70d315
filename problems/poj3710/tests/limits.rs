use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("poj3710", env!("CARGO_BIN_EXE_poj3710"))
        .reads(Framing::UntilEnd)
        .answers(
            "a bare root, and edges cut off from it",
            "1\n1 0\n1\n3 1\n2 3\n",
            "Harry\nHarry\n",
        )
        .refuses(
            "a vertex out of range",
            "1\n2 1\n1 2\n1\n2 1\n1 3\n",
            "Sally\n",
            "line 6: expected a vertex (1 to 2), found `3`",
        )
        .answers(
            "two triangles on a common edge, which is no legal shape",
            "1\n4 5\n1 2\n2 3\n3 1\n2 4\n4 3\n",
            "Sally\n",
        )
        .refuses(
            "too many graphs",
            "1001\n",
            "",
            "line 1: expected the number of graphs (0 to 1000), found `1001`",
        )
        .refuses(
            "too many vertices",
            "1\n10001 0\n",
            "",
            "line 2: expected the number of vertices (1 to 10000), found `10001`",
        )
        .refuses(
            "too many edges",
            "1\n2 10001\n",
            "",
            "line 2: expected the number of edges (0 to 10000), found `10001`",
        )
        .test_limits()
}
