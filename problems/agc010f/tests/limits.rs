use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("agc010f", env!("CARGO_BIN_EXE_agc010f"))
        .reads(Framing::Single)
        .answers("counts past 32 bits", "2\n1 4294967296\n1 2\n", "2\n")
        .refuses(
            "a cycle",
            "4\n1 2 3 4\n1 2\n2 3\n3 1\n",
            "",
            "line 5: expected the edges of a tree, found a cycle",
        )
        .test_limits()
}
