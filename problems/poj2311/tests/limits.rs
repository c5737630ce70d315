use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("poj2311", env!("CARGO_BIN_EXE_poj2311"))
        .reads(Framing::UntilEnd)
        .refuses(
            "a strip",
            "2 2\n1 5\n",
            "LOSE\n",
            "line 2: expected a width (2 to 200), found `1`",
        )
        .refuses(
            "too tall a sheet",
            "2 201\n",
            "",
            "line 1: expected a height (2 to 200), found `201`",
        )
        .test_limits()
}
