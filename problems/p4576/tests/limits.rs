use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p4576", env!("CARGO_BIN_EXE_p4576"))
        .reads(Framing::Single)
        .refuses(
            "one cell for both pieces",
            "3 2 2 2 2\n",
            "",
            "line 1: expected two different cells, found both pieces on one cell",
        )
        .test_limits()
}
