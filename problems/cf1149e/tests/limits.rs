use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("cf1149e", env!("CARGO_BIN_EXE_cf1149e"))
        .reads(Framing::Single)
        .refuses(
            "a cycle",
            "2 2\n1 1\n1 2\n2 1\n",
            "",
            "line 4: expected a graph without cycles, found a cycle",
        )
        .refuses(
            "a loop",
            "1 1\n1\n1 1\n",
            "",
            "line 3: expected a graph without cycles, found a cycle",
        )
        .test_limits()
}
