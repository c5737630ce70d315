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
        .test_limits()
}
