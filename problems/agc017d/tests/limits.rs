use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("agc017d", env!("CARGO_BIN_EXE_agc017d"))
        .reads(Framing::Single)
        .answers(
            "a path of 50,000 vertices",
            (1..50_000).fold("50000\n".to_owned(), |text, at| text + &format!("{at} {}\n", at + 1)),
            "Alice\n",
        )
        .refuses(
            "a cycle",
            "4\n2 3\n3 4\n4 2\n",
            "",
            "line 4: expected the edges of a tree, found a cycle",
        )
        .refuses(
            "a repeated edge",
            "3\n1 2\n2 1\n",
            "",
            "line 3: expected the edges of a tree, found a cycle",
        )
        .refuses("a loop", "2\n2 2\n", "", "line 2: expected the edges of a tree, found a cycle")
        .refuses(
            "no vertices",
            "0\n",
            "",
            "line 1: expected the number of vertices (1 to 10000000), found `0`",
        )
        .refuses(
            "a vertex outside the tree",
            "2\n1 3\n",
            "",
            "line 2: expected a vertex (1 to 2), found `3`",
        )
        .test_limits()
}
