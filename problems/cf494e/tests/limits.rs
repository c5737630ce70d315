use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("cf494e", env!("CARGO_BIN_EXE_cf494e"))
        .reads(Framing::Single)
        .answers(
            "a board of side 10^18",
            "1000000000000000000 1 262143\n1 1 1000000000000000000 1000000000000000000\n",
            "Malek\n",
        )
        .refuses(
            "a rectangle upside down",
            "5 1 1\n3 1 2 4\n",
            "",
            "line 2: expected the last row (3 to 5), found `2`",
        )
        .test_limits()
}
