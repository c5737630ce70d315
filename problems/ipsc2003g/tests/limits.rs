use std::process::ExitCode;

use end_to_end::{Framing, Solution};

fn ring_or_path(edges: usize, closed: bool) -> String {
    let vertices = if closed { edges } else { edges + 1 };
    let lines = (1..=edges).map(|from| format!("{from} {}\n", from % vertices + 1));
    format!("1\n{vertices} {edges}\n{}", lines.collect::<String>())
}

#[test]
fn limits() -> ExitCode {
    Solution::new("ipsc2003g", env!("CARGO_BIN_EXE_ipsc2003g"))
        .reads(Framing::Counted)
        .answers("a path too deep for recursion", ring_or_path(200_000, false), "Alice\n")
        .answers("an even cycle too deep for recursion", ring_or_path(200_000, true), "Bob\n")
        .refuses("vertex 0", "1\n2 1\n0 1\n", "", "line 3: expected a vertex (1 to 2), found `0`")
        .refuses(
            "too many vertices",
            "1\n2000001 0\n",
            "",
            "line 2: expected the number of vertices (1 to 2000000), found `2000001`",
        )
        .refuses(
            "too many edges",
            "1\n2 2000001\n",
            "",
            "line 2: expected the number of edges (0 to 2000000), found `2000001`",
        )
        .test_limits()
}
